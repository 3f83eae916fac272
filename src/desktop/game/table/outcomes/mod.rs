//! What the table shows of each location once the dice are revealed.

pub mod notes;
mod oops_marks;
pub mod roll_off;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((oops_marks::plugin, notes::plugin, roll_off::plugin));
}
