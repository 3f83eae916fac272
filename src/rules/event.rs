//! What a command made happen, in the order that a table should show it.

use serde::Serialize;

use super::{Remark, Reward, Seat, Slot, Spot};

/// The reason why a squirrel got an Oops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OopsCause {
    /// Two or more at a single.
    Collision,
    /// Three or more at a double or a co-op.
    Crowd,
    /// Alone at a co-op.
    NoPartner,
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
    Gained {
        seat: Seat,
        spot: Spot,
        slot: Slot,
        reward: Reward,
    },
    Rolled {
        spot: Spot,
        pair: [Seat; 2],
        dice: [u8; 2],
    },
    RoundEnded,
    Flipped {
        seat: Seat,
        ladybugs: u32,
        dark: u32,
    },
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
