//! How well a bot plays. The three levels share one method, and differ in effort and in care.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

/// Effort is counted, never timed, so that a seed gives one game on any machine.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Steps towards the round's equilibrium.
    pub iterations: u32,
    /// How many guests it weighs for each location.
    pub guests: usize,
    /// About how many sets of rivals' dice it plays out. With none, it goes by its stakes alone.
    pub profiles: u32,
    /// Whether it looks for a long shot when none of those would let it win.
    pub seeks_miracles: bool,
    /// How much worse an option may be and still get a third of the best one's odds, as a share of
    /// a usual location's worth.
    pub softness: f32,
    /// The chance that it misses what a rival has said.
    pub inattention: f32,
    /// How much it makes of a rival's past picks, from 0 to 1.
    pub study: f32,
    /// The least that breaking its word costs it, as a share of a usual location's worth.
    pub scruple: f32,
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
                guests: 2,
                profiles: 0,
                seeks_miracles: false,
                softness: 0.4,
                inattention: 0.4,
                study: 0.3,
                scruple: 0.8,
            },
            Self::Normal => Skill {
                iterations: 2,
                guests: 2,
                profiles: 7,
                seeks_miracles: false,
                softness: 0.2,
                inattention: 0.0,
                study: 0.5,
                scruple: 0.4,
            },
            Self::Expert => Skill {
                iterations: 16,
                guests: 5,
                profiles: 600,
                seeks_miracles: true,
                softness: 0.04,
                inattention: 0.0,
                study: 1.0,
                scruple: 0.0,
            },
        }
    }
}
