//! Each seat's die: in its panel, and held up beside its squirrel for the reveal.

use bevy::prelude::*;

use crate::desktop::game::Phase;
use crate::desktop::game::cues::{BranchScouted, EventShown, RevealStarted};
use crate::desktop::game::table::layout;
use crate::desktop::game::table::topics::Explainable;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::view::ReadySeats;
use crate::desktop::platform::{Canvas, FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle};
use crate::desktop::scene::{Drawn, Tree, at};
use crate::media::art::{Drawing, Label, Part, palette, tokens};
use crate::media::sound::Effect;
use crate::rules::{Colour, Event, Seat, Spot};

/// A die stays up for this long after it has turned over.
const READING_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(Die::redraw_when_changed);
    let systems = (cover_dice.run_if(in_state(Phase::Scurry)), place_dice);
    app.add_systems(Update, systems.in_set(FrameSet::Arrange));
    app.add_observer(take_back_dice).add_observer(hold_up_dice).add_observer(show_die);
}

/// The die with which a seat picks a spot.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Name::new("Die"), Picture)]
pub struct Die {
    pub seat: Seat,
    pub face: Face,
    colour: Colour,
    /// Its place in its panel.
    home: Vec2,
    held_up: bool,
}

/// What a die shows. A hidden die does not know its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Unset,
    Hidden,
    Shown(Spot),
}

impl Drawn for Die {
    fn drawing(&self) -> Drawing {
        match self.face {
            Face::Unset => tokens::die(0, palette::SAND)
                .label(Label::bold("?", 36).centred().colour(palette::SOFT_INK), [32.0, 45.0]),
            Face::Hidden => Part::DieHidden.into(),
            Face::Shown(spot) => tokens::die(spot.0 + 1, palette::fur(self.colour)),
        }
    }
}

pub(super) fn die(seat: Seat, colour: Colour, home: Vec2) -> impl Bundle {
    let die = Die { seat, face: Face::Unset, colour, home, held_up: false };
    (die, Glide::taking(0.3), Explainable::pointed(Topic::Die(seat), Vec2::splat(64.0)))
}

fn take_back_dice(_: On<BranchScouted>, mut dice: Query<&mut Die>) {
    dice.iter_mut().for_each(|mut die| die.face = Face::Unset);
}

fn cover_dice(ready: Res<ReadySeats>, mut dice: Query<(Entity, &mut Die)>, mut animator: Animator) {
    for (entity, mut die) in &mut dice {
        let face = if ready.0.contains(&die.seat) { Face::Hidden } else { Face::Unset };
        if die.set_if_neq(Die { face, ..*die }) {
            animator.play(entity, MotionStyle::Pop);
        }
    }
}

fn hold_up_dice(_: On<RevealStarted>, mut dice: Query<(Entity, &mut Die)>, mut animator: Animator) {
    animator.sound(Effect::Suspense);
    for (entity, mut die) in &mut dice {
        die.face = Face::Hidden;
        die.held_up = true;
        animator.play(entity, MotionStyle::Tremble);
    }
}

fn show_die(shown: On<EventShown>, mut dice: Query<(Entity, &mut Die)>, mut animator: Animator) {
    let Event::Revealed { seat, spot } = shown.event else { return };
    if let Some((entity, mut die)) = dice.iter_mut().find(|(_, die)| die.seat == seat) {
        die.face = Face::Shown(spot);
        die.held_up = false;
        animator.play(entity, MotionStyle::TurnOver);
        animator.sound(Effect::Reveal);
    }
}

fn place_dice(
    canvas: Res<Canvas>,
    mut dice: Query<(&Die, &mut Glide, &ChildOf)>,
    panels: Query<&Transform>,
    tree: Single<&Transform, With<Tree>>,
) {
    for (die, mut glide, child_of) in &mut dice {
        let Ok(panel) = panels.get(child_of.parent()) else { continue };
        if die.held_up {
            let from_trunk = Vec2::new(layout::waiting_x(die.seat), 166.0) * tree.scale.x;
            let overhead = Vec2::new(tree.translation.x, canvas.floor()) + from_trunk;
            let place = overhead - panel.translation.truncate();
            glide.aim_after(0.0, at(place.x, place.y, 5.0, 1.2));
        } else {
            glide.aim_after(READING_SECONDS, at(die.home.x, die.home.y, 5.0, 0.75));
        }
    }
}
