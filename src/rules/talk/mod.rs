//! Table talk: who speaks next, and who has given their word. None of it binds.

pub mod gesture;
mod last_word;

use serde::Serialize;

pub use self::last_word::Dispute;
use self::last_word::LastWords;
use super::{Awaiting, Location, MAX_SEATS, Refusal, Seat, Setup, Spot};

/// One thing that a seat says in the table talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Remark {
    Claim(Spot),
    Invite {
        invitee: Seat,
        spot: Spot,
    },
    Accept,
    Decline,
    Quiet,
    /// As a last word: it stands by the spot that it named.
    Insist,
    /// As a last word: it names another spot instead.
    MoveTo(Spot),
    /// As a last word: it takes back its promise, and makes no other.
    Withdraw,
}

impl Remark {
    /// The spot that it names, if it names one itself.
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Claim(spot) | Self::Invite { spot, .. } | Self::MoveTo(spot) => Some(spot),
            _ => None,
        }
    }

    pub fn is_last_word(self) -> bool {
        matches!(self, Self::Insist | Self::MoveTo(_) | Self::Withdraw)
    }
}

/// A seat's promise of where it will go: a claim, or a deal with a partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Promise {
    pub spot: Spot,
    pub partner: Option<Seat>,
}

/// One seat's offer to meet another at a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Invitation {
    pub inviter: Seat,
    pub invitee: Seat,
    pub spot: Spot,
}

/// One round's talk. Each seat has a turn, which a deal uses up for both partners. An invitation
/// is answered at once, and an inviter who is turned down may still claim a location. Then
/// each seat that is in a [`Dispute`] has a last word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Talk {
    is_on: bool,
    seats: u8,
    speaker: Seat,
    /// Including the speaker's own turn.
    turns_left: u8,
    promises: [Option<Promise>; MAX_SEATS],
    /// By seat: how many remarks had been made when it gave its promise.
    promised_at: [u8; MAX_SEATS],
    unanswered: Option<Invitation>,
    /// By inviter: the invitation that was turned down.
    declined: [Option<Invitation>; MAX_SEATS],
    remarks: u8,
    /// `None` in a game that is played without them.
    last_words: Option<LastWords>,
}

impl Talk {
    /// The first to speak moves on by one seat each round. With talk off, nobody has a turn.
    pub fn new(setup: &Setup, round: usize) -> Self {
        let is_on = setup.has_talk_on(round);
        Self {
            is_on,
            seats: setup.seats as u8,
            speaker: Seat((round % setup.seats) as u8),
            turns_left: if is_on { setup.seats as u8 } else { 0 },
            promises: [None; MAX_SEATS],
            promised_at: [0; MAX_SEATS],
            unanswered: None,
            declined: [None; MAX_SEATS],
            remarks: 0,
            last_words: (is_on && setup.last_word).then(|| LastWords::new(setup, round)),
        }
    }

