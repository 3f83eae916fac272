//! The likes and dislikes that a character adds to what a bot works out, at any level.

use crate::rules::Character;

/// Each but `mischief` is a share of a usual location's worth.
#[derive(Clone, Copy, Default)]
pub struct Temper {
    /// What breaking its word costs it, in place of its care for its name.
    pub honour: Option<f32>,
    /// The chance that, as it sets its die, it would rather break its word than keep it.
    pub mischief: f32,
    /// For a deal.
    pub warmth: f32,
    /// For claiming the richest place, and more if a rival has claimed it already.
    pub swagger: f32,
    /// For keeping quiet, and for a place where it expects no company.
    pub shyness: f32,
    /// For spoiling the pick of whoever has wronged it, and against a deal with them.
    pub spite: f32,
}

/// More than anything on a card can outweigh.
const VOW: f32 = 1e9;

impl Character {
    pub fn temper(self) -> Temper {
        let even = Temper::default();
        match self {
            Self::Hazel => Temper { honour: Some(VOW), ..even },
            Self::Sloe => Temper { mischief: 0.35, ..even },
            Self::Conker => Temper { honour: Some(1.0), swagger: 0.6, warmth: -0.2, ..even },
            Self::Moss => Temper { warmth: 0.4, ..even },
            Self::Bramble => Temper { spite: 0.7, ..even },
            Self::Birch => Temper { shyness: 0.35, ..even },
        }
    }
}
