//! Treats: on the cards, and in each seat's piles.

use bevy::prelude::*;

use super::click_area;
use super::topics::Explainable;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{GameView, Prompt, PromptStep, ShownProgress};
use crate::desktop::platform::{FrameSet, Picture};
use crate::desktop::scene::{Drawn, at};
use crate::media::art::{Drawing, Label, card, palette, tokens};
use crate::rules::{
    Colour, Event, Location, Payment, Rules, Seat, Set, Slot, Source, Spot, Treat, next_set,
};

pub const PILE_WIDTH: f32 = 63.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((TreatOnCard::redraw_when_changed, Pile::redraw_when_changed));
    app.add_observer(mark_taken).add_observer(fade_lost_treats);
    app.add_systems(Update, mark_chosen.in_set(FrameSet::Arrange));
}

/// One reward of a location.
#[derive(Component)]
#[require(Name::new("Reward"), Picture)]
pub struct TreatOnCard {
    pub branch: usize,
    pub spot: Spot,
    pub slot: Slot,
    pub token: Drawing,
    pub taken_by: Option<Colour>,
    pub(super) size: f32,
    chosen: bool,
}

impl TreatOnCard {
    pub(super) fn is(&self, branch: usize, source: Source) -> bool {
        self.branch == branch && source == Source::Location(self.spot, self.slot)
    }
}

impl Drawn for TreatOnCard {
    fn drawing(&self) -> Drawing {
        let size = self.size;
        let whole = size + 12.0;
        let drawing = Drawing::new(whole, whole);
        let centre = [whole / 2.0; 2];
        let reward = self.token.clone();
        match self.taken_by {
            // A faint copy stays behind, to say who took it.
            Some(colour) => drawing
                .markup(r#"<g opacity=".4">"#)
                .inset(reward, centre, size)
                .markup("</g>")
                .inset(tokens::badge(colour), [20.0; 2], 30.0),
            None if self.chosen => drawing
                .plate([4.0, 4.0, size + 5.0, size + 5.0], 14.0, palette::GLOW)
                .inset(reward, centre, size),
            None => drawing.inset(reward, centre, size),
        }
    }
}

/// One kind of treat in a seat's stash. Those that are raced for are on their tracks instead.
#[derive(Component)]
#[require(Name::new("Pile"), Picture)]
pub struct Pile {
    pub seat: Seat,
    pub treat: Treat,
    pub icon: Drawing,
    /// Below zero for a moment, if treats are lost while they are still on their way.
    pub count: i32,
    /// Those towards which it shows the progress.
    pub sets: Vec<Set>,
}

impl Drawn for Pile {
    fn drawing(&self) -> Drawing {
        let count = self.count.max(0) as u32;
        let words = match next_set(&self.sets, count) {
            Some(next) => format!("{count}/{next}"),
            None => count.to_string(),
        };
        let count = Label::bold(words, 22).fit(PILE_WIDTH - 32.0);
        Drawing::new(PILE_WIDTH, 34.0)
            .inset(self.icon.clone(), [15.0, 17.0], 29.0)
            .label(count, [31.0, 25.0])
    }
}

pub(super) fn spawn_treats(
    commands: &mut Commands,
    tile: Entity,
    branch: usize,
    spot: Spot,
    location: &Location,
    rules: &Rules,
) {
    for card::RewardPlace { slot, centre: [x, y], size } in card::reward_places(location) {
        let token = tokens::reward(location.rewards[slot.index()], rules);
        commands.spawn((
            TreatOnCard { branch, spot, slot, token, taken_by: None, size, chosen: false },
            at(x - card::TILE_WIDTH / 2.0, card::TILE_HEIGHT / 2.0 - y, 3.0, 1.0),
            Explainable::pointed(Topic::Reward(spot, slot), Vec2::splat(size)),
            children![click_area(Vec2::splat(size))],
            ChildOf(tile),
        ));
    }
}

fn mark_taken(shown: On<EventShown>, view: Res<GameView>, mut treats: Query<&mut TreatOnCard>) {
    let Event::Paid(Payment { seat, source, .. }) = shown.event else { return };
    for mut treat in treats.iter_mut().filter(|treat| treat.is(shown.round, source)) {
        treat.taken_by = Some(view.player(seat).colour);
    }
}

fn fade_lost_treats(shown: On<EventShown>, mut treats: Query<(&TreatOnCard, &mut Sprite)>) {
    let Event::Oops { spot, .. } = shown.event else { return };
    for (treat, mut sprite) in &mut treats {
        if treat.branch == shown.round && treat.spot == spot {
            sprite.color.set_alpha(0.15);
        }
    }
}

fn mark_chosen(
    prompt: Res<Prompt>,
    progress: Res<ShownProgress>,
    mut treats: Query<&mut TreatOnCard>,
) {
    for mut treat in &mut treats {
        let chosen = match &prompt.step {
            PromptStep::Share { spot, portions, chosen: Some(index), .. }
                if (progress.round, *spot) == (treat.branch, treat.spot) =>
            {
                portions[*index].iter().any(|&(slot, _)| slot == treat.slot)
            }
            _ => false,
        };
        if treat.chosen != chosen {
            treat.chosen = chosen;
        }
    }
}
