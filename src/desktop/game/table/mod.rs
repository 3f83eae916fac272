//! The table, as entities. Cues change their components, each frame they work out where they
//! belong and glide there, and they never decide an outcome.

pub mod bubbles;
pub mod cards;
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

use self::outcomes::{mishaps, notes, roll_off};
use self::signs::{banner, minimap, ribbon};
use super::cues::BranchScouted;
use crate::desktop::navigation::{CatchUp, FrameSet, Phase, Screen};
use crate::desktop::platform::canvas::Picture;
use crate::desktop::scene::{self, motion};
use crate::media::art::Drawing;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        OnEnter(Screen::Table),
        (SpawnSet::Tree, SpawnSet::Branches, SpawnSet::Pieces, CatchUp).chain(),
    );
    app.add_plugins((motion::plugin, scene::plugin, topics::plugin, tree::plugin));
    app.add_plugins((
        banner::plugin,
        cards::plugin,
        minimap::plugin,
        locations::plugin,
        guide::plugin,
    ));
    app.add_plugins((
        dice::plugin,
        seats::plugin,
        squirrels::plugin,
        tracks::plugin,
        treats::plugin,
    ));
    app.add_plugins((
        bubbles::plugin,
        promises::plugin,
        ribbon::plugin,
        crate::desktop::tales::picture::plugin,
    ));
    app.add_plugins((mishaps::plugin, notes::plugin, race::plugin, roll_off::plugin));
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

/// A component that decides how its entity looks.
pub trait Drawn: Component + Sized {
    fn drawing(&self) -> Drawing;

    fn redraw_when_changed(app: &mut App) {
        app.add_systems(Update, redraw::<Self>.in_set(FrameSet::Draw));
    }
}

fn redraw<T: Drawn>(mut pieces: Query<(&T, &mut Picture), Changed<T>>) {
    for (piece, mut picture) in &mut pieces {
        picture.set_if_neq(Picture(piece.drawing()));
    }
}

/// Catches clicks for its parent. Painted pixels live only on the graphics card, out of the
/// reach of picking.
fn click_area(size: Vec2) -> impl Bundle {
    (Sprite::from_color(Color::NONE, size), Pickable::default(), Transform::from_xyz(0.0, 0.0, 0.1))
}

pub fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
