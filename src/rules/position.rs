//! Small types for places. They count from 0 inside, and print as people count, from 1.

use serde::Serialize;

use std::fmt;
use std::ops::RangeInclusive;

pub const MAX_SEATS: usize = 6;
pub const SEAT_COUNTS: RangeInclusive<usize> = 3..=MAX_SEATS;

macro_rules! positions {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $name(pub u8);

        impl $name {
            pub fn index(self) -> usize {
                usize::from(self.0)
            }

            /// The first `count` of them, in order.
            pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
                (0..=u8::MAX).take(count).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                (self.index() + 1).fmt(f)
            }
        }
    )*};
}

positions! {
    /// A player's place at the table.
    Seat,
    /// A location's place on its branch: the number that a die is set to.
    Spot,
    /// A reward's place in its location. A co-op's run through its first side, then its second.
    Slot,
    /// One half of a co-op.
    Side,
}

/// A set of one location's rewards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Slots(u8);

impl Slots {
    pub fn all(count: usize) -> Self {
        Self(Slot::first(count).fold(0, |bits, slot| bits | 1 << slot.0))
    }

    pub fn contains(self, slot: Slot) -> bool {
        self.0.checked_shr(slot.0.into()).unwrap_or(0) & 1 == 1
    }

    pub fn without(self, slot: Slot) -> Self {
        Self(self.0 & !(1 << slot.0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::first(u8::BITS as usize).filter(move |&slot| self.contains(slot))
    }
}
