//! Drawings to textures: one cache of paintings, which serves both sprites and egui.

pub mod cache;
pub mod sprites;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::EguiUserTextures;

use self::cache::SharedPaintCache;
use super::{Canvas, Redraw};
use crate::media::art::Drawing;

/// How many windows' worth of paintings are kept although nothing shows them.
const SPARE_WINDOWS: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<SharedPaintCache>().init_resource::<LoadingCover>();
    app.configure_sets(
        PostUpdate,
        Paint.after(TransformSystems::Propagate).before(AssetEventSystems),
    );
    app.add_systems(PostUpdate, collect_paintings.in_set(Paint));
}

/// The systems that turn drawings into textures and sprites.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint;

/// What an entity looks like. Its sprite is painted from this whenever it changes.
#[derive(Component, Default, PartialEq)]
#[require(Sprite)]
pub struct Picture(pub Drawing);

/// The share of a picture's width that is cut off at its left.
#[derive(Component, Default, PartialEq)]
pub struct Crop(pub f32);

/// A request to have a drawing painted before it is needed.
#[derive(Event)]
pub struct PreloadDrawing(pub Drawing);

/// The cover that hides a new scene, and holds its motions, until its pictures are painted.
#[derive(Resource, Default)]
pub struct LoadingCover {
    pub is_closed: bool,
}

/// A request to close the [`LoadingCover`] over the scene that is being spawned.
#[derive(Event)]
pub struct CoverNewScene;

fn collect_paintings(
    cache: Res<SharedPaintCache>,
    canvas: Res<Canvas>,
    mut images: ResMut<Assets<Image>>,
    mut egui_textures: ResMut<EguiUserTextures>,
    mut redraw: ResMut<Redraw>,
) {
    let mut cache = cache.lock();
    if cache.is_busy() {
        redraw.request();
    }
    let window_pixels = (canvas.size * canvas.pixels_per_unit).element_product();
    cache.collect(&mut images, &mut egui_textures, SPARE_WINDOWS * window_pixels);
}
