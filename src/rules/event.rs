//! What a command made happen, in the order that a table should show it.

use super::{Reward, Seat, Slot, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OopsCause {
    /// Two or more at a single.
    Collision,
    /// Three or more at a double or a co-op.
    Crowd,
    /// Alone at a co-op.
    NoPartner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A die is shown. Every seat's comes at once, at the round's last pick.
    Revealed {
        seat: Seat,
        spot: Spot,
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
