//! How well a bot plays. The three levels share one method, and differ in effort and in care.

use serde::{Deserialize, Serialize};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

/// A level's settings. Effort is counted, never timed, so a seed gives one game on any machine.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Steps towards the round's equilibrium.
    pub iterations: u32,
    /// How many invitees it weighs for each location.
    pub invitees: usize,
    /// About how many sets of rivals' dice it plays out. With none, it goes by its edges alone.
    pub profiles: u32,
    /// Whether it looks for a long shot when none of those would let it win.
    pub tries_long_shots: bool,
    /// How much worse an option may be and still get a third of the best one's odds, as a share of
    /// a usual location's worth.
    pub temperature: f32,
    /// The chance that it misses what a rival has said.
    pub inattention: f32,
    /// How much it learns from a rival's past picks, from 0 to 1.
    pub learning_rate: f32,
    /// The least that breaking its word costs it, as a share of a usual location's worth.
    pub least_promise_cost: f32,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }

    pub(super) fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill {
                iterations: 0,
                invitees: 2,
                profiles: 0,
                tries_long_shots: false,
                temperature: 0.4,
                inattention: 0.4,
                learning_rate: 0.3,
                least_promise_cost: 0.8,
            },
            // Tuned for speed: with 3 iterations, 12 profiles and every invitee, its slowest rounds
            // at six seats took over half a millisecond.
            Self::Normal => Skill {
                iterations: 2,
                invitees: 2,
                profiles: 7,
                tries_long_shots: false,
                temperature: 0.2,
                inattention: 0.0,
                learning_rate: 0.5,
                least_promise_cost: 0.4,
            },
            Self::Expert => Skill {
                iterations: 16,
                invitees: 5,
                profiles: 600,
                tries_long_shots: true,
                temperature: 0.04,
                inattention: 0.0,
                learning_rate: 1.0,
                least_promise_cost: 0.0,
            },
        }
    }
}
