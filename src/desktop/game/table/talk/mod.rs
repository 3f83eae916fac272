//! What the table shows of the talk: the words, and who means to go where.

pub mod bubbles;
mod placards;
pub mod promises;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((bubbles::plugin, promises::plugin, placards::plugin));
}
