//! Waiting for the table, and moving on from it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::desktop::game::{IntentQueue, Phase, Prompt};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AnimationClock, Redraw};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pause>();
    app.add_systems(OnEnter(Screen::ClearingTable), |mut pause: ResMut<Pause>| *pause = default());
}

#[derive(Resource, Default)]
struct Pause {
    /// What the table still needs for what it is showing.
    seconds: f32,
    /// How far a frame ran past the last pause. The next is that much shorter, so that slow
    /// frames do not add up to a slow round.
    overrun: f32,
}

/// What every phase needs to pause, to ask, and to move on to the next.
#[derive(SystemParam)]
pub struct Flow<'w> {
    pause: ResMut<'w, Pause>,
    redraw: ResMut<'w, Redraw>,
    next_phase: ResMut<'w, NextState<Phase>>,
    pub clock: ResMut<'w, AnimationClock>,
    pub intents: ResMut<'w, IntentQueue>,
    pub prompt: ResMut<'w, Prompt>,
}

impl Flow<'_> {
    pub fn pause_for(&mut self, seconds: f32) {
        *self.prompt = Prompt::default();
        let is_skipped = self.clock.is_instant() && !self.clock.is_catching_up();
        let owed = if is_skipped { 0.0 } else { seconds - self.pause.overrun };
        *self.pause = Pause { seconds: owed.max(0.0), overrun: (-owed).max(0.0) };
    }

    /// Counts this frame off the pause. What is pressed meanwhile may skip it, but chooses nothing.
    pub fn wait(&mut self) {
        if self.is_waiting() {
            self.redraw.request();
            self.clock.skipping |= self.intents.drain_for_skip();
            let left = self.pause.seconds - self.clock.step();
            let overrun = if left.is_finite() { (-left).max(0.0) } else { 0.0 };
            *self.pause = Pause { seconds: left.max(0.0), overrun };
        }
    }

    pub fn stay_awake(&mut self) {
        self.redraw.request();
    }

    pub fn is_waiting(&self) -> bool {
        self.pause.seconds > 0.0
    }

    pub fn enter(&mut self, phase: Phase) {
        self.redraw.request();
        self.next_phase.set(phase);
    }
}
