//! The three boards that join into the tree, and the point track up its trunk.

use bevy::prelude::*;

use super::SpawnSet;
use super::framing::Framing;
use super::layout::{self, POINT_SPACES};
use super::topics::Explainable;
use crate::desktop::game::cues::BranchScouted;
use crate::desktop::game::topic::Topic;
use crate::desktop::game::{Phase, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AnimationClock, FrameSet, Picture};
use crate::desktop::scene::motion::{Animator, Glide};
use crate::desktop::scene::tree::{Bough, spawn_boards};
use crate::desktop::scene::{Tree, at, depth};
use crate::media::art::{Drawing, Label, palette};
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_tree.in_set(SpawnSet::Tree));
    let systems = (frame_tree, enlarge_milestones, fade_boughs.run_if(in_state(Phase::Scoring)));
    app.add_systems(Update, systems.in_set(FrameSet::Arrange));
    app.add_observer(|_: On<BranchScouted>, mut animator: Animator| animator.sound(Effect::Climb));
}

/// The parent of the numbered spaces up the trunk.
#[derive(Component)]
#[require(Name::new("Point track"), Transform, Visibility)]
pub struct PointTrack;

/// Every tenth space of the point track.
#[derive(Component)]
struct Milestone(u32);

fn spawn_tree(mut commands: Commands, progress: Res<ShownProgress>) {
    let tree = commands.spawn((Tree, Glide::taking(0.7), DespawnOnExit(Screen::Table))).id();
    let height = layout::trunk_height(progress.rounds);
    spawn_boards(&mut commands, tree, height);
    let track = commands.spawn((PointTrack, ChildOf(tree))).id();
    for space in 1..=POINT_SPACES {
        let Vec2 { x, y } = layout::point_space(space, progress.rounds);
        let place = at(x, y, depth::TRUNK + 2.0, 1.0);
        commands
            .spawn((Name::new("Point space"), Picture(point_space(space)), place, ChildOf(track)))
            .insert_if((Milestone(space), Glide::taking(0.7)), || space.is_multiple_of(10));
    }
    let area = Explainable::focusable(Topic::PointTrack, Vec2::new(130.0, height));
    let place = at(0.0, height / 2.0, depth::TRUNK, 1.0);
    commands.spawn((Name::new("Hover area"), area, place, ChildOf(track)));
}

fn frame_tree(framing: Framing, mut tree: Single<&mut Glide, With<Tree>>) {
    tree.aim(framing.tree());
}

/// The race is seen from too far to read the other spaces.
fn enlarge_milestones(framing: Framing, mut milestones: Query<(&Milestone, &mut Glide)>) {
    for (&Milestone(space), mut glide) in &mut milestones {
        let place = layout::point_space(space, framing.progress.rounds);
        let x = if framing.is_scoring() { 0.0 } else { place.x };
        let scale = if framing.is_scoring() { 1.15 / framing.tree().scale.x } else { 1.0 };
        glide.aim(at(x, place.y, depth::TRUNK + 3.0, scale));
    }
}

/// In the race they would pass for the squirrels' own twigs.
fn fade_boughs(clock: Res<AnimationClock>, mut boughs: Query<&mut Sprite, With<Bough>>) {
    for mut sprite in boughs.iter_mut().filter(|sprite| sprite.color.alpha() > 0.0) {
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
