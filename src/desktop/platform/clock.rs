//! How fast things move, and whether anything does.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use crate::desktop::navigation::UserSettings;
use crate::storage::preferences::Speed;

/// A change takes a few frames to pass through states, egui and the renderer.
const FRAMES_TO_SETTLE: u8 = 8;
/// Bevy's clock charges a sleep to the frames after it, which would jump into the middle of a motion.
const FRAMES_TO_WAKE: u8 = 3;
const WAKING_FRAME_SECONDS: f32 = 1.0 / 60.0;
/// Some pieces find their places from where others stand.
const FRAMES_TO_CATCH_UP: u8 = 2;
const BREEZE_SECONDS: f32 = 14.0;
const BREEZE_FADES_IN: f32 = 2.0;

#[derive(Resource, Default)]
pub struct AnimationClock {
    pub speed: Speed,
    /// While set, every motion and pause ends at once.
    pub skipping: bool,
    /// Pieces cut to their places, and nothing moves for show.
    pub reduced: bool,
    seconds: f32,
    frames_to_catch_up: u8,
}

impl AnimationClock {
    pub fn is_instant(&self) -> bool {
        self.skipping || self.speed == Speed::Instant
    }

    /// Has the pieces cut to their places on a table that opens in mid-game. The game waits
    /// meanwhile, or it would be skipped too.
    pub fn catch_up(&mut self) {
        (self.skipping, self.frames_to_catch_up) = (true, FRAMES_TO_CATCH_UP);
    }

    pub fn is_catching_up(&self) -> bool {
        self.frames_to_catch_up > 0
    }

    /// How many seconds of reading this frame is worth, which even the top speed does not skip.
    pub fn reading_step(&self) -> f32 {
        self.step().min(4.0 * self.seconds)
    }

    /// How many seconds of motion this frame is worth.
    pub fn step(&self) -> f32 {
        match self.speed {
            _ if self.is_instant() => f32::INFINITY,
            Speed::Relaxed => 0.65 * self.seconds,
            Speed::Fast => 2.0 * self.seconds,
            Speed::Normal | Speed::Instant => self.seconds,
        }
    }
}

/// Hides a new scene, and holds its motions, until its pictures are painted.
#[derive(Resource, Default)]
pub struct LoadingCover {
    pub is_closed: bool,
}

/// Ambient motion. It blows for a while after each input and then drops, so the window can sleep.
#[derive(Resource)]
pub struct AmbientMotion {
    pub seconds_left: f32,
    /// From 0 to 1.
    pub strength: f32,
    /// Seconds of blowing so far.
    pub clock: f32,
    /// What this frame added to the clock.
    pub step: f32,
}

impl Default for AmbientMotion {
    fn default() -> Self {
        Self { seconds_left: BREEZE_SECONDS, strength: 0.0, clock: 0.0, step: 0.0 }
    }
}

impl AmbientMotion {
    pub fn freshen(&mut self) {
        self.seconds_left = BREEZE_SECONDS;
    }
}

/// Lets another thread ask a sleeping window for a frame.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(wake));
    }

    pub fn wake(&self) {
        self.0.get().inspect(|wake| wake());
    }
}

#[derive(Resource)]
pub struct Redraw {
    /// How many more frames to draw before the window may sleep.
    frames_left: u8,
    frames_since_sleep: u8,
}

impl Default for Redraw {
    fn default() -> Self {
        Self { frames_left: FRAMES_TO_SETTLE, frames_since_sleep: 0 }
    }
}

impl Redraw {
    pub fn request(&mut self) {
        self.frames_left = FRAMES_TO_SETTLE;
    }

    pub fn spend_frame(&mut self) -> bool {
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left == 0 {
            self.frames_since_sleep = 0;
        }
        self.frames_left > 0
    }
}

pub fn keep_time(
    time: Res<Time>,
    real_time: Res<Time<Real>>,
    settings: Res<UserSettings>,
    cover: Res<LoadingCover>,
    mut redraw: ResMut<Redraw>,
    mut clock: ResMut<AnimationClock>,
    mut ambient: ResMut<AmbientMotion>,
) {
    redraw.frames_since_sleep = redraw.frames_since_sleep.saturating_add(1);
    clock.seconds = match redraw.frames_since_sleep {
        _ if cover.is_closed => 0.0,
        ..=FRAMES_TO_WAKE => time.delta_secs().min(WAKING_FRAME_SECONDS),
        _ => time.delta_secs(),
    };
    clock.frames_to_catch_up = clock.frames_to_catch_up.saturating_sub(1);
    (clock.skipping, clock.reduced) = (clock.is_catching_up(), settings.preferences.reduced_motion);

    // By the real clock, so that it drops on time however slowly frames are drawn.
    let is_waking = redraw.frames_since_sleep <= FRAMES_TO_WAKE;
    let left = ambient.seconds_left - if is_waking { 0.0 } else { real_time.delta_secs() };
    ambient.seconds_left = if clock.reduced { 0.0 } else { left.max(0.0) };
    let rising = ambient.strength + clock.seconds / BREEZE_FADES_IN;
    ambient.strength = rising.min(ambient.seconds_left / BREEZE_FADES_IN).min(1.0);
    ambient.step = ambient.strength * clock.seconds;
    ambient.clock += ambient.step;
    if ambient.seconds_left > 0.0 {
        redraw.request();
    }
}
