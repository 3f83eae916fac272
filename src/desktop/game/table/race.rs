//! The closing ceremony on the tree: the squirrels race up the point track, and rest on twigs
//! that carry their totals.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::framing::Framing;
use super::layout::{self, POINT_SPACES};
use super::squirrels::{LargeSquirrel, SquirrelPlace};
use crate::desktop::game::cues::{PointsAwarded, WinnersShown, seconds};
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::{GameView, Phase};
use crate::desktop::platform::{Canvas, FrameSet, Picture};
use crate::desktop::scene::motion::{
    Actor, Animator, Gait, Glide, Leg, MotionEffect, MotionStyle, Particle, ParticleBurst,
};
use crate::desktop::scene::{Drawn, Tree, at, depth};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, Label, Part, palette};
use crate::media::sound::Effect;
use crate::rules::{Colour, Seat, descriptions};

/// These are in the canvas's units, so that the squirrels keep their size on a tree of any height.
const SQUIRREL_SCALE: f32 = 0.6;
const FIRST_LANE: f32 = 84.0;
const LANE_WIDTH: f32 = 88.0;
/// With only two lanes on a side, everything is this much larger.
const FEW_SEATS_SCALE: f32 = 1.3;
const LEAP_SECONDS: f32 = 0.25;
const DROP_SECONDS: f32 = 0.35;
const VICTORY_SECONDS: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.add_plugins(Twig::redraw_when_changed)
        .add_observer(show_points)
        .add_observer(crown_winners);
    app.add_systems(OnEnter(Phase::Scoring), spawn_twigs);
    let systems = (place_twigs, race).run_if(in_state(Phase::Scoring));
    app.add_systems(Update, systems.in_set(FrameSet::Arrange));
}

#[derive(Component, PartialEq)]
#[require(Name::new("Score twig"), Picture, Anchor::TOP_CENTER, Glide::taking(0.25))]
struct Twig {
    seat: Seat,
    colour: Colour,
    total: i32,
}

/// The x of a seat's lane, from the middle of the trunk. Seats take the two sides in turn.
fn lane(seat: Seat) -> f32 {
    let side = if seat.index().is_multiple_of(2) { -1.0 } else { 1.0 };
    side * (FIRST_LANE + LANE_WIDTH * (seat.index() / 2) as f32)
}

/// Past 70, a squirrel starts the track again at 1. Below zero, it stays on the ground.
fn space_and_laps(total: i32) -> (u32, u32) {
    let total = total.max(0) as u32;
    let laps = total.saturating_sub(1) / POINT_SPACES;
    (total - laps * POINT_SPACES, laps)
}

impl Drawn for Twig {
    /// It is centred on the trunk, and reaches to one side.
    fn drawing(&self) -> Drawing {
        let lane = lane(self.seat);
        let middle = lane.abs() + 46.0;
        let x = middle + lane;
        let from = middle + 20.0 * lane.signum();
        let to = x + 34.0 * lane.signum();
        let stick = |colour, width| {
            format!(
                r#"<path d="M{from} 6H{to}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
            )
        };
        let twig = Drawing::new(2.0 * middle, 62.0)
            .markup(stick(palette::INK, 10) + &stick(palette::PALE_WOOD, 5))
            .plate([x - 41.0, 8.0, 82.0, 32.0], 16.0, palette::CREAM)
            .inset(tokens::badge(self.colour), [x - 24.0, 24.0], 26.0)
            .label(
                Label::bold(descriptions::signed(self.total), 24).centred().fit(44.0),
                [x + 12.0, 33.0],
            );
        match space_and_laps(self.total).1 {
            0 => twig,
            laps => twig
                .plate([x - 32.0, 39.0, 64.0, 21.0], 10.0, palette::GLOW)
                .label(Label::bold(format!("lap {}", laps + 1), 16).centred().fit(54.0), [x, 55.0]),
        }
    }
}

fn spawn_twigs(mut commands: Commands, view: Res<GameView>, tree: Single<Entity, With<Tree>>) {
    for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
        let twig = Twig { seat, colour: player.colour, total: 0 };
        commands.spawn((twig, MotionEffect::new(MotionStyle::Appear).after(0.6), ChildOf(*tree)));
    }
}

/// Places on the point track for one seat, in the tree's units.
struct RaceLane {
    seat: Seat,
    branches: usize,
    /// The tree's units in one of the canvas's.
    unit: f32,
}

