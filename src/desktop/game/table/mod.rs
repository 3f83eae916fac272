//! The table, as entities. The events in `cues` change their components, and each frame they glide
//! to where they belong. They never decide an outcome.

pub mod cards;
pub mod daytime;
mod framing;
mod guide;
pub mod keep_clear;
pub mod layout;
pub mod locations;
mod outcomes;
mod payments;
mod race;
pub mod seats;
mod signs;
pub mod squirrels;
pub mod talk;
mod topics;
pub mod tracks;
pub mod treats;
pub mod tree;

use bevy::prelude::*;

use super::cues::BranchScouted;
use super::{CatchUp, Phase};
use crate::desktop::navigation::Screen;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        OnEnter(Screen::Table),
        (SpawnSet::Tree, SpawnSet::Branches, SpawnSet::Pieces, CatchUp).chain(),
    );
    app.add_plugins((tree::plugin, cards::plugin, locations::plugin, treats::plugin));
    app.add_plugins((seats::plugin, squirrels::plugin, tracks::plugin));
    app.add_plugins((talk::plugin, outcomes::plugin, race::plugin));
    app.add_plugins((signs::plugin, daytime::plugin, guide::plugin, topics::plugin));
    app.add_plugins((payments::plugin, keep_clear::plugin));
    app.add_observer(|_: On<BranchScouted>, mut commands: Commands| {
        commands.run_system_cached(clear_round)
    });
    app.add_systems(OnEnter(Phase::Scoring), clear_round);
}

/// An entity that belongs to one round, and is despawned when the next begins.
#[derive(Component, Default)]
struct RoundScoped;

fn clear_round(mut commands: Commands, scoped: Query<Entity, With<RoundScoped>>) {
    scoped.iter().for_each(|entity| commands.entity(entity).despawn());
}

/// An observer that despawns everything with a `C`.
fn despawn_all<E: Event, C: Component>(
    _: On<E>,
    mut commands: Commands,
    all: Query<Entity, With<C>>,
) {
    all.iter().for_each(|entity| commands.entity(entity).try_despawn());
}

/// The order in which the table is spawned: parents before what stands on them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SpawnSet {
    Tree,
    Branches,
    Pieces,
}

/// Catches clicks for its parent. Painted pixels live only on the graphics card, out of the
/// reach of picking.
fn click_area(size: Vec2) -> impl Bundle {
    let sprite = Sprite::from_color(Color::NONE, size);
    (Name::new("Click area"), sprite, Pickable::default(), Transform::from_xyz(0.0, 0.0, 0.1))
}
