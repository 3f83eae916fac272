//! The signs at the edge of the table that say where the game stands.

pub mod banner;
pub mod minimap;
pub mod ribbon;
