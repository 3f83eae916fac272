//! The three boards that join into the tree, and the point track up its trunk.

use bevy::prelude::*;

use super::SpawnSet;
use super::framing::Framing;
use super::layout::{self, POINT_SPACES};
use super::topics::Explained;
use crate::desktop::game::ShownProgress;
use crate::desktop::game::cues::BranchScouted;
use crate::desktop::game::topic::Topic;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AnimationClock, FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide};
use crate::desktop::scene::tree::{Bough, spawn_boards};
use crate::desktop::scene::{Tree, at, depth};
use crate::media::art::{Drawing, Label, palette};
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), plant_tree.in_set(SpawnSet::Tree));
    app.add_systems(
        Update,
        (frame_tree, enlarge_milestones, fade_boughs).in_set(FrameSet::Arrange),
    );
    app.add_observer(|_: On<BranchScouted>, mut animator: Animator| animator.sound(Effect::Climb));
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct PointTrack;

/// Every tenth space of the point track.
#[derive(Component)]
struct Milestone(u32);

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
