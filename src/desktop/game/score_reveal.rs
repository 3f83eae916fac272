//! The final score, as far as the ceremony has told it.

use bevy::prelude::*;

use crate::rules::{Category, Score, Seat};

/// The final scores, as far as the ceremony has shown them.
#[derive(Resource, Default)]
pub struct ScoreReveal {
    /// The one being counted.
    pub category: Option<Category>,
    /// In seat order.
    pub lines: Vec<ScoreLine>,
    /// Empty until they are named.
    pub winners: Vec<Seat>,
}

/// One seat's row of the score sheet.
#[derive(Clone, Copy, Default)]
pub struct ScoreLine {
    /// By category. `None` is not yet counted.
    pub points: [Option<u32>; Category::ALL.len()],
    pub ladybugs: u32,
    pub dark_bugs: u32,
}

impl ScoreLine {
    pub fn total(&self) -> u32 {
        self.points.iter().flatten().sum()
    }
}

impl From<Score> for ScoreLine {
    /// With no bug flipped.
    fn from(score: Score) -> Self {
        Self { points: Category::ALL.map(|category| Some(score.points(category))), ..default() }
    }
}
