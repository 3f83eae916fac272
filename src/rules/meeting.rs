//! The Stash table: what comes of the squirrels that arrive at one location.

use super::{Location, LocationKind, OopsCause, Seat, Side};

/// The outcome at one location, given the squirrels that came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Nobody,
    TakesAll(Seat),
    /// A co-op whose sides hold the same, so there is nothing to roll for.
    EvenSides([Seat; 2]),
    RollOff([Seat; 2]),
    Oops(OopsCause),
}

impl Meeting {
    pub fn at(location: &Location, mut visitors: impl Iterator<Item = Seat>) -> Self {
        use LocationKind::{Coop, Single};
        let even_sides = || location.side_total(Side(0)) == location.side_total(Side(1));
        match (location.kind, [visitors.next(), visitors.next(), visitors.next()]) {
            (_, [None, ..]) => Self::Nobody,
            (Coop { .. }, [Some(_), None, _]) => Self::Oops(OopsCause::NoPartner),
            (_, [Some(seat), None, _]) => Self::TakesAll(seat),
            (Single, _) => Self::Oops(OopsCause::Collision),
            (_, [_, _, Some(_)]) => Self::Oops(OopsCause::Crowd),
            (Coop { .. }, [Some(a), Some(b), None]) if even_sides() => Self::EvenSides([a, b]),
            (_, [Some(a), Some(b), None]) => Self::RollOff([a, b]),
        }
    }
}
