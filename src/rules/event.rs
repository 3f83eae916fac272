//! What a command made happen, in the order that a table should show it.

use serde::Serialize;

use super::{Payment, Remark, Seat, SeatOrder, Source, Spot};

/// The reason why a squirrel got an Oops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OopsCause {
    /// Two or more at a single.
    Collision,
    /// More than this many, at any other location.
    Crowd(u8),
    /// Fewer than this many, at a co-op or a team's location.
    TooFew(u8),
}

impl OopsCause {
    pub fn is_too_few(self) -> bool {
        matches!(self, Self::TooFew(_))
    }
}

/// One thing that a command made happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Event {
    Said {
        seat: Seat,
        remark: Remark,
    },
    /// A die is shown. Every seat's comes at once, at the round's last pick.
    Revealed {
        seat: Seat,
        spot: Spot,
    },
    /// After the dice, for each seat that said it would go to `spot`.
    PromiseTested {
        seat: Seat,
        spot: Spot,
        kept: bool,
    },
    Oops {
        seat: Seat,
        spot: Spot,
        cause: OopsCause,
    },
    Paid(Payment),
    Rolled {
        spot: Spot,
        pair: [Seat; 2],
        dice: [u8; 2],
    },
    /// Chance has put a shared location's visitors in the order in which they take.
    Drawn {
        spot: Spot,
        order: SeatOrder,
    },
    RoundEnded,
    Flipped {
        seat: Seat,
        ladybugs: u32,
        dark: u32,
    },
}

impl Event {
    /// Whether it is part of the event with which a branch begins.
    pub fn opens_branch(&self) -> bool {
        matches!(self, Self::Paid(Payment { source: Source::Everyone, .. }))
    }

    /// The spot whose visitors it is the doing of, for an Oops and for a payment.
    pub fn outcome_at(&self) -> Option<Spot> {
        match *self {
            Self::Paid(Payment { source: Source::Location(spot, _), .. })
            | Self::Paid(Payment { source: Source::OnOops(spot), .. })
            | Self::Oops { spot, .. } => Some(spot),
            _ => None,
        }
    }
}

/// How often a seat has given its word, and kept it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Promises {
    pub made: u32,
    pub kept: u32,
}

impl Promises {
    /// Whether at least half were broken.
    pub fn is_poor(self) -> bool {
        self.made > 0 && 2 * self.kept <= self.made
    }

    pub fn of(owner: Seat, events: &[Event]) -> Self {
        events.iter().fold(Self::default(), |count, event| match *event {
            Event::PromiseTested { seat, kept, .. } if seat == owner => {
                Self { made: count.made + 1, kept: count.kept + u32::from(kept) }
            }
            _ => count,
        })
    }
}
