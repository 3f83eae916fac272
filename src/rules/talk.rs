//! Table talk: who speaks next, and who has given their word. None of it binds.

use serde::Serialize;

use super::{Awaiting, Location, MAX_SEATS, Refusal, Seat, Setup, Spot};

/// One thing that a seat says in the table talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Remark {
    Claim(Spot),
    Invite { guest: Seat, spot: Spot },
    Accept,
    Decline,
    Quiet,
}

/// A seat's promise of where it will go: a claim, or a deal with a partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Word {
    pub spot: Spot,
    pub partner: Option<Seat>,
}

/// One seat's offer to meet another at a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Invitation {
    pub host: Seat,
    pub guest: Seat,
    pub spot: Spot,
}

/// One round's talk. Each seat has a turn, which a deal uses up for both partners. An invitation
/// is answered at once, and a host who is turned down may still claim a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Talk {
    seats: u8,
    speaker: Seat,
    /// Including the speaker's own turn.
    turns_left: u8,
    words: [Option<Word>; MAX_SEATS],
    unanswered: Option<Invitation>,
    /// By host: the guest who said no.
    declined_by: [Option<Seat>; MAX_SEATS],
    remarks: u8,
}

impl Talk {
    /// The first to speak moves on by one seat each round. With talk off, nobody has a turn.
    pub(super) fn new(setup: &Setup, round: usize) -> Self {
        Self {
            seats: setup.seats as u8,
            speaker: Seat((round % setup.seats) as u8),
            turns_left: if setup.talk { setup.seats as u8 } else { 0 },
            words: [None; MAX_SEATS],
            unanswered: None,
            declined_by: [None; MAX_SEATS],
            remarks: 0,
        }
    }

    pub fn word(&self, seat: Seat) -> Option<Word> {
        self.words[seat.index()]
    }

    pub fn has_deal(&self, seat: Seat) -> bool {
        self.word(seat).is_some_and(|word| word.partner.is_some())
    }

    pub fn declined_by(&self, host: Seat) -> Option<Seat> {
        self.declined_by[host.index()]
    }

    /// Whether a seat may still speak unasked.
    pub fn has_turn_left(&self, seat: Seat) -> bool {
        let wait = (seat.0 + self.seats - self.speaker.0) % self.seats;
        wait < self.turns_left && !self.has_deal(seat)
    }

    /// The seats that have said they will go to a location.
    pub fn bound_for(&self, spot: Spot) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| self.word(seat).is_some_and(|word| word.spot == spot))
    }

    /// How many remarks have been made, silences too.
    pub fn remarks(&self) -> usize {
        self.remarks.into()
    }

    /// Whom `host` may invite.
    pub fn guests(&self, host: Seat) -> impl Iterator<Item = Seat> {
        let may_invite = self.declined_by(host).is_none();
        self.seats().filter(move |&guest| may_invite && guest != host && !self.has_deal(guest))
    }

    pub(super) fn awaiting(&self) -> Awaiting {
        match self.unanswered {
            Some(invitation) => Awaiting::Answer(invitation),
            None if self.turns_left > 0 => Awaiting::Remark { seat: self.speaker },
            None => Awaiting::Picks,
        }
    }

    pub(super) fn check<'a>(
        &self,
        seat: Seat,
        remark: Remark,
        location: impl Fn(Spot) -> &'a Location,
    ) -> Result<(), Refusal> {
        let is_answer = matches!(remark, Remark::Accept | Remark::Decline);
        let awaiting = self.awaiting();
        if awaiting.speaker() != Some(seat) || is_answer != self.unanswered.is_some() {
            return Err(Refusal::OutOfTurn(awaiting));
        }
        match remark {
            Remark::Claim(spot) | Remark::Invite { spot, .. } if spot.0 >= self.seats => {
                Err(Refusal::NoSuchSpot(spot))
            }
            Remark::Invite { guest, spot } => match guest {
                _ if guest.0 >= self.seats => Err(Refusal::NoSuchSeat(guest)),
                _ if guest == seat => Err(Refusal::InvitesItself(seat)),
                _ if self.has_deal(guest) => Err(Refusal::HasDeal(guest)),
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
        let host = self.speaker;
        match (remark, self.unanswered.take()) {
            (Remark::Invite { guest, spot }, _) => {
                self.unanswered = Some(Invitation { host, guest, spot });
                return self;
            }
            (Remark::Decline, Some(Invitation { guest, .. })) => {
                self.declined_by[host.index()] = Some(guest);
                return self;
            }
            (Remark::Accept, Some(Invitation { guest, spot, .. })) => {
                self.words[host.index()] = Some(Word { spot, partner: Some(guest) });
                self.words[guest.index()] = Some(Word { spot, partner: Some(host) });
            }
            (Remark::Claim(spot), _) => self = self.supposing_claim(host, spot),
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
        self.words[seat.index()] = Some(Word { spot, partner: None });
        self
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.seats.into())
    }
}
