//! How fast things move, and whether anything does.

use bevy::prelude::*;

use crate::session::Speed;

/// The first frame after a sleep would otherwise jump into the middle of a motion.
const LONGEST_FRAME: f32 = 0.15;
/// A change takes a few frames to pass through states, egui and the renderer.
const FRAMES_TO_SETTLE: u8 = 8;

#[derive(Resource, Default)]
pub struct Pace {
    speed: Speed,
    /// While set, every motion and pause ends at once.
    pub skipping: bool,
}

impl Pace {
    pub fn new(speed: Speed) -> Self {
        Self { speed, skipping: false }
    }

    pub fn is_instant(&self) -> bool {
        self.skipping || self.speed == Speed::Instant
    }

    /// How many seconds of motion this frame is worth.
    pub fn step(&self, time: &Time) -> f32 {
        let seconds = time.delta_secs().min(LONGEST_FRAME);
        match self.speed {
            _ if self.is_instant() => f32::INFINITY,
            Speed::Relaxed => 0.65 * seconds,
            Speed::Fast => 2.0 * seconds,
            Speed::Normal | Speed::Instant => seconds,
        }
    }
}

/// How many more frames to draw before the window may sleep.
#[derive(Resource)]
pub struct Awake(u8);

impl Default for Awake {
    fn default() -> Self {
        Self(FRAMES_TO_SETTLE)
    }
}

impl Awake {
    pub fn stir(&mut self) {
        *self = Self::default();
    }

    pub fn spend_frame(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 > 0
    }
}
