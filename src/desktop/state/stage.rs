//! The space that the table and the menus are both laid out in.

use bevy::prelude::*;

use crate::art::Drawing;

/// The window, in units that make it at least [`Self::LEAST`] whatever its pixels.
#[derive(Resource, PartialEq)]
pub struct Stage {
    pub size: Vec2,
    pub pixels_per_unit: f32,
}

impl Stage {
    pub const LEAST: Vec2 = Vec2::new(1600.0, 900.0);

    pub fn top(&self) -> f32 {
        self.size.y / 2.0
    }

    pub fn bottom(&self) -> f32 {
        -self.size.y / 2.0
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self { size: Self::LEAST, pixels_per_unit: 1.0 }
    }
}

/// What an entity looks like. Its sprite is painted from this whenever it changes.
#[derive(Component, Default, PartialEq)]
#[require(Sprite)]
pub struct Picture(pub Drawing);

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Zoom {
    #[default]
    Branch,
    WholeTree,
}

impl Zoom {
    pub fn toggle(&mut self) {
        *self = if *self == Self::Branch { Self::WholeTree } else { Self::Branch };
    }
}
