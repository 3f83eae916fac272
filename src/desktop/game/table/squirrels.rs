//! The large squirrels on the climb: waiting below a branch, scurrying up to it, and what happens
//! to them there.

use bevy::prelude::*;

use super::keep_clear::Footprint;
use super::topics::Explainable;
use super::{SpawnSet, layout};
use crate::desktop::game::cues::{BranchScouted, EventShown};
use crate::desktop::game::topic::{Importance, Topic};
use crate::desktop::game::view::ReadySeats;
use crate::desktop::game::{GameView, Phase, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture, UserSettings};
use crate::desktop::scene::motion::{Actor, Animator, Gait, Leg, MotionStyle};
use crate::desktop::scene::{Tree, at, depth, spread, visible_if};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, Label, palette};
use crate::media::sound::Effect;
use crate::rules::{Event, OopsCause, Payment, Seat, Slot, Source, Spot};

const WAITING_SCALE: f32 = 0.92;
const AT_SPOT_SCALE: f32 = 0.68;
/// How long colliding squirrels take to run into each other.
pub(super) const RUSH_SECONDS: f32 = 0.12;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_squirrels.in_set(SpawnSet::Pieces));
    let systems = (raise_tails.run_if(in_state(Phase::Scurry)), place_squirrels, show_name_tags);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Arrange));
    app.add_observer(reset_squirrels).add_observer(react);
}

/// A seat's main figure, which climbs the tree.
#[derive(Component, Clone, Copy)]
#[require(Importance::Useful, Footprint(Rect::new(-70.0, 0.0, 70.0, 136.0)))]
pub struct LargeSquirrel {
    pub seat: Seat,
    pub place: SquirrelPlace,
    /// It took a location's first reward, so it stands on the left, under that.
    leads: bool,
    /// An Oops that it has yet to act out.
    pending_oops: Option<OopsCause>,
    /// Where its route ends.
    destination: Option<Transform>,
}

/// Where a large squirrel is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquirrelPlace {
    /// Below the branch in play.
    Waiting,
    At(Spot),
    /// On the point track: space 0 is the ground, and each lap starts again at 1.
    Points {
        space: u32,
        laps: u32,
    },
}

#[derive(Component)]
#[require(Name::new("Name tag"), Importance::Useful)]
struct NameTag;

fn spawn_squirrels(
    mut commands: Commands,
    view: Res<GameView>,
    settings: Res<UserSettings>,
    tree: Single<Entity, With<Tree>>,
) {
    let lone = view.lone_player();
    for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
        let name = format!("{}{}", player.name, if lone == Some(seat) { " (you)" } else { "" });
        // Wide scripts need about twice the room of Latin letters.
        let ems: f32 =
            name.chars().map(|letter| if letter < '\u{2e80}' { 0.63 } else { 1.0 }).sum();
        let width = (26.0 + 19.0 * ems).clamp(64.0, 188.0);
        let fill = if player.is_human() { palette::GLOW } else { palette::CREAM };
        let tag = Drawing::new(width, 30.0)
            .plate([2.0, 2.0, width - 4.0, 26.0], 13.0, fill)
            .label(Label::bold(name, 19).centred().fit(width - 10.0), [width / 2.0, 22.0]);
        let hat = tokens::headwear(player, settings.hat_of(&player.name));
        let place = SquirrelPlace::Waiting;
        let squirrel =
            LargeSquirrel { seat, place, leads: false, pending_oops: None, destination: None };
        let area = Explainable::pointed(Topic::Seat(seat), Vec2::splat(130.0));
        commands
            .spawn((squirrel, Actor::new(player.colour).wearing(hat), ChildOf(*tree)))
            .with_child((NameTag, Picture(tag), at(0.0, -14.0, 0.1, 1.0)))
            .with_child((Name::new("Hover area"), area, at(0.0, 60.0, 0.0, 1.0)));
    }
}

fn reset_squirrels(_: On<BranchScouted>, mut squirrels: Query<(&mut LargeSquirrel, &mut Actor)>) {
    for (mut squirrel, mut actor) in &mut squirrels {
        squirrel.place = SquirrelPlace::Waiting;
        squirrel.leads = false;
        squirrel.pending_oops = None;
        actor.pose = Pose::Sit;
    }
}

fn raise_tails(
    ready: Res<ReadySeats>,
    view: Res<GameView>,
    mut squirrels: Query<(Entity, &LargeSquirrel, &mut Actor)>,
    mut animator: Animator,
) {
    for (entity, squirrel, mut actor) in &mut squirrels {
        let pose = if ready.0.contains(&squirrel.seat) { Pose::Ready } else { Pose::Sit };
        if actor.pose == pose {
            continue;
        }
        actor.pose = pose;
        if view.player(squirrel.seat).is_human() {
            animator.play(entity, MotionStyle::Hop);
        } else {
            // Bots are ready at once, which would look like a drill.
            actor.then([Gait::Stay(Pose::Sit).taking(0.1 + 0.17 * squirrel.seat.index() as f32)]);
        }
    }
}

