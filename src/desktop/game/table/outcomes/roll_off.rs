//! The two dice of a roll-off, thrown above the location that is shared.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::cues::{EventShown, RollStarted};
use crate::desktop::game::table::{RoundScoped, layout};
use crate::desktop::game::{GameView, Prompt, PromptStep, ShownProgress};
use crate::desktop::platform::{AnimationClock, FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, MotionEffect, MotionStyle};
use crate::desktop::scene::{Drawn, Tree, at, depth, spread};
use crate::media::art::{Drawing, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Colour, Event, Seat, Spot};

const FACES_A_SECOND: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(RolledDie::redraw_when_changed).add_observer(throw).add_observer(settle);
    app.add_systems(Update, (tumble, make_way_for_choice).in_set(FrameSet::Arrange));
}

#[derive(Component, PartialEq)]
#[require(Name::new("Roll-off die"), Picture, RoundScoped)]
struct RolledDie {
    spot: Spot,
    colour: Colour,
    face: u8,
}

/// Seconds since it was thrown. Its faces mean nothing yet.
#[derive(Component)]
struct Tumbling(f32);

impl Drawn for RolledDie {
    fn drawing(&self) -> Drawing {
        Drawing::new(96.0, 96.0)
            .inset(tokens::die(self.face, palette::fur(self.colour)), [48.0, 48.0], 72.0)
            .inset(tokens::badge(self.colour), [15.0, 15.0], 29.0)
    }
}

/// What it takes to put a roll-off's dice on the table, and to clear them.
#[derive(SystemParam)]
struct RollOff<'w, 's> {
    dice: Query<'w, 's, (Entity, &'static RolledDie)>,
    tree: Single<'w, 's, Entity, With<Tree>>,
    view: Res<'w, GameView>,
    progress: Res<'w, ShownProgress>,
    animator: Animator<'w, 's>,
}

impl RollOff<'_, '_> {
    fn clear(&mut self, spot: Spot) {
        for (entity, _) in self.dice.iter().filter(|(_, die)| die.spot == spot) {
            self.animator.commands.entity(entity).despawn();
        }
    }

    /// `index` is 0 for the left die, and 1 for the right.
    fn spawn(
        &mut self,
        spot: Spot,
        index: usize,
        seat: Seat,
        face: u8,
        scale: f32,
    ) -> EntityCommands<'_> {
        // With talk, they have to fit between the promises and the tracks.
        let (lift, scale) = if self.view.has_talk { (58.0, 0.76 * scale) } else { (36.0, scale) };
        let x = layout::spot_x(spot) + spread(index, 2, 96.0);
        let y = layout::card_top(self.progress.round) + lift;
        let die = RolledDie { spot, colour: self.view.player(seat).colour, face };
        self.animator.commands.spawn((
            die,
            at(x, y, depth::OVER_PANELS, scale),
            ChildOf(*self.tree),
        ))
    }
}

fn throw(rolling: On<RollStarted>, mut roll_off: RollOff) {
    roll_off.clear(rolling.spot);
    roll_off.animator.sound(Effect::Rattle);
    for (index, seat) in rolling.pair.into_iter().enumerate() {
        let roll =
            MotionEffect::new(MotionStyle::Roll(spread(index, 2, 260.0))).taking(rolling.seconds);
        roll_off
            .spawn(rolling.spot, index, seat, 0, 1.0)
            .insert((Tumbling(0.25 * index as f32), roll));
    }
}

fn tumble(clock: Res<AnimationClock>, mut dice: Query<(&mut RolledDie, &mut Tumbling)>) {
    if clock.reduced || clock.is_instant() {
        return;
    }
    for (mut die, mut tumbling) in &mut dice {
        tumbling.0 += clock.step();
        let face = [3, 6, 2, 4, 1, 5][(tumbling.0 * FACES_A_SECOND) as usize % 6];
        die.set_if_neq(RolledDie { face, ..*die });
    }
}

/// They may lie over a track, which a choice needs. The note under the location still shows the roll.
fn make_way_for_choice(
    mut commands: Commands,
    prompt: Res<Prompt>,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    dice: Query<Entity, With<RolledDie>>,
) {
    let is_settled = progress.shown(&view).last() == Some(&Event::RoundEnded);
    if is_settled || matches!(prompt.step, PromptStep::Share { .. }) {
        dice.iter().for_each(|die| commands.entity(die).try_despawn());
    }
}

/// The die with the higher roll ends up larger.
fn settle(shown: On<EventShown>, mut roll_off: RollOff) {
    let Event::Rolled { spot, pair, dice } = shown.event else { return };
    roll_off.clear(spot);
    roll_off.animator.sound(Effect::Settle);
    for (index, seat) in pair.into_iter().enumerate() {
        let wins = dice[index] > dice[1 - index];
        let mut die = roll_off.spawn(spot, index, seat, dice[index], if wins { 1.0 } else { 0.75 });
        die.insert_if(MotionEffect::new(MotionStyle::Pop), || wins);
    }
}
