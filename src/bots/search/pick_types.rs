//! The types of player that a bot looks out for, by how they choose where to go.

use super::branch::BranchInfo;
use crate::bots::odds::{Row, best, normalised, row};
use crate::rules::{LocationKind, Spot};

/// A way of picking that takes no notice of rivals.
#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    Careless,
    Tempted,
    /// Tempted, and much more so by the richest spots.
    Eager,
    Richest,
    SecondRichest,
    Poorest,
    /// The richest that needs no partner.
    Loner,
    RichestSingle,
    RichestDouble,
    RichestCoop,
    /// Sets the same number as last time.
    Repeating,
}

/// Each habit, with the chance that a stranger has it.
pub const HABITS: [(Habit, f32); 11] = [
    (Habit::Careless, 0.04),
    (Habit::Tempted, 0.06),
    (Habit::Eager, 0.04),
    (Habit::Richest, 0.01),
    (Habit::SecondRichest, 0.005),
    (Habit::Poorest, 0.005),
    (Habit::Loner, 0.01),
    (Habit::RichestSingle, 0.005),
    (Habit::RichestDouble, 0.005),
    (Habit::RichestCoop, 0.005),
    (Habit::Repeating, 0.005),
];

/// The share of its picks that any type of player makes at random.
const NOISE: f32 = 0.06;

impl Habit {
    pub fn odds(self, branch: &BranchInfo, last_pick: Option<Spot>) -> Row {
        let seats = branch.seats;
        let worths = normalised(branch.worths);
        let only = |is_liked: &dyn Fn(usize) -> bool| {
            peak(row(seats, |spot| worths[spot] * if is_liked(spot) { 1.0 } else { 0.05 }))
        };
        with_noise(
            seats,
            match (self, last_pick) {
                (Self::Tempted, _) => worths,
                (Self::Eager, _) => worths.map(|worth| worth * worth * worth),
                (Self::Richest, _) => peak(worths),
                (Self::SecondRichest, _) => {
                    let richest = best(&worths);
                    let second =
                        best(&row(seats, |spot| worths[spot] * f32::from(spot != richest)));
                    let ratio = |spot: usize| worths[spot] / worths[second];
                    peak(row(seats, |spot| ratio(spot).min(1.0 / ratio(spot))))
                }
                (Self::Poorest, _) => peak(row(seats, |spot| 1.0 / worths[spot])),
                (Self::Loner, _) => only(&|spot| !branch.needs_company(spot)),
                (Self::RichestSingle, _) => {
                    only(&|spot| branch.kinds[spot] == LocationKind::Single)
                }
                (Self::RichestDouble, _) => {
                    only(&|spot| branch.kinds[spot] == LocationKind::Double)
                }
                (Self::RichestCoop, _) => only(&|spot| branch.needs_company(spot)),
                (Self::Repeating, Some(last)) => row(seats, |spot| f32::from(spot == last.index())),
                (Self::Careless | Self::Repeating, _) => row(seats, |_| 1.0),
            },
        )
    }
}

/// Odds in proportion to `weights`, but for a few picks at random.
pub fn with_noise(seats: usize, weights: Row) -> Row {
    let odds = normalised(weights);
    row(seats, |spot| (1.0 - NOISE) * odds[spot] + NOISE / seats as f32)
}

/// Most of the weight on the highest, and not all, since a rival's idea of worth is not quite ours.
fn peak(weights: Row) -> Row {
    let squared = |weights: Row| weights.map(|weight| weight * weight);
    squared(squared(squared(normalised(weights))))
}
