//! Where a replay stands, and whether it runs.

use bevy::prelude::*;

use crate::host::Stop;
use crate::rules::Moment;

/// The state of the replay on the table. It is absent in any other game.
#[derive(Resource)]
pub struct Playback {
    pub stops: Vec<Stop>,
    /// The stop that the table shows, or is on its way to.
    pub at: usize,
    pub state: PlayState,
    /// A stop to jump to at the end of this frame.
    pub sought: Option<usize>,
}

/// Whether a replay is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    Playing,
    /// Until the present stop is shown.
    Stepping,
    Paused,
}

impl Playback {
    pub fn stop(&self) -> Stop {
        self.stops[self.at]
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 == self.stops.len()
    }

    /// The stops that begin a branch or the final count.
    pub fn chapters(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.stops.len())
            .filter(|&index| index == 0 || self.stops[index - 1].moment == Moment::Summary)
    }

    pub fn seek(&mut self, stop: usize) {
        self.sought = Some(stop.min(self.stops.len() - 1));
        self.state = PlayState::Paused;
    }
}
