//! How fast things move.

use bevy::prelude::*;

use super::{LoadingCover, Redraw, UserSettings};
use crate::storage::preferences::Speed;

const WAKING_FRAME_SECONDS: f32 = 1.0 / 60.0;
/// Some pieces find their places from where others stand.
const FRAMES_TO_CATCH_UP: u8 = 2;
const AMBIENT_SECONDS: f32 = 14.0;
const AMBIENT_FADE_SECONDS: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<AnimationClock>().init_resource::<AmbientMotion>();
    app.add_systems(PreUpdate, keep_time);
}

/// The time that animations run on. It follows the speed setting, skipping and reduced motion.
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
        self.skipping = true;
        self.frames_to_catch_up = FRAMES_TO_CATCH_UP;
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

/// The swaying of the scenery. It stops a while after each input, so that the window can sleep.
#[derive(Resource)]
pub struct AmbientMotion {
    pub seconds_left: f32,
    /// From 0 to 1.
    pub strength: f32,
    /// Seconds of motion so far.
    pub clock: f32,
    /// What this frame added to the clock.
    pub step: f32,
}

impl Default for AmbientMotion {
    fn default() -> Self {
        Self { seconds_left: AMBIENT_SECONDS, strength: 0.0, clock: 0.0, step: 0.0 }
    }
}

impl AmbientMotion {
    pub fn restart(&mut self) {
        self.seconds_left = AMBIENT_SECONDS;
    }
}

fn keep_time(
    time: Res<Time>,
    real_time: Res<Time<Real>>,
    settings: Res<UserSettings>,
    cover: Res<LoadingCover>,
    mut redraw: ResMut<Redraw>,
    mut clock: ResMut<AnimationClock>,
    mut ambient: ResMut<AmbientMotion>,
) {
    redraw.begin_frame();
    clock.seconds = if cover.is_closed {
        0.0
    } else if redraw.is_waking() {
        time.delta_secs().min(WAKING_FRAME_SECONDS)
    } else {
        time.delta_secs()
    };
    clock.frames_to_catch_up = clock.frames_to_catch_up.saturating_sub(1);
    clock.skipping = clock.is_catching_up();
    clock.reduced = settings.preferences.reduced_motion;

    // By the real clock, so that it stops on time however slowly frames are drawn.
    let left = ambient.seconds_left - if redraw.is_waking() { 0.0 } else { real_time.delta_secs() };
    ambient.seconds_left = if clock.reduced { 0.0 } else { left.max(0.0) };
    let rising = ambient.strength + clock.seconds / AMBIENT_FADE_SECONDS;
    ambient.strength = rising.min(ambient.seconds_left / AMBIENT_FADE_SECONDS).min(1.0);
    ambient.step = ambient.strength * clock.seconds;
    ambient.clock += ambient.step;
    if ambient.seconds_left > 0.0 {
        redraw.request();
    }
}
