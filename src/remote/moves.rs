//! Moves as the protocol spells them, with all numbers counted from 1.

use serde::{Deserialize, Serialize};

use crate::host::{GameUpdate, SeatMove};
use crate::rules::{Awaiting, Remark, Seat, Side, Slot, Spot};

/// One thing that a guest can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub enum Move {
    /// As a last word, it moves.
    Claim {
        location: u8,
    },
    Invite {
        location: u8,
        guest: u8,
    },
    Accept,
    Decline,
    /// As a last word, it withdraws.
    Quiet,
    Insist,
    Pick {
        location: u8,
    },
    /// Sets the die while the talk lasts, and sits out the rest of that.
    EarlyPick {
        location: u8,
    },
    /// Turns a die that is set.
    Change {
        location: u8,
    },
    Take {
        reward: u8,
    },
    Side {
        side: u8,
    },
    Rematch,
}

/// A move, and the turn that it is offered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnMove {
    #[serde(flatten)]
    pub chosen: Move,
    pub turn: u64,
}

/// What tells a move from any earlier or later one that is spelt the same. Its parts are the
/// digits of the protocol's `turn`, which stays within JavaScript's whole numbers.
#[derive(Clone, Copy)]
pub struct Turn {
    pub rematches: u16,
    /// By this seat. It orders the changes to one die.
    pub moves_made: usize,
    pub seat: Seat,
}

const PER_QUESTION: u64 = 100_000;
const PER_GAME: u64 = 100_000 * PER_QUESTION;

impl Turn {
    pub fn stamp(self, chosen: Move, update: &GameUpdate) -> TurnMove {
        // A die is open all through a round, whatever is said meanwhile.
        let question = if chosen.sets_die() { update.public.round } else { update.events.len() };
        let turn = u64::from(self.rematches) * PER_GAME
            + question as u64 * PER_QUESTION
            + self.moves_made as u64 * 10 % PER_QUESTION
            + u64::from(self.seat.0 + 1);
        TurnMove { chosen, turn }
    }

    /// Whether a move was made for the question that is still open.
    pub fn is_current(self, made: TurnMove, update: &GameUpdate) -> bool {
        self.stamp(made.chosen, update).turn / PER_QUESTION == made.turn / PER_QUESTION
    }
}

impl Move {
    pub fn sets_die(self) -> bool {
        matches!(self, Self::Pick { .. } | Self::EarlyPick { .. } | Self::Change { .. })
    }

    /// What it asks of the host. A vote for a rematch asks nothing.
    pub fn seat_move(self, awaiting: Awaiting) -> Option<SeatMove> {
        let from_0 = |number: u8| number.wrapping_sub(1);
        let is_last_word = matches!(awaiting, Awaiting::LastWord { .. });
        Some(match self {
            Self::Claim { location } if is_last_word => {
                SeatMove::Say(Remark::MoveTo(Spot(from_0(location))))
            }
            Self::Claim { location } => SeatMove::Say(Remark::Claim(Spot(from_0(location)))),
            Self::Invite { location, guest } => SeatMove::Say(Remark::Invite {
                invitee: Seat(from_0(guest)),
                spot: Spot(from_0(location)),
            }),
            Self::Accept => SeatMove::Say(Remark::Accept),
            Self::Decline => SeatMove::Say(Remark::Decline),
            Self::Quiet if is_last_word => SeatMove::Say(Remark::Withdraw),
            Self::Quiet => SeatMove::Say(Remark::Quiet),
            Self::Insist => SeatMove::Say(Remark::Insist),
            Self::Pick { location } | Self::EarlyPick { location } | Self::Change { location } => {
                SeatMove::SetDie(Spot(from_0(location)))
            }
            Self::Take { reward } => SeatMove::Take(Slot(from_0(reward))),
            Self::Side { side } => SeatMove::ChooseSide(Side(from_0(side))),
            Self::Rematch => return None,
        })
    }
}

/// All that the rules let a seat do now. `update` is that seat's.
pub fn open_moves(update: &GameUpdate, seat: Seat) -> Vec<Move> {
    let is_asked = update.asked == Some(seat);
    let answers = if is_asked { answers(update, seat) } else { Vec::new() };
    let locations = 1..=update.players.len() as u8;
    let dice: Vec<Move> = match (update.public.awaiting, update.own_die) {
        (Awaiting::LastWord { .. }, _) if is_asked => Vec::new(),
        (awaiting, _) if !awaiting.is_before_reveal() => Vec::new(),
        (_, Some(set)) => {
            let others = locations.filter(|&location| location != set.0 + 1);
            others.map(|location| Move::Change { location }).collect()
        }
        (Awaiting::Picks, None) => locations.map(|location| Move::Pick { location }).collect(),
        (_, None) => locations.map(|location| Move::EarlyPick { location }).collect(),
    };
    [answers, dice].concat()
}

/// To the question that the game asks of this seat alone.
fn answers(update: &GameUpdate, seat: Seat) -> Vec<Move> {
    let locations = || (1..).zip(&update.public.locations);
    let claims = locations().map(|(location, _)| Move::Claim { location });
    match update.public.awaiting {
        Awaiting::Remark { .. } => {
            let with_room = || locations().filter(|(_, location)| location.room() > 1);
            let invitations = update.public.talk.invitees(seat).flat_map(|invitee| {
                with_room()
                    .map(move |(location, _)| Move::Invite { location, guest: invitee.0 + 1 })
            });
            claims.chain(invitations).chain([Move::Quiet]).collect()
        }
        Awaiting::Answer(_) => vec![Move::Accept, Move::Decline],
        Awaiting::LastWord { spot, .. } => {
            let moves = claims.filter(|&claim| claim != Move::Claim { location: spot.0 + 1 });
            [Move::Insist].into_iter().chain(moves).chain([Move::Quiet]).collect()
        }
        Awaiting::Take { left, .. } => {
            left.iter().map(|slot| Move::Take { reward: slot.0 + 1 }).collect()
        }
        Awaiting::Side { .. } => vec![Move::Side { side: 1 }, Move::Side { side: 2 }],
        _ => Vec::new(),
    }
}
