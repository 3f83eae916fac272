//! Placing entities: what is drawn over what, and short ways to say where.

use bevy::prelude::*;

/// What is drawn over what, among the tree's children.
pub mod depth {
    pub const BRANCH: f32 = 1.0;
    pub const TRUNK: f32 = 20.0;
    pub const SQUIRREL: f32 = 30.0;
    pub const SPEECH: f32 = 40.0;
    /// Among the entities with no parent: over the whole tree.
    pub const PANEL: f32 = 100.0;
    /// For what may reach from a card up to the tracks and signs.
    pub const OVER_PANELS: f32 = 110.0;
    pub const IN_FLIGHT: f32 = 200.0;
    pub const LOADING_COVER: f32 = 300.0;
}

pub fn at(x: f32, y: f32, z: f32, scale: f32) -> Transform {
    Transform::from_xyz(x, y, z).with_scale(Vec3::new(scale, scale, 1.0))
}

/// The offset of item `index` in a centred row of `count`.
pub fn spread(index: usize, count: usize, step: f32) -> f32 {
    (index as f32 - (count as f32 - 1.0) / 2.0) * step
}
