//! Covers a scene that is still being painted, and fades from it.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::daylight::colour;
use super::{depth, visible_if};
use crate::desktop::platform::{AnimationClock, Canvas, FrameSet, LoadingCover, Redraw};
use crate::media::art::palette;

const FADE_SECONDS: f32 = 0.3;
const CLOTH_LAYER: usize = 1;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cloth)
        .add_systems(Update, (draw_curtain, hide_scene).in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Cloth;

fn spawn_cloth(mut commands: Commands) {
    let cloth = Sprite::from_color(colour(palette::HAZE), Vec2::ONE);
    commands.spawn((
        Cloth,
        cloth,
        RenderLayers::layer(CLOTH_LAYER),
        Transform::from_xyz(0.0, 0.0, depth::CURTAIN),
    ));
}

/// Drawing what the curtain covers would only hold up the painting.
fn hide_scene(
    mut commands: Commands,
    cover: Res<LoadingCover>,
    camera: Single<Entity, With<Camera>>,
) {
    if cover.is_changed() {
        let cloth = RenderLayers::layer(CLOTH_LAYER);
        commands.entity(*camera).insert(if cover.is_closed { cloth } else { cloth.with(0) });
    }
}

fn draw_curtain(
    cover: Res<LoadingCover>,
    clock: Res<AnimationClock>,
    canvas: Res<Canvas>,
    cloth: Single<(&mut Sprite, &mut Visibility), With<Cloth>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut sprite, mut visibility) = cloth.into_inner();
    let alpha = if cover.is_closed {
        1.0
    } else {
        (sprite.color.alpha() - clock.step() / FADE_SECONDS).max(0.0)
    };
    sprite.color.set_alpha(alpha);
    sprite.custom_size = Some(canvas.size);
    visibility.set_if_neq(visible_if(alpha > 0.0));
    if alpha > 0.0 {
        redraw.request();
    }
}
