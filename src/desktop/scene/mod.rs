//! The woodland round the table, which plays no part in the game.

mod backdrop;
mod daylight;
mod drifters;
mod loading_cover;
pub mod motion;
pub mod sunlit;

use bevy::prelude::*;

use crate::desktop::menus::title_scene;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        loading_cover::plugin,
        daylight::plugin,
        drifters::plugin,
        title_scene::plugin,
    ));
}
