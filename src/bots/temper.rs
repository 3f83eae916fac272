//! The likes and dislikes that a character adds to what a bot works out, at any level.

use crate::rules::Character;

/// A character's likes and dislikes. All but `bluff_chance` are shares of a usual location's worth.
#[derive(Clone, Copy, Default)]
pub struct Temper {
    /// What breaking its word costs it, in place of its care for its reputation.
    pub promise_cost: Option<f32>,
    /// The chance that, as it sets its die, it would rather break its word than keep it.
    pub bluff_chance: f32,
    /// Its liking for a deal.
    pub deal_bonus: f32,
    /// Its liking for claiming the richest location that needs no partner.
    pub claim_bonus: f32,
    /// Its liking for keeping quiet, and for a location where it expects no company.
    pub shyness: f32,
    /// Its liking for spoiling the pick of whoever wronged it, and its dislike of a deal with them.
    pub spite: f32,
}

/// More than anything on a card can outweigh.
const UNBREAKABLE: f32 = 1e9;

impl Character {
    pub fn temper(self) -> Temper {
        let even = Temper::default();
        match self {
            Self::Hazel => Temper { promise_cost: Some(UNBREAKABLE), ..even },
            Self::Sloe => Temper { bluff_chance: 0.35, ..even },
            Self::Conker => {
                Temper { promise_cost: Some(1.0), claim_bonus: 0.6, deal_bonus: -0.2, ..even }
            }
            Self::Moss => Temper { deal_bonus: 0.7, ..even },
            Self::Bramble => Temper { spite: 1.2, ..even },
            Self::Birch => Temper { shyness: 0.35, ..even },
        }
    }
}
