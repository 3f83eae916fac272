//! A short motion for show, laid over wherever a piece is, and gone without trace afterwards.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Animator, arc};

/// The kind of motion that a [`MotionEffect`] makes.
#[derive(Clone, Copy)]
pub enum MotionStyle {
    /// Grows from nothing.
    Appear,
    Pop,
    /// As on landing.
    Squash,
    Hop,
    Cheer,
    Tremble,
    /// Opens from edge-on, as the second half of a flip.
    TurnOver,
    /// Bounces in from this far to the side, spinning.
    Roll(f32),
}

/// A short motion that is added to its entity's transform, and then removes itself.
#[derive(Component)]
#[require(BaseTransform)]
pub struct MotionEffect {
    style: MotionStyle,
    seconds: f32,
    /// Below 0 while it waits to begin.
    elapsed: f32,
}

/// The entity's own transform, which is put back at the start of each frame.
#[derive(Component, Default)]
pub(super) struct BaseTransform(Option<Transform>);

impl MotionEffect {
    pub fn new(style: MotionStyle) -> Self {
        let seconds = match style {
            MotionStyle::Squash | MotionStyle::Hop => 0.22,
            MotionStyle::Appear | MotionStyle::Pop | MotionStyle::TurnOver => 0.3,
            MotionStyle::Cheer | MotionStyle::Tremble | MotionStyle::Roll(_) => 0.7,
        };
        Self { style, seconds, elapsed: 0.0 }
    }

    pub fn taking(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { elapsed: -delay, ..self }
    }
}

impl MotionStyle {
    fn offset(self, progress: f32) -> Transform {
        let scaled = |x, y| Transform::from_scale(Vec3::new(x, y, 1.0));
        let turned = |angle| Transform::from_rotation(Quat::from_rotation_z(angle));
        let lifted = |x, y| Transform::from_xyz(x, y, 0.0);
        let swell = arc(progress);
        let left = 1.0 - progress;
        let opening = EaseFunction::BackOut.sample_clamped(progress);
        match self {
            Self::Appear => scaled(opening, opening),
            Self::Pop => scaled(1.0 + 0.25 * swell, 1.0 + 0.25 * swell),
            Self::Squash => scaled(1.0 + 0.14 * swell, 1.0 - 0.2 * swell),
            Self::Hop => lifted(0.0, 26.0 * swell),
            Self::Cheer => lifted(0.0, 38.0 * (TAU * progress).sin().abs()),
            Self::Tremble => turned(0.25 * progress * (7.0 * TAU * progress).sin()),
            Self::TurnOver => lifted(0.0, 16.0 * swell).with_scale(Vec3::new(1.0, opening, 1.0)),
            Self::Roll(from) => {
                let spin = Quat::from_rotation_z(from.signum() * 2.0 * TAU * left * left);
                lifted(from * left * left, 60.0 * left * (3.0 * PI * progress).sin().abs())
                    .with_rotation(spin)
            }
        }
    }
}

pub(super) fn undo(mut pieces: Query<(&mut BaseTransform, &mut Transform)>) {
    for (mut rest, mut transform) in &mut pieces {
        if let Some(place) = rest.0.take() {
            *transform = place;
        }
    }
}

pub(super) fn apply(
    mut pieces: Query<(Entity, &mut MotionEffect, &mut BaseTransform, &mut Transform)>,
    mut animator: Animator,
) {
    for (piece, mut effect, mut rest, mut transform) in &mut pieces {
        effect.elapsed += animator.step();
        let progress = (effect.elapsed / effect.seconds).max(0.0);
        if progress >= 1.0 || animator.clock.reduced {
            animator.commands.entity(piece).try_remove::<MotionEffect>();
        } else {
            rest.0 = Some(*transform);
            *transform = *transform * effect.style.offset(progress);
        }
    }
}
