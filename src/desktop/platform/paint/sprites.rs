//! Gives each [`Picture`] its sprite, painted at the very size that it has on the screen.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::cache::{PaintFor, PaintKey, Painting, SharedPaintCache};
use super::{CoverNewScene, Crop, LoadingCover, Paint, Picture, PreloadDrawing};
use crate::desktop::platform::{Canvas, Redraw};

/// Painting everything takes a moment, so it waits until a resize is over.
const RESIZE_SETTLES_IN: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Resolution>().init_resource::<PreloadQueue>();
    app.register_required_components::<Picture, Painted>();
    app.add_observer(|asked: On<PreloadDrawing>, mut queue: ResMut<PreloadQueue>| {
        queue.0.push(asked.0.clone())
    });
    app.add_observer(|_: On<CoverNewScene>, mut cover: ResMut<LoadingCover>| {
        cover.is_closed = true
    });
    let systems =
        (follow_canvas, request_paintings, show_paintings, crop_pictures, snap_to_pixels, preload);
    app.add_systems(PostUpdate, systems.chain().after(super::collect_paintings).in_set(Paint));
}

/// The canvas's pixels to a unit, as of the last resize that came to rest.
#[derive(Resource, Default)]
struct Resolution(f32);

#[derive(Resource, Default)]
struct PreloadQueue(Vec<crate::media::art::Drawing>);

#[derive(Component, Default)]
struct Painted {
    /// The pixels to a unit that were last ordered.
    density: f32,
    awaited: Option<PaintKey>,
    last_scale: Option<f32>,
    is_steady: bool,
    /// In pixels, and in units.
    sizes: (Vec2, Vec2),
}

fn follow_canvas(
    canvas: Res<Canvas>,
    time: Res<Time<Real>>,
    cover: Res<LoadingCover>,
    mut resized_at: Local<f32>,
    mut resolution: ResMut<Resolution>,
    mut redraw: ResMut<Redraw>,
) {
    if canvas.is_changed() {
        *resized_at = time.elapsed_secs();
    }
    if resolution.0 != canvas.pixels_per_unit {
        redraw.request();
        if cover.is_closed || time.elapsed_secs() - *resized_at > RESIZE_SETTLES_IN {
            resolution.0 = canvas.pixels_per_unit;
        }
    }
}

fn request_paintings(
    mut pictures: Query<(Ref<Picture>, Ref<GlobalTransform>, &mut Painted, &mut Sprite)>,
    resolution: Res<Resolution>,
    cache: Res<SharedPaintCache>,
) {
    let mut cache = cache.lock();
    for (picture, global, mut painted, mut sprite) in &mut pictures {
        if !(picture.is_changed() || global.is_changed() || resolution.is_changed())
            && painted.is_steady
        {
            continue;
        }
        let axes = global.affine().matrix3;
        let scale = Vec2::new(axes.x_axis.length(), axes.y_axis.length());
        painted.is_steady = painted.last_scale.replace(scale.x).is_none_or(|last| last == scale.x);
        // A squirrel's breathing does not count.
        let is_square = axes.x_axis.y == 0.0 && (scale.y - scale.x).abs() < 0.03 * scale.x;
        let is_exact = painted.is_steady && is_square && scale.x > 0.1;
        // A piece that is growing, turning or flipping makes do with the painting that it has, or
        // else with a full-size one.
        let density = resolution.0 * if is_exact { scale.x } else { 1.0 };
        let has_enough = painted.density >= 0.7 * resolution.0 * scale.min_element().min(1.0);
        let will_do = if is_exact { painted.density == density } else { has_enough };
        if will_do && !picture.is_changed() {
            continue;
        }
        if picture.is_changed() {
            match cache.get(PaintKey::new(&picture.0, resolution.0, PaintFor::Sprite)) {
                Some(stand_in) => put_on_sprite(stand_in, resolution.0, &mut painted, &mut sprite),
                // Until it is painted, a new sprite would be a white square.
                None if picture.is_added() => sprite.custom_size = Some(Vec2::ZERO),
                None => {}
            }
        }
        painted.density = density;
        painted.awaited = Some(cache.request(&picture.0, density, PaintFor::Sprite));
    }
}

fn put_on_sprite(painting: &Painting, density: f32, painted: &mut Painted, sprite: &mut Sprite) {
    painted.sizes = (painting.size, painting.size / density);
    sprite.image = painting.image.clone();
    sprite.custom_size = Some(painting.size / density);
}

fn show_paintings(
    mut pictures: Query<(&mut Painted, &mut Sprite)>,
    cache: Res<SharedPaintCache>,
    mut cover: ResMut<LoadingCover>,
) {
    let mut cache = cache.lock();
    let mut is_complete = true;
    for (mut painted, mut sprite) in &mut pictures {
        let Some(key) = painted.awaited else { continue };
        is_complete = false;
        if let Some(painting) = cache.get(key) {
            painted.awaited = None;
            put_on_sprite(painting, painted.density, &mut painted, &mut sprite);
        }
    }

    if is_complete && cover.is_closed {
        cover.is_closed = false;
    }
}

type Recropped = Or<(Changed<Crop>, Changed<Painted>)>;

fn crop_pictures(mut pictures: Query<(&Crop, &Painted, &mut Sprite), Recropped>) {
    for (&Crop(share), &Painted { sizes: (pixels, units), .. }, mut sprite) in &mut pictures {
        sprite.rect = Some(Rect::from_corners(Vec2::new(share * pixels.x, 0.0), pixels));
        sprite.custom_size = Some(units * Vec2::new(1.0 - share, 1.0));
    }
}

/// A sprite that falls between pixels is blurred, which shows on its lettering.
fn snap_to_pixels(
    canvas: Res<Canvas>,
    mut sprites: Query<(Ref<Sprite>, &Anchor, &mut GlobalTransform), With<Picture>>,
) {
    for (sprite, anchor, mut global) in &mut sprites {
        if !(global.is_changed() || sprite.is_changed() || canvas.is_changed()) {
            continue;
        }
        let corner = -(anchor.as_vec() + 0.5) * sprite.custom_size.unwrap_or_default();
        let corner = global.transform_point(corner.extend(0.0)).truncate();
        let pixel = (corner + canvas.size / 2.0) * canvas.pixels_per_unit;
        let error = pixel.round() - pixel;
        if error.length() > 0.01 {
            *global =
                GlobalTransform::from_translation((error / canvas.pixels_per_unit).extend(0.0))
                    * *global;
        }
    }
}

/// A few at a time, and only when nothing in sight is waiting.
fn preload(
    mut queue: ResMut<PreloadQueue>,
    resolution: Res<Resolution>,
    cache: Res<SharedPaintCache>,
) {
    let mut cache = cache.lock();
    if !cache.is_busy() {
        let rest = queue.0.len().saturating_sub(6);
        for drawing in queue.0.drain(rest..) {
            cache.request(&drawing, resolution.0, PaintFor::Sprite);
        }
    }
}
