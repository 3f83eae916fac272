//! Stars, sparkles, confetti and points that fly off and fade.

use bevy::prelude::*;

use super::Animator;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AnimationClock, Picture};
use crate::desktop::scene::{at, depth};
use crate::media::art::Drawing;

/// Turning by this angle each time spreads any number of particles evenly, with no need for chance.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A picture that flies off and fades.
#[derive(Component, Clone, Copy, Default)]
#[require(Name::new("Particle"), DespawnOnExit::<Screen>(Screen::Table))]
pub struct Particle {
    pub velocity: Vec2,
    pub gravity: f32,
    /// In radians a second.
    pub spin: f32,
    pub seconds_left: f32,
}

/// A request to throw particles out from a place on the canvas.
#[derive(Event)]
pub struct ParticleBurst {
    pub drawing: Drawing,
    pub from: Vec2,
    pub count: usize,
    pub speed: f32,
    pub seconds: f32,
}

pub(super) fn spawn_burst(
    burst: On<ParticleBurst>,
    mut commands: Commands,
    clock: Res<AnimationClock>,
    mut thrown: Local<u8>,
) {
    let ParticleBurst { from, count, speed, seconds, .. } = *burst.event();
    if clock.reduced || clock.is_instant() {
        return;
    }
    for index in 0..count {
        *thrown = thrown.wrapping_add(1);
        let heading = Vec2::from_angle(f32::from(*thrown) * GOLDEN_ANGLE);
        let vigour = 1.0 - 0.75 * index as f32 / count as f32;
        let velocity = speed * (vigour * heading + 0.4 * Vec2::Y);
        let gravity = 1.4 * speed / seconds;
        commands.spawn((
            Particle { velocity, gravity, spin: -6.0 * heading.x, seconds_left: seconds },
            Picture(burst.drawing.clone()),
            at(from.x, from.y, depth::IN_FLIGHT, 1.0),
        ));
    }
}

pub(super) fn move_particles(
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    mut animator: Animator,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        let step = animator.step();
        particle.seconds_left -= step;
        if particle.seconds_left <= 0.0 {
            animator.commands.entity(entity).try_despawn();
        } else if !animator.clock.reduced {
            particle.velocity.y -= particle.gravity * step;
            transform.translation += (particle.velocity * step).extend(0.0);
            transform.rotate_z(particle.spin * step);
            sprite.color.set_alpha((4.0 * particle.seconds_left).min(1.0));
        }
    }
}
