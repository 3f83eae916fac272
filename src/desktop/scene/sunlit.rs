//! Scenery, which wears the deck's look and is tinted by the daylight.

use bevy::prelude::*;

use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Picture};
use crate::media::art::palette::{self, Rgb};
use crate::media::art::{Part, seasons};
use crate::rules::Look;

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneLook>();
    app.add_systems(OnEnter(Screen::Title), |mut look: ResMut<SceneLook>| {
        look.set_if_neq(SceneLook::default());
    });
    app.add_systems(Update, draw_scenery.in_set(FrameSet::Draw));
}

/// The look of the deck that is being played, or else the usual one.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct SceneLook(pub Look);

/// Scenery that takes the light's tint, over its own colour. Nothing with writing on it does.
#[derive(Component)]
#[require(Name::new("Scenery"))]
pub struct Sunlit(pub Rgb);

#[derive(Component)]
#[require(Picture)]
struct SceneryPart(Part);

/// A picture that follows the look, and that the daylight tints.
pub fn scenery(part: Part) -> impl Bundle {
    (SceneryPart(part), Sunlit(palette::WHITE))
}

fn draw_scenery(look: Res<SceneLook>, mut parts: Query<(Ref<SceneryPart>, &mut Picture)>) {
    for (part, mut picture) in parts.iter_mut().filter(|it| look.is_changed() || it.0.is_added()) {
        picture.set_if_neq(Picture(seasons::scenery(part.0, &look)));
    }
}
