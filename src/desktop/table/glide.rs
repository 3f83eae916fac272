//! Motion. A piece is aimed at where it belongs, and glides there.

use bevy::prelude::*;

use crate::desktop::state::{Awake, Pace, Turn};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, glide.in_set(Turn::Move));
}

#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Glide {
    seconds: f32,
    delay: f32,
    hop: f32,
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

    /// Sets out at once.
    pub fn between(self, from: Transform, to: Transform) -> Self {
        Self { from: Some(from), to: Some(to), under_way: Some(0.0), ..self }
    }

    pub fn slow_to(&mut self, seconds: f32) {
        self.seconds = seconds;
    }

    pub fn aim(&mut self, to: Transform) {
        if self.to != Some(to) {
            self.under_way = Some(if self.to.is_some() { 0.0 } else { f32::INFINITY });
            (self.from, self.to) = (None, Some(to));
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.under_way.is_none()
    }
}

fn glide(
    mut pieces: Query<(&mut Glide, &mut Transform)>,
    time: Res<Time>,
    pace: Res<Pace>,
    mut awake: ResMut<Awake>,
) {
    for (mut glide, mut transform) in &mut pieces {
        let (Some(elapsed), Some(to)) = (glide.under_way, glide.to) else { continue };
        awake.stir();
        let from = *glide.from.get_or_insert(*transform);
        let elapsed = elapsed + pace.step(&time);
        let progress = ((elapsed - glide.delay) / glide.seconds).max(0.0);
        if progress >= 1.0 {
            (*transform, glide.under_way) = (to, None);
            continue;
        }
        let eased = EaseFunction::SmoothStep.sample_clamped(progress);
        let arc = Vec3::Y * glide.hop * 4.0 * eased * (1.0 - eased);
        transform.translation = from.translation.lerp(to.translation, eased) + arc;
        transform.scale = from.scale.lerp(to.scale, eased);
        glide.under_way = Some(elapsed);
    }
}
