//! The three boards that join into the tree, and the point track up its trunk.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::SpawnSet;
use super::framing::Framing;
use super::layout::{self, POINT_SPACES, at, depth};
use super::topics::Explained;
use crate::desktop::game::cues::BranchScouted;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::view::ShownProgress;
use crate::desktop::navigation::{FrameSet, Screen};
use crate::desktop::platform::canvas::Picture;
use crate::desktop::platform::clock::AnimationClock;
use crate::desktop::scene::motion::{Animator, Glide};
use crate::desktop::scene::sunlit::Sunlit;
use crate::media::art::{Drawing, Label, Part, palette};
use crate::media::sound::Effect;

/// How far the roots' picture reaches above the ground.
const ROOTS_ABOVE_GROUND: f32 = 170.0;
/// Pictures that join overlap by this much, so that no gap shows between them.
const OVERLAP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), plant_tree.in_set(SpawnSet::Tree));
    app.add_systems(
        Update,
        (frame_tree, enlarge_milestones, fade_boughs).in_set(FrameSet::Arrange),
    );
    app.add_observer(|_: On<BranchScouted>, mut animator: Animator| animator.sound(Effect::Climb));
}

/// The parent of all that moves as the view climbs.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Tree;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub enum Board {
    Roots,
    Trunk,
    Crown,
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct PointTrack;

/// Every tenth space of the point track.
#[derive(Component)]
struct Milestone(u32);

#[derive(Component)]
struct Bough;

fn plant_tree(mut commands: Commands, progress: Res<ShownProgress>) {
    let tree = commands.spawn((Tree, Glide::taking(0.7), DespawnOnExit(Screen::Table))).id();
    spawn_boards(&mut commands, tree, layout::trunk_height(progress.rounds));
    commands.spawn((PointTrack, ChildOf(tree))).with_children(|track| {
        for space in 1..=POINT_SPACES {
            let place = layout::point_space(space, progress.rounds).extend(depth::TRUNK + 2.0);
            let mut entity =
                track.spawn((Picture(point_space(space)), Transform::from_translation(place)));
            entity.insert_if((Milestone(space), Glide::taking(0.7)), || space.is_multiple_of(10));
        }
        let height = layout::trunk_height(progress.rounds);
        track.spawn((
            Explained::focusable(Topic::PointTrack, Vec2::new(130.0, height)),
            at(0.0, height / 2.0, depth::TRUNK, 1.0),
        ));
    });
}

fn frame_tree(framing: Framing, mut tree: Single<&mut Glide, With<Tree>>) {
    tree.aim(framing.tree());
}

/// The race is seen from too far to read the other spaces.
fn enlarge_milestones(framing: Framing, mut milestones: Query<(&Milestone, &mut Glide)>) {
    for (&Milestone(space), mut glide) in &mut milestones {
        let place = layout::point_space(space, framing.progress.rounds);
        let (x, scale) = if framing.is_scoring() {
            (0.0, 1.15 / framing.tree().scale.x)
        } else {
            (place.x, 1.0)
        };
        glide.aim(at(x, place.y, depth::TRUNK + 3.0, scale));
    }
}

/// In the race they would pass for the squirrels' own twigs.
fn fade_boughs(
    framing: Framing,
    clock: Res<AnimationClock>,
    mut boughs: Query<&mut Sprite, With<Bough>>,
) {
    for mut sprite in
        boughs.iter_mut().filter(|sprite| framing.is_scoring() && sprite.color.alpha() > 0.0)
    {
        let alpha = (sprite.color.alpha() - clock.step()).max(0.0);
        sprite.color.set_alpha(alpha);
    }
}

fn point_space(space: u32) -> Drawing {
    let fill = if space.is_multiple_of(10) { palette::SAND } else { palette::CARVED_WOOD };
    Drawing::new(34.0, 34.0)
        .patch([1.5, 1.5, 31.0, 31.0], 15.5, fill)
        .label(Label::bold(space, 16).centred(), [17.0, 23.0])
}

pub fn spawn_boards(commands: &mut Commands, tree: Entity, trunk_height: f32) {
    let [roots, trunk, crown] = [Board::Roots, Board::Trunk, Board::Crown]
        .map(|board| commands.spawn((board, ChildOf(tree))).id());
    let seams = [trunk_height * 0.36, trunk_height * 0.76];
    let board_at =
        |height: f32| [roots, trunk, crown][seams.iter().filter(|&&seam| height >= seam).count()];
    let mut place = |board, part: Part, anchor: Anchor, y, z| {
        commands.spawn((
            Picture(part.into()),
            Sunlit::default(),
            anchor,
            at(0.0, y, z, 1.0),
            ChildOf(board),
        ));
    };

    place(roots, Part::Roots, Anchor::TOP_CENTER, ROOTS_ABOVE_GROUND, 0.5);
    place(crown, Part::Crown, Anchor::BOTTOM_CENTER, trunk_height, 0.5);
    let tile = Part::Trunk.size()[1];
    let last_foot = trunk_height + OVERLAP - tile;
    let mut foot = ROOTS_ABOVE_GROUND - OVERLAP;
    while foot < last_foot {
        place(board_at(foot), Part::Trunk, Anchor::BOTTOM_CENTER, foot, depth::TRUNK);
        foot += tile - OVERLAP;
    }
    place(crown, Part::Trunk, Anchor::BOTTOM_CENTER, last_foot, depth::TRUNK - 0.5);
    for seam in seams {
        place(board_at(seam), Part::Seam, Anchor::CENTER, seam, depth::TRUNK + 1.0);
    }
}

/// The two boughs of a branch, whose top is at its parent's origin.
pub fn boughs(index: usize) -> impl Bundle {
    let bough = |variant: usize, side: f32| {
        let part = [Part::BranchA, Part::BranchB, Part::BranchC][variant % 3];
        let [width, height] = part.size();
        let sprite = Sprite { flip_x: side < 0.0, ..default() };
        (
            Picture(part.into()),
            Sunlit::default(),
            Bough,
            sprite,
            Transform::from_xyz(side * width / 2.0, 80.0 - height / 2.0, 0.0),
        )
    };
    children![bough(index, -1.0), bough(index + 1, 1.0)]
}