fn react(
    shown: On<EventShown>,
    view: Res<GameView>,
    mut squirrels: Query<(Entity, &mut LargeSquirrel, &mut Actor)>,
    mut animator: Animator,
) {
    let (seat, spot, pose) = match shown.event {
        Event::Revealed { seat, spot } => (seat, spot, Pose::Ready),
        Event::Oops { seat, spot, cause: OopsCause::TooFew(_) } => (seat, spot, Pose::Lonely),
        Event::Oops { seat, spot, .. } => (seat, spot, Pose::Oops),
        Event::Paid(Payment { seat, source: Source::Location(spot, _), reward, .. }) => (
            seat,
            spot,
            if reward.is_harmful(&view.public.rules) { Pose::Sit } else { Pose::Cheer },
        ),
        _ => return,
    };
    let found = squirrels.iter_mut().find(|(_, squirrel, _)| squirrel.seat == seat);
    let Some((entity, mut squirrel, mut actor)) = found else { return };
    squirrel.place = SquirrelPlace::At(spot);
    squirrel.leads |=
        matches!(shown.event, Event::Paid(paid) if paid.source == Source::Location(spot, Slot(0)));
    if let Event::Oops { cause, .. } = shown.event {
        squirrel.pending_oops = Some(cause);
    }
    if pose == Pose::Cheer && actor.pose != pose {
        animator.play(entity, MotionStyle::Cheer);
    }
    actor.pose = pose;
}

fn place_squirrels(
    progress: Res<ShownProgress>,
    mut squirrels: Query<(&mut LargeSquirrel, &mut Actor, &mut Transform)>,
) {
    let all: Vec<LargeSquirrel> = squirrels.iter().map(|(squirrel, ..)| *squirrel).collect();
    for (mut squirrel, mut actor, mut transform) in &mut squirrels {
        let (middle, offset, y, scale) = match squirrel.place {
            SquirrelPlace::Waiting => {
                let x = layout::waiting_x(squirrel.seat);
                (0.0, x, layout::waiting_height(progress.round), WAITING_SCALE)
            }
            SquirrelPlace::At(spot) => {
                let y = layout::card_foot(progress.round);
                (layout::spot_x(spot), offset_at_spot(&squirrel, &all), y, AT_SPOT_SCALE)
            }
            SquirrelPlace::Points { .. } => continue,
        };
        let place = at(middle + offset, y, depth::SQUIRREL + squirrel.seat.index() as f32, scale);
        // Each faces the middle of where it stands.
        actor.faces_left = offset > 0.0;
        match squirrel.destination.replace(place) {
            None => *transform = place,
            Some(last) if last == place => {}
            Some(last) if last.translation.y < y => actor.follow(route_to_spot(*transform, place)),
            Some(_) if squirrel.place == SquirrelPlace::Waiting => {
                actor.follow([Gait::Run.taking(0.7).to(place)])
            }
            Some(_) => actor.follow([Gait::Leap(30.0).taking(0.25).to(place)]),
        }
        if let Some(cause) = squirrel.pending_oops.take() {
            actor.then(oops_route(cause, place, middle));
        }
    }
}

/// Its offset from the middle of a location that it may share with others.
fn offset_at_spot(squirrel: &LargeSquirrel, all: &[LargeSquirrel]) -> f32 {
    let company = all.iter().filter(|other| other.place == squirrel.place);
    let order = |squirrel: &LargeSquirrel| (!squirrel.leads, squirrel.seat);
    let count = company.clone().count();
    let index = company.filter(|other| order(other) < order(squirrel)).count();
    spread(index, count, (130.0 / (count as f32 - 1.0)).min(96.0))
}

/// Along the branch, up the trunk, and a leap. It waits first, for the dice to be read.
fn route_to_spot(from: Transform, to: Transform) -> [Leg; 4] {
    let Vec3 { x, y, .. } = from.translation;
    let on_trunk = |x, y| at(x, y, to.translation.z, 0.8);
    // Those from farther out keep nearer the edge of the trunk, and so out of each other's way.
    let foot = 0.09 * x;
    let top = 0.1 * x + to.translation.x.signum();
    [
        Gait::Stay(Pose::Ready).taking(0.35),
        Gait::Run.taking(0.1 + x.abs() / 2400.0).to(on_trunk(foot, y)).sounding(Effect::Scamper),
        Gait::Climb.taking(0.3).to(on_trunk(top, to.translation.y + 70.0)),
        Gait::Leap(110.0).taking(0.42).to(to),
    ]
}

fn oops_route(cause: OopsCause, place: Transform, middle: f32) -> Vec<Leg> {
    if cause.is_too_few() {
        return vec![
            Gait::LookBack(Pose::Ready).taking(0.25),
            Gait::Stay(Pose::Sit).taking(0.2).sounding(Effect::StoodUp),
        ];
    }
    let heads_meet =
        place.with_translation(place.translation.with_x(place.translation.x.lerp(middle, 0.6)));
    vec![
        Gait::Run.taking(RUSH_SECONDS).to(heads_meet),
        Gait::Tumble(75.0).taking(0.55).to(place).sounding(Effect::Bonk),
    ]
}

fn show_name_tags(
    squirrels: Query<(&LargeSquirrel, &Transform)>,
    mut tags: Query<(&ChildOf, &mut Visibility), With<NameTag>>,
) {
    for (child_of, mut visibility) in &mut tags {
        let is_waiting = squirrels.get(child_of.parent()).is_ok_and(|(squirrel, transform)| {
            squirrel.place == SquirrelPlace::Waiting && transform.scale.x > 0.97 * WAITING_SCALE
        });
        visibility.set_if_neq(visible_if(is_waiting));
    }
}