impl RaceLane {
    fn height(&self, space: u32) -> f32 {
        if space == 0 { 40.0 * self.unit } else { layout::point_space(space, self.branches).y }
    }

    fn twig(&self, space: u32) -> Transform {
        let z = depth::SQUIRREL - 1.0 - self.seat.index() as f32 / 2.0;
        at(0.0, self.height(space) + 6.0 * self.unit, z, self.unit)
    }

    fn squirrel(&self, share_of_lane: f32, space: u32) -> Transform {
        let x = share_of_lane * lane(self.seat);
        let z = depth::SQUIRREL + self.seat.index() as f32;
        at(x * self.unit, self.height(space) + 3.0 * self.unit, z, SQUIRREL_SCALE * self.unit)
    }

    fn leap(&self, to: Transform) -> Leg {
        Gait::Leap(20.0 * self.unit).taking(LEAP_SECONDS).to(to)
    }

    /// Onto the trunk, up it for `seconds`, round again if it `has_lapped`, and out to the twig.
    fn race(&self, [start, end]: [u32; 2], has_lapped: bool, mut seconds: f32) -> Vec<Leg> {
        let foot = |space| self.squirrel(0.12, space);
        let top = |space| self.squirrel(0.11, space);
        let mut route = vec![self.leap(foot(start)).sounding(Effect::Scamper)];
        if has_lapped {
            seconds = ((seconds - DROP_SECONDS) / 2.0).max(0.1);
            route.push(Gait::Climb.taking(seconds).to(top(POINT_SPACES)));
            route.push(Gait::Tumble(0.0).taking(DROP_SECONDS).to(foot(1)).sounding(Effect::Lap));
        }
        route.push(Gait::Climb.taking(seconds).to(top(end)));
        route.push(self.leap(self.squirrel(1.0, end)));
        route
    }
}

fn course(framing: &Framing, score_reveal: &ScoreReveal, seat: Seat) -> RaceLane {
    let size = if score_reveal.lines.len() <= 4 { FEW_SEATS_SCALE } else { 1.0 };
    RaceLane { seat, branches: framing.progress.rounds, unit: size / framing.tree().scale.x }
}

/// A winner goes to the very top, although a lap may have left it near the bottom.
fn space_shown(score_reveal: &ScoreReveal, seat: Seat) -> u32 {
    if score_reveal.winners.contains(&seat) {
        POINT_SPACES
    } else {
        space_and_laps(score_reveal.lines[seat.index()].total()).0
    }
}

fn place_twigs(
    framing: Framing,
    score_reveal: Res<ScoreReveal>,
    mut twigs: Query<(&mut Twig, &mut Glide)>,
) {
    for (mut twig, mut glide) in &mut twigs {
        // It waits for its squirrel, which races for every treat but the bugs.
        let is_racing = score_reveal.counting.is_some() && !score_reveal.is_flipping;
        let place =
            course(&framing, &score_reveal, twig.seat).twig(space_shown(&score_reveal, twig.seat));
        glide.aim_after(if is_racing { seconds::RACE - 0.7 } else { 0.0 }, place);
        let total = score_reveal.lines[twig.seat.index()].total();
        twig.set_if_neq(Twig { total, ..*twig });
    }
}

fn race(
    framing: Framing,
    score_reveal: Res<ScoreReveal>,
    mut squirrels: Query<(&mut LargeSquirrel, &mut Actor)>,
) {
    for (mut squirrel, mut actor) in &mut squirrels {
        let seat = squirrel.seat;
        let course = course(&framing, &score_reveal, seat);
        let (space, laps) = space_and_laps(score_reveal.lines[seat.index()].total());
        let rest = course.squirrel(1.0, space_shown(&score_reveal, seat));
        let last = squirrel.place;
        squirrel.place = SquirrelPlace::Points { space, laps };
        let SquirrelPlace::Points { space: start, laps: laps_before } = last else {
            let fall = Gait::Tumble(120.0 * course.unit).taking(1.0).to(rest);
            actor.follow([fall.sounding(Effect::Whoosh)]);
            actor.faces_left = lane(seat) > 0.0;
            if score_reveal.winners.is_empty() {
                actor.pose = Pose::Ready;
            }
            continue;
        };
        let is_flipping = score_reveal.is_flipping;
        let has_lapped = laps > laps_before;
        let has_moved = last != squirrel.place;
        if framing.canvas.is_changed() || (!score_reveal.winners.is_empty() && has_moved) {
            actor.follow([course.leap(rest)]);
        } else if has_lapped || (has_moved && !is_flipping) {
            let seconds = if is_flipping { 0.0 } else { seconds::RACE - 2.0 * LEAP_SECONDS - 0.1 };
            actor.then(course.race([start, space], has_lapped, seconds));
        } else if has_moved && actor.legs_left() > 1 {
            actor.then([course.leap(rest)]);
        } else if has_moved && actor.is_resting() {
            actor.follow([course.leap(rest)]);
        } else if has_moved {
            // Bugs may flip faster than it can hop, and hops from mid-air would add up.
            actor.follow([Gait::Leap(0.0).taking(LEAP_SECONDS).to(rest)]);
        }
    }
}

