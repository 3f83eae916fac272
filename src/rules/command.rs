//! What can be asked of a game, what it waits for, and why it may refuse.

use std::fmt;

use super::{Seat, Side, Slot, Slots, Spot};

/// One entry of a game's log: a choice, or the outcome of chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pick {
        seat: Seat,
        spot: Spot,
    },
    /// The lower seat's die comes first.
    Roll {
        spot: Spot,
        dice: [u8; 2],
    },
    Take {
        seat: Seat,
        slot: Slot,
    },
    Side {
        seat: Seat,
        side: Side,
    },
    Flip {
        seat: Seat,
        ladybugs: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Picks,
    Roll {
        spot: Spot,
        pair: [Seat; 2],
        attempt: u32,
    },
    Take {
        spot: Spot,
        seat: Seat,
        partner: Seat,
        left: Slots,
    },
    Side {
        spot: Spot,
        seat: Seat,
        partner: Seat,
    },
    Flip {
        seat: Seat,
    },
    /// The game is over.
    Nothing,
}

impl fmt::Display for Awaiting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Picks => write!(f, "every seat to pick a location"),
            Self::Roll { spot, .. } => write!(f, "a roll at location {spot}"),
            Self::Take { spot, seat, .. } => {
                write!(f, "seat {seat} to take a reward at location {spot}")
            }
            Self::Side { spot, seat, .. } => {
                write!(f, "seat {seat} to choose a side at location {spot}")
            }
            Self::Flip { seat } => write!(f, "seat {seat} to flip its bugs"),
            Self::Nothing => write!(f, "nothing"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is already over")]
    GameOver,
    #[error("the game is waiting for {0}")]
    OutOfTurn(Awaiting),
    #[error("there is no seat {0} at this table")]
    NoSuchSeat(Seat),
    #[error("location {0} is not in play")]
    NoSuchSpot(Spot),
    #[error("seat {0} has already picked on this branch")]
    AlreadyPicked(Seat),
    #[error("a die shows 1 to 6, not {0}")]
    NoSuchFace(u8),
    #[error("reward {0} is not there to take")]
    RewardGone(Slot),
    #[error("a co-op has sides 1 and 2, not {0}")]
    NoSuchSide(Side),
    #[error("{ladybugs} ladybugs cannot come from {bugs} bugs")]
    TooManyLadybugs { ladybugs: u32, bugs: u32 },
}
