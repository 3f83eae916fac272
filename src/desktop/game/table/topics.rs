//! Finds what on the table is to be explained: under the pointer, or focused by keys.

use std::mem::{Discriminant, discriminant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::cues::BranchScouted;
use crate::desktop::game::topic::{ExplainedTopic, LookAround, Subject, Topic};
use crate::desktop::game::{Prompt, PromptStep, TalkTurn};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{Canvas, Device, FrameSet, LastDevice};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(move_focus).add_observer(forget_spent_cards);
    app.add_systems(Update, find_subject.in_set(FrameSet::Draw));
}

/// Something on the table that can be explained, and how large it is.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Explainable {
    topic: Topic,
    size: Vec2,
    is_focusable: bool,
}

impl Explainable {
    pub fn focusable(topic: Topic, size: Vec2) -> Self {
        Self { topic, size, is_focusable: true }
    }

    /// For a part of something larger, whose explanation covers it for those with no pointer.
    pub fn pointed(topic: Topic, size: Vec2) -> Self {
        Self { topic, size, is_focusable: false }
    }
}

/// The topic that the up and down arrows have focused.
#[derive(Resource, Default)]
struct Focus(Option<Topic>);

/// An explainable piece that is in sight.
struct VisiblePiece {
    subject: Subject,
    is_focusable: bool,
    depth: f32,
}

#[derive(SystemParam)]
struct VisiblePieces<'w, 's> {
    pieces: Query<
        'w,
        's,
        (&'static Explainable, &'static GlobalTransform, &'static InheritedVisibility),
    >,
    canvas: Res<'w, Canvas>,
    window: Query<'w, 's, &'static Window>,
}

impl VisiblePieces<'_, '_> {
    fn iter(&self) -> impl Iterator<Item = VisiblePiece> {
        let canvas = Rect::from_center_size(Vec2::ZERO, self.canvas.size);
        self.pieces.iter().filter_map(move |(explained, place, visible)| {
            let Explainable { topic, size, is_focusable } = *explained;
            let axes = place.affine().matrix3;
            let size = size * Vec2::new(axes.x_axis.length(), axes.y_axis.length());
            let middle = place.translation();
            let bounds = Rect::from_center_size(middle.truncate(), size).intersect(canvas);
            let subject = Subject { topic, bounds };
            let is_visible = visible.get() && bounds.size().min_element() > 8.0;
            is_visible.then_some(VisiblePiece { subject, is_focusable, depth: middle.z })
        })
    }

    fn find(&self, topic: Topic) -> Option<Subject> {
        let matching = self.iter().filter(|piece| piece.subject.topic == topic);
        Some(matching.max_by_key(|piece| piece.is_focusable)?.subject)
    }

    fn under_pointer(&self) -> Option<Subject> {
        let pixel = self.window.single().ok()?.physical_cursor_position()?;
        let pointer = pixel / self.canvas.pixels_per_unit - self.canvas.size / 2.0;
        let pointer = pointer * Vec2::new(1.0, -1.0);
        let hit = self.iter().filter(|piece| piece.subject.bounds.contains(pointer));
        let subject = hit.max_by(|a, b| a.depth.total_cmp(&b.depth))?.subject;
        // A note beside the reward itself would cover the cards.
        let Topic::Reward(spot, _) = subject.topic else { return Some(subject) };
        Some(Subject { topic: subject.topic, ..self.find(Topic::Location(spot))? })
    }
}

/// A spot's topic means the branch in play, and the whole tree shows the spent cards too.
fn forget_spent_cards(
    _: On<BranchScouted>,
    mut commands: Commands,
    pieces: Query<(Entity, &Explainable)>,
) {
    for (entity, explained) in &pieces {
        if matches!(explained.topic, Topic::Location(_) | Topic::Reward(..)) {
            commands.entity(entity).remove::<Explainable>();
        }
    }
}

fn move_focus(look: On<LookAround>, pieces: VisiblePieces, mut focus: ResMut<Focus>) {
    let focusable = pieces.iter().filter(|piece| piece.is_focusable);
    let mut tour: Vec<_> = focusable.map(|piece| Some(piece.subject.topic)).collect();
    tour.sort_by_key(|topic| match *topic {
        Some(Topic::Location(spot)) => (0, spot.index()),
        Some(Topic::Cards) => (1, 0),
        Some(Topic::Track(treat)) => (1, 1 + treat.index()),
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
    pieces: VisiblePieces,
    prompt: Res<Prompt>,
    pages: Res<Pages>,
    last: Res<LastDevice>,

    mut focus: ResMut<Focus>,
    mut explained: ResMut<ExplainedTopic>,
    mut last_moment: Local<Option<(Discriminant<PromptStep>, Option<Topic>)>>,
) {
    let chosen = match prompt.step {
        PromptStep::Talk { turn: TalkTurn::ChoosingInvitee { .. }, .. } => None,
        PromptStep::Share { spot, chosen: Some(_), .. } => Some(Topic::Location(spot)),
        ref step => step.chosen_spot().map(Topic::Location),
    };
    // A focus left over from a private pick could give it away.
    let moment = (discriminant(&prompt.step), chosen);
    if *last_moment != Some(moment) {
        *last_moment = Some(moment);
        focus.0 = None;
    }
    // A note that nobody asked for would hide the speakers.
    let is_listening = matches!(prompt.step, PromptStep::Talk { turn: TalkTurn::Others, .. });
    let by_default = chosen.filter(|_| !is_listening);
    explained.set_if_neq(ExplainedTopic(match prompt.step {
        PromptStep::NothingAsked | PromptStep::HandOver { .. } | PromptStep::Over => None,
        _ if pages.top().is_some() => None,
        _ if last.0 == Device::Mouse => pieces.under_pointer(),
        _ => focus.0.or(by_default).and_then(|topic| pieces.find(topic)),
    }));
}