/// The points float up from their squirrel, with the bug that won them.
fn show_points(
    awarded: On<PointsAwarded>,
    squirrels: Query<(&LargeSquirrel, &GlobalTransform)>,
    view: Res<GameView>,
    canvas: Res<Canvas>,
    mut animator: Animator,
) {
    let scorer = squirrels.iter().find(|(squirrel, _)| squirrel.seat == awarded.seat);
    let Some((_, place)) = scorer else { return };
    let (sign, fill) = if awarded.points < 0 { ("", palette::BLUSH) } else { ("+", palette::GLOW) };
    let points = format!("{sign}{}", descriptions::signed(awarded.points));
    let points = Label::bold(points, 28).centred().fit(62.0);
    let mut sign = Drawing::new(80.0, 96.0)
        .plate([2.0, 58.0, 76.0, 36.0], 18.0, fill)
        .label(points, [40.0, 86.0]);
    if let Some(is_ladybug) = awarded.ladybug {
        let bug = tokens::bug_face(&view.public.rules, is_ladybug);
        sign =
            sign.plate([8.0, 2.0, 64.0, 62.0], 31.0, palette::CREAM).inset(bug, [40.0, 33.0], 50.0);
    }
    // Above its squirrel, or below one that is near the top.
    let Vec3 { x, y, .. } = place.translation();
    let y = if y + 240.0 < canvas.top() { y + 150.0 } else { y - 130.0 };
    animator.commands.spawn((
        Picture(sign),
        Particle { velocity: Vec2::Y * 45.0, seconds_left: 1.0, ..default() },
        MotionEffect::new(MotionStyle::TurnOver),
        at(x, y, depth::IN_FLIGHT, 1.0),
    ));
}

fn crown_winners(
    _: On<WinnersShown>,
    framing: Framing,
    score_reveal: Res<ScoreReveal>,
    mut squirrels: Query<(Entity, &LargeSquirrel, &mut Actor)>,
    mut commands: Commands,
) {
    for (entity, &LargeSquirrel { seat, place: start, .. }, mut actor) in &mut squirrels {
        let wins = score_reveal.winners.contains(&seat);
        actor.pose = if wins { Pose::Cheer } else { Pose::Sit };
        if !wins {
            continue;
        }
        let course = course(&framing, &score_reveal, seat);
        if let SquirrelPlace::Points { space, .. } = start {
            let has_lapped = false;
            actor.follow(course.race([space, POINT_SPACES], has_lapped, VICTORY_SECONDS));
        }
        let appear =
            MotionEffect::new(MotionStyle::Appear).after(VICTORY_SECONDS + 2.0 * LEAP_SECONDS);
        let place = at(-18.0 * lane(seat).signum(), 136.0, 0.2, 1.0);
        let wreath = (Name::new("Wreath"), Picture(Part::Wreath.into()), place, appear);
        commands.entity(entity).with_child(wreath);
        let top = course.squirrel(1.0, POINT_SPACES).translation;
        let from = framing.tree().transform_point(top).truncate();
        for colour in Colour::ALL {
            let drawing = Drawing::tinted(Part::Leaf, palette::fur(colour));
            commands.trigger(ParticleBurst { drawing, from, count: 8, speed: 260.0, seconds: 3.0 });
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn past_70_a_squirrel_starts_the_track_again_and_keeps_its_70() {
        let places = [(0, 0), (0, 0), (70, 0), (1, 1), (70, 1), (5, 2)];
        assert_eq!([-6, 0, 70, 71, 140, 145].map(super::space_and_laps), places);
    }
}
