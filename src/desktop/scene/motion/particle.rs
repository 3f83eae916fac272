//! Stars, sparkles, confetti and points that fly off and fade.

use bevy::prelude::*;

use super::Animator;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AnimationClock, Picture};
use crate::desktop::scene::{at, depth};
use crate::media::art::Drawing;

/// Turning by this angle each time spreads any number of flecks evenly, with no need for chance.
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Component, Clone, Copy, Default)]
pub struct Fleck {
    pub velocity: Vec2,
    pub gravity: f32,
    /// In radians a second.
    pub spin: f32,
    pub seconds_left: f32,
}

/// Throws flecks out from a place on the stage.
#[derive(Event)]
pub struct Scatter {
    pub drawing: Drawing,
    pub from: Vec2,
    pub count: usize,
    pub speed: f32,
    pub seconds: f32,
}

pub(super) fn scatter(
    scatter: On<Scatter>,
    mut commands: Commands,
    clock: Res<AnimationClock>,
    mut thrown: Local<u8>,
) {
    let Scatter { from, count, speed, seconds, .. } = *scatter.event();
    if clock.reduced || clock.is_instant() {
        return;
    }
    for index in 0..count {
        *thrown = thrown.wrapping_add(1);
        let heading = Vec2::from_angle(f32::from(*thrown) * GOLDEN_ANGLE);
        let vigour = 1.0 - 0.75 * index as f32 / count as f32;
        let velocity = speed * (vigour * heading + 0.4 * Vec2::Y);
        commands.spawn((
            Fleck {
                velocity,
                gravity: 1.4 * speed / seconds,
                spin: -6.0 * heading.x,
                seconds_left: seconds,
            },
            Picture(scatter.drawing.clone()),
            at(from.x, from.y, depth::IN_FLIGHT, 1.0),
            DespawnOnExit(Screen::Table),
        ));
    }
}

pub(super) fn drift(
    mut flecks: Query<(Entity, &mut Fleck, &mut Transform, &mut Sprite)>,
    mut animator: Animator,
) {
    for (entity, mut fleck, mut transform, mut sprite) in &mut flecks {
        let step = animator.step();
        fleck.seconds_left -= step;
        if fleck.seconds_left <= 0.0 {
            animator.commands.entity(entity).try_despawn();
        } else if !animator.clock.reduced {
            fleck.velocity.y -= fleck.gravity * step;
            transform.translation += (fleck.velocity * step).extend(0.0);
            transform.rotate_z(fleck.spin * step);
            sprite.color.set_alpha((4.0 * fleck.seconds_left).min(1.0));
        }
    }
}
