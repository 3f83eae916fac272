//! The Stash table: what comes of the squirrels that arrive at one location.

use super::{Division, Location, OopsCause, Seat, SeatOrder};

/// The outcome at one location, given the squirrels that came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Nobody,
    EachTakesAll,
    /// A co-op whose sides hold the same, so there is nothing to roll for.
    EvenSides([Seat; 2]),
    RollOff([Seat; 2]),
    /// Chance puts the visitors in order.
    Draw,
    Oops(OopsCause),
}

impl Meeting {
    #[inline]
    pub fn at(location: &Location, visitors: SeatOrder) -> Self {
        let kind = location.kind;
        match (kind.division(), &*visitors) {
            (_, []) => Self::Nobody,
            _ if visitors.len() < kind.least() => Self::Oops(OopsCause::TooFew(kind.least() as u8)),
            (_, [_]) => Self::EachTakesAll,
            _ if kind.room() == 1 => Self::Oops(OopsCause::Collision),
            _ if visitors.len() > kind.room() => Self::Oops(OopsCause::Crowd(kind.room() as u8)),
            _ if location.rewards.is_empty() => Self::EachTakesAll,
            (Division::EachTakesAll, _) => Self::EachTakesAll,
            (Division::Sides, &[a, b]) if location.has_even_sides() => Self::EvenSides([a, b]),
            (Division::Sides | Division::RolledTurns, &[a, b]) => Self::RollOff([a, b]),
            _ => Self::Draw,
        }
    }
}
