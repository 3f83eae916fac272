//! What can be asked of a game, what it waits for, and why it may refuse.

use serde::Serialize;

use std::fmt;

use super::{Dispute, Invitation, Remark, Seat, SeatOrder, Side, Slot, Slots, Spot};

/// One entry of a game's log: a choice, or the outcome of chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Say {
        seat: Seat,
        remark: Remark,
    },
    Pick {
        seat: Seat,
        spot: Spot,
    },
    /// The lower seat's die comes first.
    Roll {
        spot: Spot,
        dice: [u8; 2],
    },
    /// The seats at a shared location, in the order in which they take.
    Draw {
        spot: Spot,
        order: SeatOrder,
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

/// The command that a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Awaiting {
    /// A claim, an invitation or a silence.
    Remark {
        seat: Seat,
    },
    Answer(Invitation),
    /// Standing firm at `spot`, moving from it, or withdrawing.
    LastWord {
        seat: Seat,
        spot: Spot,
        dispute: Dispute,
    },
    Picks,
    Roll {
        spot: Spot,
        pair: [Seat; 2],
        attempt: u32,
    },
    Draw {
        spot: Spot,
        visitors: SeatOrder,
    },
    Take {
        spot: Spot,
        seat: Seat,
        /// All who share, in the order in which they take from now on. `seat` is the first.
        order: SeatOrder,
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

impl Awaiting {
    /// Who speaks next, while the talk lasts.
    pub fn speaker(self) -> Option<Seat> {
        match self {
            Self::Remark { seat } | Self::LastWord { seat, .. } => Some(seat),
            Self::Answer(invitation) => Some(invitation.invitee),
            _ => None,
        }
    }

    /// The one seat whose choice it is, in the talk or in a share.
    pub fn chooser(self) -> Option<Seat> {
        match self {
            Self::Take { seat, .. } | Self::Side { seat, .. } => Some(seat),
            _ => self.speaker(),
        }
    }

    /// Whether this round's dice are yet to be shown.
    pub fn is_before_reveal(self) -> bool {
        self == Self::Picks || self.speaker().is_some()
    }
}

impl fmt::Display for Awaiting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Remark { seat } => write!(f, "seat {seat} to claim, invite or keep quiet"),
            Self::Answer(Invitation { inviter, invitee, .. }) => {
                write!(f, "seat {invitee} to answer the invitation of seat {inviter}")
            }
            Self::LastWord { seat, .. } => write!(f, "seat {seat} to insist, move or withdraw"),
            Self::Picks => write!(f, "every seat to pick a location"),
            Self::Roll { spot, .. } => write!(f, "a roll at location {spot}"),
            Self::Draw { spot, .. } => write!(f, "a draw at location {spot}"),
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

/// The reason why the rules forbid a command.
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
    #[error("this game is played without table talk")]
    TalkIsOff,
    #[error("this branch's event forbids table talk")]
    NoTalkHere,
    #[error("seat {0} cannot invite itself")]
    InvitesItself(Seat),
    #[error("seat {0} already has a deal on this branch")]
    HasDeal(Seat),
    #[error("seat {0} has already made an invitation on this branch")]
    SecondInvitation(Seat),
    #[error("location {0} is a single, with no room for a guest")]
    NoRoom(Spot),
    #[error("location {0} is the one that was named, so this is no move")]
    AlreadyNamed(Spot),
    #[error("seat {0} has already picked on this branch")]
    AlreadyPicked(Seat),
    #[error("a die shows 1 to 6, not {0}")]
    NoSuchFace(u8),
    #[error("the order must name each seat at location {0} once")]
    NotTheVisitors(Spot),
    #[error("reward {0} is not there to take")]
    RewardGone(Slot),
    #[error("a co-op has sides 1 and 2, not {0}")]
    NoSuchSide(Side),
    #[error("{ladybugs} ladybugs cannot come from {bugs} bugs")]
    TooManyLadybugs { ladybugs: u32, bugs: u32 },
}