    /// Whether anyone may speak on this branch.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn promise(&self, seat: Seat) -> Option<Promise> {
        self.promises[seat.index()]
    }

    pub fn has_deal(&self, seat: Seat) -> bool {
        self.promise(seat).is_some_and(|promise| promise.partner.is_some())
    }

    pub fn declined_by(&self, inviter: Seat) -> Option<Seat> {
        self.declined[inviter.index()].map(|invitation| invitation.invitee)
    }

    /// The invitations that a seat has turned down.
    pub fn refusals(&self, invitee: Seat) -> impl Iterator<Item = Invitation> {
        self.declined.iter().flatten().copied().filter(move |offer| offer.invitee == invitee)
    }

    /// Whether a seat may still speak unasked.
    pub fn has_turn_left(&self, seat: Seat) -> bool {
        let wait = (seat.0 + self.seats - self.speaker.0) % self.seats;
        wait < self.turns_left && !self.has_deal(seat)
    }

    /// The seats that have said they will go to a location.
    pub fn bound_for(&self, spot: Spot) -> impl Iterator<Item = Seat> {
        self.seats()
            .filter(move |&seat| self.promise(seat).is_some_and(|promise| promise.spot == spot))
    }

    /// How many of a seat's rivals have said they will go to a location.
    pub fn rivals_bound_for(&self, spot: Spot, seat: Seat) -> usize {
        self.bound_for(spot).filter(|&other| other != seat).count()
    }

    /// How many rivals had named a seat's spot before it did.
    pub fn promises_before(&self, seat: Seat) -> usize {
        let Some(promise) = self.promise(seat) else { return 0 };
        let is_earlier =
            |rival: &Seat| self.promised_at[rival.index()] < self.promised_at[seat.index()];
        self.bound_for(promise.spot).filter(is_earlier).count()
    }

    /// How many remarks have been made, silences too.
    pub fn remarks(&self) -> usize {
        self.remarks.into()
    }

    /// Whom `inviter` may invite.
    pub fn invitees(&self, inviter: Seat) -> impl Iterator<Item = Seat> {
        let may_invite = self.declined_by(inviter).is_none();
        self.seats()
            .filter(move |&invitee| may_invite && invitee != inviter && !self.has_deal(invitee))
    }

    pub(super) fn awaiting(&self) -> Awaiting {
        match self.unanswered {
            Some(invitation) => Awaiting::Answer(invitation),
            None if self.turns_left > 0 => Awaiting::Remark { seat: self.speaker },
            None => self.next_last_word().unwrap_or(Awaiting::Picks),
        }
    }

    pub(super) fn check<'a>(
        &self,
        seat: Seat,
        remark: Remark,
        location: impl Fn(Spot) -> &'a Location,
    ) -> Result<(), Refusal> {
        let awaiting = self.awaiting();
        let is_due = match remark {
            Remark::Accept | Remark::Decline => matches!(awaiting, Awaiting::Answer(_)),
            _ if remark.is_last_word() => matches!(awaiting, Awaiting::LastWord { .. }),
            _ => matches!(awaiting, Awaiting::Remark { .. }),
        };
        if awaiting.speaker() != Some(seat) || !is_due {
            return Err(Refusal::OutOfTurn(awaiting));
        }
        if let Some(spot) = remark.spot().filter(|spot| spot.0 >= self.seats) {
            return Err(Refusal::NoSuchSpot(spot));
        }
        match remark {
            Remark::MoveTo(spot) if self.bound_for(spot).any(|other| other == seat) => {
                Err(Refusal::AlreadyNamed(spot))
            }
            Remark::Invite { invitee, spot } => match invitee {
                _ if invitee.0 >= self.seats => Err(Refusal::NoSuchSeat(invitee)),
                _ if invitee == seat => Err(Refusal::InvitesItself(seat)),
                _ if self.has_deal(invitee) => Err(Refusal::HasDeal(invitee)),
                _ if self.declined_by(seat).is_some() => Err(Refusal::SecondInvitation(seat)),
                _ if location(spot).room() < 2 => Err(Refusal::NoRoom(spot)),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// The talk once the seat that it waits for has made a remark that the rules allow.
    pub fn after(mut self, remark: Remark) -> Self {
        self.remarks += 1;
        if remark.is_last_word() {
            return self.after_last_word(remark);
        }
        let inviter = self.speaker;
        match (remark, self.unanswered.take()) {
            (Remark::Invite { invitee, spot }, _) => {
                self.unanswered = Some(Invitation { inviter, invitee, spot });
                return self;
            }
            (Remark::Decline, invitation) => {
                self.declined[inviter.index()] = invitation;
                return self;
            }
            (Remark::Accept, Some(Invitation { invitee, spot, .. })) => {
                self.give_promise(inviter, Promise { spot, partner: Some(invitee) });
                self.give_promise(invitee, Promise { spot, partner: Some(inviter) });
            }
            (Remark::Claim(spot), _) => self = self.supposing_claim(inviter, spot),
            _ => {}
        }
        loop {
            self.turns_left -= 1;
            self.speaker = Seat((self.speaker.0 + 1) % self.seats);
            if self.turns_left == 0 || !self.has_deal(self.speaker) {
                return self;
            }
        }
    }

    /// The same talk with one more claim, made out of turn.
    pub fn supposing_claim(mut self, seat: Seat, spot: Spot) -> Self {
        self.give_promise(seat, Promise { spot, partner: None });
        self
    }

    fn give_promise(&mut self, seat: Seat, promise: Promise) {
        self.promises[seat.index()] = Some(promise);
        self.promised_at[seat.index()] = self.remarks;
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.seats.into())
    }
}
