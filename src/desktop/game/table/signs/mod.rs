//! The signs at the edge of the table that say where the game stands.

pub mod banner;
pub mod card_sign;
pub mod minimap;
pub mod ribbon;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((banner::plugin, card_sign::plugin, minimap::plugin, ribbon::plugin));
}
