//! Scenery that the daylight tints.

use bevy::prelude::*;

use crate::desktop::platform::Picture;
use crate::media::art::Part;
use crate::media::art::palette::{self, Rgb};

/// Scenery that takes the light's tint, over its own colour. Nothing with writing on it does.
#[derive(Component)]
#[require(Name::new("Scenery"))]
pub struct Sunlit(pub Rgb);

/// A picture that the daylight tints.
pub fn scenery(part: Part) -> impl Bundle {
    (Picture(part.into()), Sunlit(palette::WHITE))
}
