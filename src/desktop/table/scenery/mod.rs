//! The woodland round the table, which plays no part in the game.

mod backdrop;
mod curtain;
mod daylight;
mod drifters;
mod title_scene;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        curtain::plugin,
        daylight::plugin,
        drifters::plugin,
        title_scene::plugin,
    ));
}
