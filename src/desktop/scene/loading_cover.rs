//! Covers a scene that is still being painted, and fades from it.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::daylight::colour;
use super::{depth, visible_if};
use crate::desktop::platform::{AnimationClock, Canvas, FrameSet, LoadingCover, Redraw};
use crate::media::art::palette;

const FADE_SECONDS: f32 = 0.3;
const COVER_LAYER: usize = 1;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cover);
    app.add_systems(Update, (fade_cover, hide_scene).in_set(FrameSet::Draw));
}

#[derive(Component)]
#[require(Name::new("Loading cover"), RenderLayers::layer(COVER_LAYER))]
struct CoverSprite;

fn spawn_cover(mut commands: Commands) {
    let sprite = Sprite::from_color(colour(palette::HAZE), Vec2::ONE);
    commands.spawn((CoverSprite, sprite, Transform::from_xyz(0.0, 0.0, depth::LOADING_COVER)));
}

/// Drawing what is covered would only hold up the painting.
fn hide_scene(
    mut commands: Commands,
    cover: Res<LoadingCover>,
    camera: Single<Entity, With<Camera>>,
) {
    if cover.is_changed() {
        let layers = RenderLayers::layer(COVER_LAYER);
        commands.entity(*camera).insert(if cover.is_closed { layers } else { layers.with(0) });
    }
}

fn fade_cover(
    cover: Res<LoadingCover>,
    clock: Res<AnimationClock>,
    canvas: Res<Canvas>,
    sprite: Single<(&mut Sprite, &mut Visibility), With<CoverSprite>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut sprite, mut visibility) = sprite.into_inner();
    let faded = (sprite.color.alpha() - clock.step() / FADE_SECONDS).max(0.0);
    let alpha = if cover.is_closed { 1.0 } else { faded };
    sprite.color.set_alpha(alpha);
    sprite.custom_size = Some(canvas.size);
    visibility.set_if_neq(visible_if(alpha > 0.0));
    if alpha > 0.0 {
        redraw.request();
    }
}
