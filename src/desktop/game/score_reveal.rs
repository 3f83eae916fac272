//! The final score, as far as the ceremony has told it.

use bevy::prelude::*;

use crate::rules::{MAX_TREATS, Score, Seat, Treat};

/// The final scores, as far as the ceremony has shown them.
#[derive(Resource, Default)]
pub struct ScoreReveal {
    pub counting: Option<Treat>,
    /// Whether that treat is flipped one by one, and not raced for all at once.
    pub is_flipping: bool,
    /// In seat order.
    pub lines: Vec<ScoreLine>,
    /// Empty until they are named.
    pub winners: Vec<Seat>,
}

/// One seat's row of the score sheet.
#[derive(Clone, Copy, Default)]
pub struct ScoreLine {
    /// By treat. `None` is not yet counted.
    pub points: [Option<i32>; MAX_TREATS],
    pub ladybugs: u32,
    pub dark_bugs: u32,
}

impl ScoreLine {
    pub fn total(&self) -> i32 {
        self.points.iter().flatten().sum()
    }
}

impl From<Score> for ScoreLine {
    /// With no bug flipped.
    fn from(score: Score) -> Self {
        Self {
            points: std::array::from_fn(|treat| Some(score.points(Treat(treat as u8)))),
            ..default()
        }
    }
}
