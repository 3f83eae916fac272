//! The mark of whatever the daylight tints.

use bevy::prelude::*;

use crate::media::art::palette::{self, Rgb};

/// Scenery that takes the light's tint, over its own colour. Nothing with writing on it does.
#[derive(Component)]
pub struct Sunlit(pub Rgb);

impl Default for Sunlit {
    fn default() -> Self {
        Self(palette::WHITE)
    }
}
