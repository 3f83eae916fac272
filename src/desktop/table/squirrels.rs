//! The large squirrels, which climb the tree and at the end the point track.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Drawn, Lay,
    glide::Glide,
    layout::{self, POINT_SPACES, at, depth, spread},
    tree::Tree,
    visible_if,
};
use crate::{
    art::{
        Drawing, Label, palette,
        tokens::{self, Pose},
    },
    desktop::state::{
        Climb, Happened, Phase, Picture, Playing, Ready, Scored, Scouted, Screen, Turn,
    },
    files::Colour,
    rules::{Event, Seat, Slot, Spot, winners},
};

/// Where a squirrel's feet are in its picture.
pub const FEET: Anchor = Anchor(Vec2::new(0.0, -0.455));

pub fn plugin(app: &mut App) {
    app.add_plugins(LargeSquirrel::redraw_when_changed);
    app.add_systems(OnEnter(Screen::Table), spawn_squirrels.in_set(Lay::Pieces));
    app.add_systems(
        Update,
        (raise_tails.run_if(in_state(Phase::Scurry)), place_squirrels, show_name_tags)
            .in_set(Turn::Arrange),
    );
    app.add_observer(gather).add_observer(react).add_observer(climb_point_track);
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Picture)]
pub struct LargeSquirrel {
    pub seat: Seat,
    pub perch: Perch,
    colour: Colour,
    pose: Pose,
    /// It took a location's first reward, so it stands on the left, under that.
    leads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perch {
    /// Below the branch in play.
    Waiting,
    At(Spot),
    /// On the point track: space 0 is the ground, and each lap starts again at 1.
    Points {
        space: u32,
        laps: u32,
    },
}

impl Perch {
    fn scoring(total: u32) -> Self {
        let laps = total.saturating_sub(1) / POINT_SPACES;
        Self::Points { space: total - laps * POINT_SPACES, laps }
    }
}

impl Drawn for LargeSquirrel {
    fn drawing(&self) -> Drawing {
        tokens::squirrel(self.colour, self.pose)
    }
}

#[derive(Component)]
struct NameTag;

fn spawn_squirrels(
    mut commands: Commands,
    playing: Res<Playing>,
    tree: Single<Entity, With<Tree>>,
) {
    let people = playing.people();
    for (seat, player) in Seat::first(usize::MAX).zip(playing.players()) {
        let name = format!("{}{}", player.name, if people == [seat] { " (you)" } else { "" });
        let width = (26.0 + 12.0 * name.chars().count() as f32).clamp(64.0, 176.0);
        let tag = Drawing::new(width, 30.0)
            .plate(
                [2.0, 2.0, width - 4.0, 26.0],
                13.0,
                if player.is_human() { palette::GLOW } else { palette::CREAM },
            )
            .label(Label::bold(name, 19).centred().fit(width - 16.0), [width / 2.0, 22.0]);
        commands.spawn((
            LargeSquirrel {
                seat,
                perch: Perch::Waiting,
                colour: player.colour,
                pose: Pose::Sit,
                leads: false,
            },
            FEET,
            Glide::taking(0.6).hopping(60.0),
            children![(NameTag, Picture(tag), at(0.0, -14.0, 0.1, 1.0))],
            ChildOf(*tree),
        ));
    }
}

fn gather(_: On<Scouted>, mut squirrels: Query<&mut LargeSquirrel>) {
    for mut squirrel in &mut squirrels {
        (squirrel.perch, squirrel.pose, squirrel.leads) = (Perch::Waiting, Pose::Sit, false);
    }
}

fn raise_tails(ready: Res<Ready>, mut squirrels: Query<&mut LargeSquirrel>) {
    for mut squirrel in &mut squirrels {
        let pose = if ready.0.contains(&squirrel.seat) { Pose::Ready } else { Pose::Sit };
        squirrel.set_if_neq(LargeSquirrel { pose, ..*squirrel });
    }
}

fn react(happened: On<Happened>, mut squirrels: Query<&mut LargeSquirrel>) {
    let (seat, spot, pose) = match happened.event {
        Event::Revealed { seat, spot } => (seat, spot, Pose::Ready),
        Event::Oops { seat, spot, .. } => (seat, spot, Pose::Oops),
        Event::Gained { seat, spot, .. } => (seat, spot, Pose::Cheer),
        _ => return,
    };
    if let Some(mut squirrel) = squirrels.iter_mut().find(|squirrel| squirrel.seat == seat) {
        (squirrel.perch, squirrel.pose) = (Perch::At(spot), pose);
        squirrel.leads |= matches!(happened.event, Event::Gained { slot: Slot(0), .. });
    }
}

fn climb_point_track(
    scored: On<Scored>,
    mut commands: Commands,
    mut squirrels: Query<(Entity, &mut LargeSquirrel, &mut Glide)>,
) {
    let winners = winners(&scored.0);
    for (entity, mut squirrel, mut glide) in &mut squirrels {
        let total = scored.0[squirrel.seat.index()].total();
        squirrel.perch = Perch::scoring(total);
        squirrel.pose = if winners.contains(&squirrel.seat) { Pose::Cheer } else { Pose::Sit };
        glide.slow_to(1.4);
        let label = Label::bold(total, 42).centred().fit(84.0);
        let tag = Drawing::new(104.0, 56.0)
            .plate([2.0, 2.0, 100.0, 52.0], 26.0, palette::CREAM)
            .label(label, [52.0, 43.0]);
        commands.spawn((Picture(tag), at(0.0, -24.0, 0.2, 1.0), ChildOf(entity)));
    }
}

fn place_squirrels(
    climb: Res<Climb>,
    mut squirrels: Query<(&LargeSquirrel, &mut Glide, &mut Sprite)>,
) {
    let all: Vec<LargeSquirrel> = squirrels.iter().map(|(squirrel, ..)| *squirrel).collect();
    for (squirrel, mut glide, mut sprite) in &mut squirrels {
        let company = all.iter().filter(|other| other.perch == squirrel.perch);
        let order = |squirrel: &LargeSquirrel| (!squirrel.leads, squirrel.seat);
        let count = company.clone().count();
        let index = company.filter(|other| order(other) < order(squirrel)).count();
        // Each faces the middle of where it stands.
        let (middle, offset, y, scale) = match squirrel.perch {
            Perch::Waiting => (
                0.0,
                waiting_x(squirrel.seat, all.len()),
                layout::waiting_height(climb.round),
                0.92,
            ),
            Perch::At(spot) => {
                let offset = spread(index, count, (124.0 / (count as f32 - 1.0)).min(88.0));
                (
                    layout::spot_x(spot),
                    offset,
                    layout::branch_height(climb.round, climb.round),
                    0.68,
                )
            }
            Perch::Points { space, .. } => {
                let y = if space == 0 {
                    0.0
                } else {
                    layout::point_space(space, climb.rounds).y - 50.0
                };
                (0.0, beside_trunk(squirrel, &all), y, 1.15)
            }
        };
        glide.aim(at(middle + offset, y, depth::SQUIRREL + squirrel.seat.index() as f32, scale));
        sprite.flip_x = offset > 0.0;
    }
}

/// Half of the seats wait on each side of the trunk, in the order of their panels.
fn waiting_x(seat: Seat, seats: usize) -> f32 {
    let place = seat.index() as f32 - seats.div_ceil(2) as f32 + 0.5;
    place * 190.0 + place.signum() * 120.0
}

/// Squirrels with close scores step outwards, so that none hides another.
fn beside_trunk(squirrel: &LargeSquirrel, all: &[LargeSquirrel]) -> f32 {
    let space = |squirrel: &LargeSquirrel| match squirrel.perch {
        Perch::Points { space, .. } => space,
        _ => 0,
    };
    let mut order = all.to_vec();
    order.sort_by_key(|other| (std::cmp::Reverse(space(other)), other.seat));
    let rank = order.iter().position(|other| other.seat == squirrel.seat).unwrap_or(0);
    let crowd = order[..=rank]
        .windows(2)
        .rev()
        .take_while(|pair| space(&pair[0]) - space(&pair[1]) < 11)
        .count();
    (if crowd % 2 == 0 { -1.0 } else { 1.0 }) * (95.0 + 140.0 * (crowd / 2) as f32)
}

fn show_name_tags(
    squirrels: Query<&LargeSquirrel>,
    mut tags: Query<(&ChildOf, &mut Visibility), With<NameTag>>,
) {
    for (child_of, mut visibility) in &mut tags {
        let waiting =
            squirrels.get(child_of.parent()).is_ok_and(|squirrel| squirrel.perch == Perch::Waiting);
        visibility.set_if_neq(visible_if(waiting));
    }
}

#[cfg(test)]
mod tests {
    use super::Perch;

    #[test]
    fn past_70_a_squirrel_starts_the_track_again_and_keeps_its_70() {
        let places = [(0, 0), (70, 0), (1, 1), (70, 1), (5, 2)]
            .map(|(space, laps)| Perch::Points { space, laps });
        assert_eq!([0, 70, 71, 140, 145].map(Perch::scoring), places);
    }
}
