//! The talk, and a character's afterthoughts, in each seat's own voice.

use super::{Session, Thought};
use crate::{
    bots::{self, Occasion, Reason},
    rules::{Chance, Event, Purpose, Remark, Seat, Spot},
};

/// A remark, with what it refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub seat: Seat,
    pub remark: Remark,
    pub spot: Option<Spot>,
    /// The guest of an invitation, or the host of the one that is answered.
    pub other: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub seat: Seat,
    pub text: String,
}

pub fn utterances(events: &[Event]) -> impl Iterator<Item = Utterance> {
    let mut invitation = (None, None);
    events.iter().filter_map(move |event| {
        let &Event::Said { seat, remark } = event else { return None };
        let (spot, other) = match remark {
            Remark::Claim(spot) => (Some(spot), None),
            Remark::Invite { guest, spot } => {
                invitation = (Some(spot), Some(seat));
                (Some(spot), Some(guest))
            }
            Remark::Accept | Remark::Decline => invitation,
            Remark::Quiet => (None, None),
        };
        Some(Utterance { seat, remark, spot, other })
    })
}

impl Session {
    /// The last thing that a seat said in these events, which run from the start of the game.
    pub fn last_line(&self, seat: Seat, events: &[Event]) -> Option<String> {
        let own: Vec<Utterance> = utterances(events).filter(|said| said.seat == seat).collect();
        let (last, earlier) = own.split_last()?;
        let occasion = Occasion::from(last.remark);
        let nth = earlier.iter().filter(|said| Occasion::from(said.remark) == occasion).count();
        Some(self.line(seat, occasion, nth, last.spot, last.other))
    }

    /// What one character has to say of a round whose dice are shown, given the bots' `picks`.
    /// A wrong is always told, a ploy in two rounds of three, and the everyday in one.
    pub fn afterthought(&self, round: usize, picks: &[Thought]) -> Option<Line> {
        let past = *self.record.game().view(Seat(0)).past().get(round)?;
        let candidates = picks.iter().filter_map(|&Thought { seat, reason, .. }| {
            let (reason, word) = (reason?, past.talk.word(seat));
            let kept = word.filter(|word| past.pick(seat) == word.spot);
            let absent = kept
                .and_then(|word| word.partner.filter(|&partner| past.pick(partner) != word.spot));
            let (interest, occasion, other) = match (absent, reason) {
                (Some(partner), _) => (2, Occasion::StoodUp, Some(partner)),
                (_, Reason::Grudge(foe)) => (2, reason.into(), Some(foe)),
                (_, Reason::Block(rival) | Reason::Doubt(rival)) => (1, reason.into(), Some(rival)),
                (_, Reason::Bluff | Reason::OopsTrack) => (1, reason.into(), None),
                _ => (0, reason.into(), None),
            };
            let turn = (seat.index() + round / 2) % self.players().len();
            (interest + round % 3 >= 2).then_some(((interest, turn), seat, occasion, other))
        });
        let (_, seat, occasion, other) = candidates.max_by_key(|candidate| candidate.0)?;
        Some(Line { seat, text: self.line(seat, occasion, round, None, other) })
    }

    fn line(
        &self,
        seat: Seat,
        occasion: Occasion,
        nth: usize,
        spot: Option<Spot>,
        other: Option<Seat>,
    ) -> String {
        let chance = Chance::new(self.record.seed, Purpose::Voice(seat));
        // The name goes in last, so that nothing in it is taken for a blank.
        bots::line(self.player(seat).character(), occasion, nth, chance)
            .replace("{spot}", &spot.map(|spot| spot.to_string()).unwrap_or_default())
            .replace("{name}", other.map_or("", |other| &self.player(other).name))
    }
}
