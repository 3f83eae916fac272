//! Paints each [`Picture`] into its sprite, at the very size that it has on the screen.

use std::sync::Arc;

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::state::{Awake, Picture, Stage};
use crate::art::Drawing;

/// Past this many paintings, those that no sprite shows are dropped.
const CACHE_SIZE: usize = 500;
/// Painting everything takes a moment, so it waits until a resize is over.
const RESIZE_SETTLES_IN: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Paintings>().register_required_components::<Picture, Painted>();
    let systems = (follow_stage, paint_pictures, snap_to_pixels).chain();
    app.add_systems(
        PostUpdate,
        systems.after(TransformSystems::Propagate).before(AssetEventSystems),
    );
}

#[derive(Resource, Default)]
struct Paintings {
    pixels_per_unit: f32,
    /// By drawing, and the bits of the pixels to a unit that it was painted at.
    cache: HashMap<(Drawing, u32), (Handle<Image>, Vec2)>,
}

#[derive(Component, Default)]
struct Painted {
    pixels_per_unit: f32,
    last_scale: Option<Vec2>,
}

fn follow_stage(
    stage: Res<Stage>,
    time: Res<Time<Real>>,
    mut resized_at: Local<f32>,
    mut paintings: ResMut<Paintings>,
    mut awake: ResMut<Awake>,
) {
    if stage.is_changed() {
        *resized_at = time.elapsed_secs();
    }
    if paintings.pixels_per_unit == stage.pixels_per_unit {
        return;
    }
    awake.stir();
    if paintings.cache.is_empty() || time.elapsed_secs() - *resized_at > RESIZE_SETTLES_IN {
        *paintings = Paintings { pixels_per_unit: stage.pixels_per_unit, cache: default() };
    }
}

fn paint_pictures(
    mut pictures: Query<(Ref<Picture>, &GlobalTransform, &mut Painted, &mut Sprite)>,
    mut paintings: ResMut<Paintings>,
    mut images: ResMut<Assets<Image>>,
) {
    for (picture, global, mut painted, mut sprite) in &mut pictures {
        let scale = global.scale().truncate();
        let is_steady = painted.last_scale.replace(scale).is_none_or(|last| last == scale);
        // A piece that is growing, shrinking or flipping makes do with its full-size painting.
        let zoom = if is_steady && scale.x == scale.y && scale.x > 0.0 { scale.x } else { 1.0 };
        let pixels_per_unit = zoom * paintings.pixels_per_unit;
        if !picture.is_changed() && painted.pixels_per_unit == pixels_per_unit {
            continue;
        }
        painted.pixels_per_unit = pixels_per_unit;
        let key = (picture.0.clone(), pixels_per_unit.to_bits());
        let (image, size) = paintings.cache.entry(key).or_insert_with(|| {
            let image = image_of(&picture.0, pixels_per_unit);
            let size = image.size_f32() / pixels_per_unit;
            (images.add(image), size)
        });
        (sprite.image, sprite.custom_size) = (image.clone(), Some(*size));
    }
    if paintings.cache.len() > CACHE_SIZE {
        paintings.cache.retain(
            |_, (image, _)| matches!(image, Handle::Strong(users) if Arc::strong_count(users) > 1),
        );
    }
}

fn image_of(drawing: &Drawing, pixels_per_unit: f32) -> Image {
    let pixels = drawing.paint(pixels_per_unit);
    let size = Extent3d {
        width: pixels.width as u32,
        height: pixels.height as u32,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        pixels.demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// A sprite that falls between pixels is blurred, which shows on its lettering.
fn snap_to_pixels(
    stage: Res<Stage>,
    mut sprites: Query<(&Sprite, &Anchor, &mut GlobalTransform), With<Picture>>,
) {
    for (sprite, anchor, mut global) in &mut sprites {
        let size = sprite.custom_size.unwrap_or_default() * global.scale().truncate();
        let corner = global.translation().truncate() - (anchor.as_vec() + 0.5) * size;
        let pixel = (corner + stage.size / 2.0) * stage.pixels_per_unit;
        let error = pixel.round() - pixel;
        if error.length() > 0.01 {
            *global =
                GlobalTransform::from_translation((error / stage.pixels_per_unit).extend(0.0))
                    * *global;
        }
    }
}
