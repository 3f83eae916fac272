//! The party's die, which shrinks, its clock, and the Master's die.

use bevy::prelude::*;

use super::{FollowStory, Scenery};
use crate::desktop::platform::Picture;
use crate::desktop::scene::motion::{Animator, Glide, MotionStyle};
use crate::desktop::scene::{Drawn, at};
use crate::desktop::tales::session::state::{TaleEventShown, TaleSession};
use crate::media::art::{self, Drawing, palette};
use crate::tales::{Clock, Die, Event};

const DIE: Vec2 = Vec2::new(-368.0, 170.0);
const DIAL: Vec2 = Vec2::new(-192.0, 184.0);
const MASTERS_DIE: Vec2 = Vec2::new(376.0, 178.0);
/// The party's die loses this share of its first size each time.
const SHRINKAGE: f32 = 0.13;

pub fn plugin(app: &mut App) {
    PartyDie::redraw_when_changed(app);
    MastersDie::redraw_when_changed(app);
    Dial::redraw_when_changed(app);
    app.add_observer(react).add_systems(Update, follow_story.in_set(FollowStory));
}

/// The party's die, with the face that counted just after a roll.
#[derive(Component, Default, PartialEq)]
#[require(Picture, Name::new("Party's die"))]
pub struct PartyDie(pub Die, Option<u8>);

/// The Master's die and its face, which are there only just after a roll.
#[derive(Component, Default, PartialEq)]
#[require(Picture, Name::new("Master's die"))]
struct MastersDie(Option<(Die, u8)>);

/// The dial that shows the party's clock.
#[derive(Component, Default, PartialEq)]
#[require(Picture, Name::new("Clock dial"))]
pub struct Dial(pub Clock);

impl Drawn for PartyDie {
    fn drawing(&self) -> Drawing {
        art::tales::die(self.0, self.1, palette::ACCENT)
    }
}

impl Drawn for MastersDie {
    fn drawing(&self) -> Drawing {
        self.0.map_or_else(Drawing::default, |(die, face)| {
            art::tales::die(die, Some(face), palette::SKY)
        })
    }
}

impl Drawn for Dial {
    fn drawing(&self) -> Drawing {
        art::tales::clock(self.0)
    }
}

pub(super) fn spawn(mut commands: Commands, scenery: Single<Entity, With<Scenery>>) {
    commands.spawn((PartyDie::default(), Glide::taking(0.8).hopping(16.0), ChildOf(*scenery)));
    commands.spawn((Dial::default(), at(DIAL.x, DIAL.y, 4.0, 1.0), ChildOf(*scenery)));
    let place = at(MASTERS_DIE.x, MASTERS_DIE.y, 5.0, 0.8);
    commands.spawn((MastersDie::default(), place, ChildOf(*scenery)));
}

fn follow_story(
    session: Res<TaleSession>,
    die: Single<(&mut PartyDie, &mut Glide)>,
    mut dial: Single<&mut Dial>,
    mut masters: Single<&mut MastersDie>,
) {
    let clock = session.shown_events().iter().rev().find_map(|event| match *event {
        Event::Ticked(_, clock) | Event::Eased(clock) | Event::Shrank(clock) => Some(clock),
        _ => None,
    });
    let clock = clock.unwrap_or_default();
    let is_same_die = |event: &&Event| !matches!(event, Event::Shrank(_) | Event::Entered(_));
    let face = session.new_events().take_while(is_same_die).find_map(|event| match event {
        Event::Rolled { faces, .. } => faces.iter().copied().max(),
        &Event::Teetered(face) => Some(face),
        _ => None,
    });
    let (mut die, mut glide) = die.into_inner();
    die.set_if_neq(PartyDie(clock.die, face));
    glide.aim(at(DIE.x, DIE.y, 5.0, 1.0 - SHRINKAGE * f32::from(clock.die as u8)));
    dial.set_if_neq(Dial(clock));
    let roll = session.new_events().find_map(|event| {
        if let Event::MasterRolled { die, face, .. } = *event { Some((die, face)) } else { None }
    });
    masters.set_if_neq(MastersDie(roll.filter(|_| session.seen.active_challenge().is_some())));
}

fn react(
    cue: On<TaleEventShown>,
    die: Single<Entity, With<PartyDie>>,
    masters: Single<Entity, With<MastersDie>>,
    dial: Single<Entity, With<Dial>>,
    mut animator: Animator,
) {
    match cue.0 {
        Event::Rolled { .. } | Event::Teetered(_) => animator.play(*die, MotionStyle::Roll(150.0)),
        Event::MasterRolled { .. } => animator.play(*masters, MotionStyle::Roll(-150.0)),
        Event::Ticked(..) | Event::Eased(_) => animator.play(*dial, MotionStyle::Pop),
        Event::Shrank(_) => animator.play(*die, MotionStyle::Tremble),
        _ => {}
    }
}
