//! A piece is aimed at where it belongs, and glides there.

use bevy::prelude::*;

use super::{Animator, arc};
use crate::media::sound::Effect;

/// A smooth move to wherever its entity was last aimed.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Glide {
    seconds: f32,
    delay: f32,
    hop: f32,
    sound: Option<Effect>,
    from: Option<Transform>,
    to: Option<Transform>,
    /// Seconds since it was aimed, until it arrives.
    under_way: Option<f32>,
}

impl Glide {
    /// Its first aim places it at once. Later ones take `seconds`.
    pub fn taking(seconds: f32) -> Self {
        Self { seconds, ..default() }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Arcs this high on its way.
    pub fn hopping(self, hop: f32) -> Self {
        Self { hop, ..self }
    }

    /// Makes this sound as it first sets out.
    pub fn sounding(self, effect: Effect) -> Self {
        Self { sound: Some(effect), ..self }
    }

    /// Sets out at once.
    pub fn between(self, from: Transform, to: Transform) -> Self {
        Self { from: Some(from), to: Some(to), under_way: Some(0.0), ..self }
    }

    pub fn aim(&mut self, to: Transform) {
        self.aim_after(self.delay, to);
    }

    pub fn aim_after(&mut self, delay: f32, to: Transform) {
        if self.to != Some(to) {
            self.under_way = Some(if self.to.is_some() { 0.0 } else { f32::INFINITY });
            self.from = None;
            self.to = Some(to);
            self.delay = delay;
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.under_way.is_none()
    }
}

pub(super) fn glide(mut pieces: Query<(&mut Glide, &mut Transform)>, mut animator: Animator) {
    for (mut glide, mut transform) in &mut pieces {
        let (Some(elapsed), Some(to)) = (glide.under_way, glide.to) else { continue };
        let from = *glide.from.get_or_insert(*transform);
        let elapsed = elapsed + animator.step();
        let progress = ((elapsed - glide.delay) / glide.seconds).max(0.0);
        glide.under_way = (progress < 1.0).then_some(elapsed);
        if let Some(effect) = glide.sound.take_if(|_| progress > 0.0) {
            animator.sound(effect);
        }
        if progress >= 1.0 || (animator.clock.reduced && progress > 0.0) {
            *transform = to;
            continue;
        }
        let eased = EaseFunction::SmoothStep.sample_clamped(progress);
        transform.translation =
            from.translation.lerp(to.translation, eased) + Vec3::Y * glide.hop * arc(eased);
        transform.scale = from.scale.lerp(to.scale, eased);
    }
}
