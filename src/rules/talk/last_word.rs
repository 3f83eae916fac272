//! The last word: one more turn for each seat whose promise cannot work as things stand.
//!
//! Seats are asked in the order in which they spoke, and none twice, so the talk always ends.

use serde::Serialize;

use super::{Promise, Remark, Talk};
use crate::rules::{Awaiting, MAX_SEATS, Seat, Setup, Spot};

/// The reason why a seat gets a last word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Dispute {
    /// More seats have named its spot than there is room for.
    Overbooked,
    /// Fewer seats have named its spot than it needs.
    TooFew,
    /// This seat had a deal with it, and has moved or withdrawn.
    PartnerLeft(Seat),
}

/// The state of one round's last words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct LastWords {
    first_speaker: Seat,
    /// By spot.
    room: [u8; MAX_SEATS],
    least: [u8; MAX_SEATS],
    /// By seat.
    said: [Option<Remark>; MAX_SEATS],
    left_by: [Option<Seat>; MAX_SEATS],
}

impl LastWords {
    pub(super) fn new(setup: &Setup, round: usize) -> Self {
        let mut last_words = Self {
            first_speaker: Seat((round % setup.seats) as u8),
            room: [0; MAX_SEATS],
            least: [0; MAX_SEATS],
            said: [None; MAX_SEATS],
            left_by: [None; MAX_SEATS],
        };
        for (spot, location) in setup.locations(round).enumerate() {
            last_words.room[spot] = location.room() as u8;
            last_words.least[spot] = location.kind.least() as u8;
        }
        last_words
    }
}

impl Talk {
    /// What a seat said as its last word, if it has had one.
    pub fn last_word(&self, seat: Seat) -> Option<Remark> {
        self.last_words?.said[seat.index()]
    }

    /// Why a seat will get a last word, if nothing changes before its turn.
    pub fn dispute(&self, seat: Seat) -> Option<Dispute> {
        let last_words = self.last_words.as_ref()?;
        let spot = self.promise(seat)?.spot;
        let named_by = self.bound_for(spot).count();
        match last_words.left_by[seat.index()] {
            _ if last_words.said[seat.index()].is_some() => None,
            Some(partner) => Some(Dispute::PartnerLeft(partner)),
            _ if named_by > last_words.room[spot.index()].into() => Some(Dispute::Overbooked),
            _ if named_by < last_words.least[spot.index()].into() => Some(Dispute::TooFew),
            _ => None,
        }
    }

    /// All that a seat may say as its last word.
    pub fn last_word_options(&self, seat: Seat) -> impl Iterator<Item = Remark> + use<> {
        let named = self.promise(seat).map(|promise| promise.spot);
        let others = Spot::first(self.seats.into()).filter(move |&spot| Some(spot) != named);
        [Remark::Insist, Remark::Withdraw].into_iter().chain(others.map(Remark::MoveTo))
    }

    pub(super) fn next_last_word(&self) -> Option<Awaiting> {
        let first = self.last_words.as_ref()?.first_speaker;
        (0..self.seats).find_map(|turn| {
            let seat = Seat((first.0 + turn) % self.seats);
            let dispute = self.dispute(seat)?;
            Some(Awaiting::LastWord { seat, spot: self.promise(seat)?.spot, dispute })
        })
    }

    pub(super) fn after_last_word(mut self, remark: Remark) -> Self {
        let Some(Awaiting::LastWord { seat, .. }) = self.next_last_word() else { return self };
        if remark != Remark::Insist {
            self.take_back_promise(seat);
        }
        if let Remark::MoveTo(spot) = remark {
            self.give_promise(seat, Promise { spot, partner: None });
        }
        if let Some(last_words) = &mut self.last_words {
            last_words.said[seat.index()] = Some(remark);
        }
        self
    }

    /// This frees its partner, who gets a last word. One who has had it is let off its promise.
    fn take_back_promise(&mut self, seat: Seat) {
        let Some(Promise { spot, partner: Some(partner) }) = self.promises[seat.index()].take()
        else {
            return;
        };
        let can_still_speak = self.last_word(partner).is_none();
        self.promises[partner.index()] = can_still_speak.then_some(Promise { spot, partner: None });
        if let Some(last_words) = &mut self.last_words {
            last_words.left_by[partner.index()] = Some(seat);
        }
    }
}
