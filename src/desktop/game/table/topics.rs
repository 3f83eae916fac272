//! Finds what on the table has the player's attention: under the pointer, or focused by keys.

use std::mem::{Discriminant, discriminant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::cues::BranchScouted;
use crate::desktop::game::topic::{ExplainedTopic, LookAround, Subject, Topic};
use crate::desktop::game::{Prompt, PromptStep, TalkTurn};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{Canvas, Device, FrameSet, LastDevice};
use crate::rules::Category;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(look_around).add_observer(forget_spent_cards);
    app.add_systems(Update, find_subject.in_set(FrameSet::Draw));
}

/// Something on the table that can be explained, and how large it is.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Explained {
    topic: Topic,
    size: Vec2,
    is_focusable: bool,
}

impl Explained {
    pub fn focusable(topic: Topic, size: Vec2) -> Self {
        Self { topic, size, is_focusable: true }
    }

    /// For a part of something larger, whose explanation covers it for those with no pointer.
    pub fn pointed(topic: Topic, size: Vec2) -> Self {
        Self { topic, size, is_focusable: false }
    }
}

/// Where the up and down arrows have led.
#[derive(Resource, Default)]
struct Focus(Option<Topic>);

#[derive(SystemParam)]
struct InSight<'w, 's> {
    pieces:
        Query<'w, 's, (&'static Explained, &'static GlobalTransform, &'static InheritedVisibility)>,
    canvas: Res<'w, Canvas>,
}

impl InSight<'_, '_> {
    /// Each with whether it is focusable, and its depth.
    fn subjects(&self) -> impl Iterator<Item = (Subject, bool, f32)> {
        let canvas = Rect::from_center_size(Vec2::ZERO, self.canvas.size);
        self.pieces.iter().filter_map(move |(explained, place, visible)| {
            let axes = place.affine().matrix3;
            let size = explained.size * Vec2::new(axes.x_axis.length(), axes.y_axis.length());
            let bounds =
                Rect::from_center_size(place.translation().truncate(), size).intersect(canvas);
            let subject = Subject { topic: explained.topic, bounds };
            (visible.get() && bounds.size().min_element() > 8.0).then_some((
                subject,
                explained.is_focusable,
                place.translation().z,
            ))
        })
    }

    fn find(&self, topic: Topic) -> Option<Subject> {
        let matching = self.subjects().filter(|(subject, ..)| subject.topic == topic);
        matching.max_by_key(|&(_, is_focusable, _)| is_focusable).map(|(subject, ..)| subject)
    }

    fn under(&self, pointer: Vec2) -> Option<Subject> {
        let hit = self.subjects().filter(|(subject, ..)| subject.bounds.contains(pointer));
        let (subject, ..) = hit.max_by(|a, b| a.2.total_cmp(&b.2))?;
        // A note beside the reward itself would cover the cards.
        let Topic::Reward(spot, _) = subject.topic else { return Some(subject) };
        Some(Subject { topic: subject.topic, ..self.find(Topic::Location(spot))? })
    }
}

/// A spot's topic means the branch in play, and the whole tree shows the spent cards too.
fn forget_spent_cards(
    _: On<BranchScouted>,
    mut commands: Commands,
    pieces: Query<(Entity, &Explained)>,
) {
    for (entity, explained) in &pieces {
        if matches!(explained.topic, Topic::Location(_) | Topic::Reward(..)) {
            commands.entity(entity).remove::<Explained>();
        }
    }
}

fn look_around(look: On<LookAround>, in_sight: InSight, mut focus: ResMut<Focus>) {
    let focusable = in_sight.subjects().filter(|&(_, is_focusable, _)| is_focusable);
    let mut tour: Vec<Option<Topic>> = focusable.map(|(subject, ..)| Some(subject.topic)).collect();
    tour.sort_by_key(|topic| match *topic {
        Some(Topic::Location(spot)) => (0, spot.index()),
        Some(Topic::Track(category)) => (1, usize::from(category == Category::Oops)),
        Some(Topic::Seat(seat)) => (2, seat.index()),
        Some(Topic::Minimap) => (3, 0),
        Some(Topic::Steps) => (4, 0),
        _ => (5, 0),
    });
    tour.push(None);
    let place = tour.iter().position(|topic| *topic == focus.0).unwrap_or(tour.len() - 1);
    focus.0 = tour[(place + tour.len()).wrapping_add_signed(look.0) % tour.len()];
}

fn find_subject(
    in_sight: InSight,
    prompt: Res<Prompt>,
    pages: Res<Pages>,
    last: Res<LastDevice>,
    window: Query<&Window>,
    mut focus: ResMut<Focus>,
    mut attention: ResMut<ExplainedTopic>,
    mut looked_during: Local<Option<(Discriminant<PromptStep>, Option<Topic>)>>,
) {
    let chosen = match prompt.step {
        PromptStep::Talk { turn: TalkTurn::Guest { .. }, .. } => None,
        PromptStep::Share { spot, chosen: Some(_), .. } => Some(Topic::Location(spot)),
        ref step => step.chosen_spot().map(Topic::Location),
    };
    // A focus left over from a private pick could give it away.
    let moment = (discriminant(&prompt.step), chosen);
    if looked_during.replace(moment) != Some(moment) {
        focus.0 = None;
    }
    let canvas = &in_sight.canvas;
    let pointer = window.single().ok().and_then(Window::physical_cursor_position);
    let pointer = pointer
        .map(|pixel| (pixel / canvas.pixels_per_unit - canvas.size / 2.0) * Vec2::new(1.0, -1.0));
    attention.set_if_neq(ExplainedTopic(match (&prompt.step, last.0) {
        (PromptStep::Watch | PromptStep::HandOver { .. } | PromptStep::Over, _) => None,
        _ if pages.top().is_some() => None,
        (_, Device::Mouse) => pointer.and_then(|pointer| in_sight.under(pointer)),
        _ => focus.0.or(chosen).and_then(|topic| in_sight.find(topic)),
    }));
}
