//! Gives each [`Picture`] its sprite, painted at the very size that it has on the screen.

mod cache;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use self::cache::Order;
pub use self::cache::PaintCache;
use super::canvas::{Canvas, Crop, Picture, PreloadDrawing};
use super::clock::{LoadingCover, Redraw};
use crate::desktop::game::playback::Playback;
use crate::desktop::navigation::Screen;

/// How many windows' worth of paintings are kept although no sprite shows them.
const SPARE_WINDOWS: f32 = 1.5;
/// Painting everything takes a moment, so it waits until a resize is over.
const RESIZE_SETTLES_IN: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<PaintCache>().init_resource::<Resolution>().init_resource::<PreloadQueue>();
    app.register_required_components::<Picture, Painted>();
    app.add_observer(|rehearse: On<PreloadDrawing>, mut queue: ResMut<PreloadQueue>| {
        queue.0.push(rehearse.0.clone())
    });
    app.add_systems(OnEnter(Screen::Title), close_curtain);
    app.add_systems(OnEnter(Screen::Tale), close_curtain);
    // A replay that jumps has most of its pictures already, and would flash at each jump.
    app.add_systems(
        OnEnter(Screen::Dealing),
        close_curtain.run_if(not(resource_exists::<Playback>)),
    );
    let systems =
        (follow_stage, order_paintings, hang_paintings, crop_pictures, snap_to_pixels, rehearse);
    app.add_systems(PostUpdate, systems.chain().in_set(Paint));
    app.configure_sets(
        PostUpdate,
        Paint.after(TransformSystems::Propagate).before(AssetEventSystems),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint;

/// The stage's pixels to a unit, as of the last resize that came to rest.
#[derive(Resource, Default)]
struct Resolution(f32);

#[derive(Resource, Default)]
struct PreloadQueue(Vec<crate::media::art::Drawing>);

#[derive(Component, Default)]
struct Painted {
    /// The pixels to a unit that were last ordered.
    density: f32,
    awaited: Option<Order>,
    last_scale: Option<f32>,
    is_steady: bool,
    /// In pixels, and in units.
    sizes: (Vec2, Vec2),
}

fn close_curtain(mut cover: ResMut<LoadingCover>) {
    cover.is_closed = true;
}

fn follow_stage(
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

fn order_paintings(
    mut pictures: Query<(Ref<Picture>, Ref<GlobalTransform>, &mut Painted, &mut Sprite)>,
    resolution: Res<Resolution>,
    mut cache: ResMut<PaintCache>,
) {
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
            match cache.fetch(PaintCache::name(&picture.0, resolution.0)) {
                Some(stand_in) => hang(stand_in, resolution.0, &mut painted, &mut sprite),
                // Until it is painted, a new sprite would be a white square.
                None if picture.is_added() => sprite.custom_size = Some(Vec2::ZERO),
                None => {}
            }
        }
        (painted.density, painted.awaited) = (density, Some(cache.order(&picture.0, density)));
    }
}

fn hang(
    (image, pixels): (Handle<Image>, Vec2),
    density: f32,
    painted: &mut Painted,
    sprite: &mut Sprite,
) {
    painted.sizes = (pixels, pixels / density);
    (sprite.image, sprite.custom_size) = (image, Some(pixels / density));
}

fn hang_paintings(
    mut pictures: Query<(&mut Painted, &mut Sprite)>,
    mut cache: ResMut<PaintCache>,
    mut images: ResMut<Assets<Image>>,
    canvas: Res<Canvas>,
    mut cover: ResMut<LoadingCover>,
    mut redraw: ResMut<Redraw>,
) {
    if cache.is_busy() {
        redraw.request();
    }
    let has_news = cache.collect(&mut images);
    let mut is_complete = true;
    for (mut painted, mut sprite) in &mut pictures {
        let Some(order) = painted.awaited else { continue };
        is_complete = false;
        if let Some(painting) = cache.fetch(order) {
            painted.awaited = None;
            hang(painting, painted.density, &mut painted, &mut sprite);
        }
    }
    if has_news {
        cache.tidy(SPARE_WINDOWS * (canvas.size * canvas.pixels_per_unit).element_product());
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
fn rehearse(
    mut rehearsals: ResMut<PreloadQueue>,
    resolution: Res<Resolution>,
    mut cache: ResMut<PaintCache>,
) {
    if !cache.is_busy() {
        let rest = rehearsals.0.len().saturating_sub(6);
        for drawing in rehearsals.0.drain(rest..) {
            cache.order(&drawing, resolution.0);
        }
    }
}
