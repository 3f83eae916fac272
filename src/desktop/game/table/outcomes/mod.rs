//! What the table shows of each location once the dice are revealed.

pub mod mishaps;
pub mod notes;
pub mod roll_off;

use bevy::prelude::*;
pub fn plugin(app: &mut App) {
    app.add_plugins((mishaps::plugin, notes::plugin, roll_off::plugin));
}
