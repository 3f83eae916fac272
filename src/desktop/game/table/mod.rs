//! The table, as entities. Cues change their components, each frame they work out where they
//! belong and glide there, and they never decide an outcome.

pub mod bubbles;
pub mod cards;
pub mod daytime;
pub mod dice;
mod framing;
mod guide;
pub mod layout;
pub mod locations;
mod outcomes;
pub mod promises;
mod race;
mod seats;
mod signs;
pub mod squirrels;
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
    app.add_plugins((seats::plugin, dice::plugin, squirrels::plugin, tracks::plugin));
    app.add_plugins((bubbles::plugin, promises::plugin, outcomes::plugin, race::plugin));
    app.add_plugins((signs::plugin, daytime::plugin, guide::plugin, topics::plugin));
    app.add_observer(|_: On<BranchScouted>, mut commands: Commands| {
        commands.run_system_cached(clear_props)
    });
    app.add_systems(OnEnter(Phase::Scoring), clear_props);
}

/// Tells of one round, and goes when the next begins.
#[derive(Component, Default)]
struct RoundProp;

fn clear_props(mut commands: Commands, props: Query<Entity, With<RoundProp>>) {
    props.iter().for_each(|prop| commands.entity(prop).despawn());
}

/// The order in which the table is laid: parents before what stands on them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SpawnSet {
    Tree,
    Branches,
    Pieces,
}

/// Catches clicks for its parent. Painted pixels live only on the graphics card, out of the
/// reach of picking.
fn click_area(size: Vec2) -> impl Bundle {
    (Sprite::from_color(Color::NONE, size), Pickable::default(), Transform::from_xyz(0.0, 0.0, 0.1))
}
