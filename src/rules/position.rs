//! Small types for places. They count from 0 inside, and print as people count, from 1.

use serde::Serialize;

use std::fmt;
use std::ops::{Deref, DerefMut, RangeInclusive};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Slots(u8);

impl Slots {
    pub fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn only(slot: Slot) -> Self {
        Self(1 << slot.0)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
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
        set_bits(self.0).map(Slot)
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub fn set_bits(mut bits: u8) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Some of a table's seats, in an order. Unlike a `Vec`, it can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SeatOrder {
    seats: [Seat; MAX_SEATS],
    count: u8,
}

impl SeatOrder {
    /// With the first seat moved to the end.
    pub fn rotated(mut self) -> Self {
        self.rotate_left(1);
        self
    }

    pub fn sorted(mut self) -> Self {
        self.sort_unstable();
        self
    }
}

impl FromIterator<Seat> for SeatOrder {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let mut order = Self { seats: [Seat(0); MAX_SEATS], count: 0 };
        for (place, seat) in order.seats.iter_mut().zip(seats) {
            *place = seat;
            order.count += 1;
        }
        order
    }
}

impl Deref for SeatOrder {
    type Target = [Seat];

    #[inline]
    fn deref(&self) -> &[Seat] {
        &self.seats[..self.count.into()]
    }
}

impl DerefMut for SeatOrder {
    fn deref_mut(&mut self) -> &mut [Seat] {
        &mut self.seats[..self.count.into()]
    }
}
