//! What every scene is made of: the wood and its tree, and the ways in which pieces move.

mod backdrop;
pub mod daylight;
mod drawn;
mod drifters;
mod layout;
mod loading_cover;
pub mod motion;
pub mod sunlit;
pub mod tree;

use bevy::prelude::*;

pub use self::drawn::{Drawn, visible_if};
pub use self::layout::{at, depth, spread};
pub use self::sunlit::{SceneLook, Sunlit};
pub use self::tree::Tree;

pub fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, loading_cover::plugin, daylight::plugin));
    app.add_plugins((drifters::plugin, motion::plugin, sunlit::plugin));
}
