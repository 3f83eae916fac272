//! The talk, and a character's comments, in each seat's own voice.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bot_moves::BotMove;
use crate::bots::{self, Occasion, Reason};
use crate::rules::{Chance, Event, Promises, RandomStream, Record, Remark, Seat, Spot};

/// A remark, with what it refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub seat: Seat,
    pub remark: Remark,
    pub spot: Option<Spot>,
    /// Who is invited, or whose invitation is answered.
    pub other: Option<Seat>,
}

/// Something that a seat says aloud.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
            Remark::Invite { invitee, spot } => {
                invitation = (Some(spot), Some(seat));
                (Some(spot), Some(invitee))
            }
            Remark::Accept | Remark::Decline => invitation,
            Remark::Quiet => (None, None),
        };
        Some(Utterance { seat, remark, spot, other })
    })
}

/// The words that have been spoken. They are chosen by the seed, so only the host can choose them.
pub struct Speech {
    /// By the remark's index among the events.
    pub lines: BTreeMap<usize, String>,
    pub comment: Option<Line>,
    /// How many events have been looked at.
    heard: usize,
}

impl Speech {
    /// Earlier rounds' words are never shown again, and so are left out.
    pub fn from_round(record: &Record, round: usize) -> Self {
        let heard = record.events_of(record.entries_before(round)).len();
        let mut speech = Self { lines: BTreeMap::new(), comment: None, heard };
        speech.catch_up(record);
        speech
    }

    /// Finds words for the remarks that are new.
    pub fn catch_up(&mut self, record: &Record) {
        let events = record.events();
        for index in self.heard..events.len() {
            if let Event::Said { seat, .. } = events[index] {
                self.lines
                    .extend(last_line(record, seat, &events[..=index]).map(|line| (index, line)));
            }
        }
        self.heard = events.len();
    }

    pub fn comment_on(&mut self, record: &Record, round: usize, picks: &[BotMove]) {
        self.comment = comment(record, round, picks);
    }
}

/// The last thing that a seat said in these events, which run from the start of the game.
fn last_line(record: &Record, seat: Seat, events: &[Event]) -> Option<String> {
    // Nobody knows why a person declines.
    let is_character = record.player(seat).character().is_some();
    let occasion = |said: &Utterance| match (
        said.remark,
        said.other.map(|inviter| Promises::of(inviter, events)),
    ) {
        (Remark::Decline, Some(kept)) if is_character && kept.is_poor() => Occasion::Snub,
        (remark, _) => remark.into(),
    };
    let own: Vec<Utterance> = utterances(events).filter(|said| said.seat == seat).collect();
    let (last, earlier) = own.split_last()?;
    let nth = earlier.iter().filter(|said| occasion(said) == occasion(last)).count();
    Some(line(record, seat, occasion(last), nth, last.spot, last.other))
}

/// What one character has to say of a round whose dice are shown, given the bots' `picks`.
/// A wrong is always told, a ploy in two rounds of three, and the everyday in one.
pub fn comment(record: &Record, round: usize, picks: &[BotMove]) -> Option<Line> {
    let game = record.game();
    let past = *game.view(Seat(0)).past().get(round)?;
    let candidates = picks.iter().filter_map(|&BotMove { seat, reason, .. }| {
        let reason = reason?;
        let promise = past.talk.promise(seat);
        let kept = promise.filter(|promise| past.pick(seat) == promise.spot);
        let absent = kept.and_then(|promise| {
            promise.partner.filter(|&partner| past.pick(partner) != promise.spot)
        });
        let spot = past.pick(seat);
        let is_crowded = past.company(seat).count() >= game.setup().location(round, spot).room();
        let is_lonely =
            game.setup().location(round, spot).is_coop() && past.company(seat).count() == 0;
        let has_lied =
            |&rival: &Seat| past.talk.promise(rival).is_some_and(|promise| promise.spot != spot);
        let trickster = past.company(seat).find(has_lied).filter(|_| is_crowded && kept.is_some());
        let (interest, occasion, other) = match (absent, reason) {
            (Some(partner), _) => (2, Occasion::StoodUp, Some(partner)),
            _ if trickster.is_some() => (2, Occasion::Tricked, trickster),
            // A blow that missed is nothing to boast of.
            (_, Reason::Grudge(rival) | Reason::Block(rival)) if past.pick(rival) != spot => {
                return None;
            }
            (_, Reason::OopsTrack) if !is_crowded && !is_lonely => return None,
            (_, Reason::Grudge(foe)) => (2, reason.into(), Some(foe)),
            (_, Reason::Block(rival) | Reason::Doubt(rival)) => (1, reason.into(), Some(rival)),
            (_, Reason::Bluff | Reason::OopsTrack) => (1, reason.into(), None),
            _ => (0, reason.into(), None),
        };
        let turn = (seat.index() + round / 2) % record.players.len();
        (interest + round % 3 >= 2).then_some(((interest, turn), seat, occasion, other))
    });
    let (_, seat, occasion, other) = candidates.max_by_key(|candidate| candidate.0)?;
    Some(Line { seat, text: line(record, seat, occasion, round, None, other) })
}

fn line(
    record: &Record,
    seat: Seat,
    occasion: Occasion,
    nth: usize,
    spot: Option<Spot>,
    other: Option<Seat>,
) -> String {
    let chance = Chance::new(record.seed, RandomStream::Voice(seat));
    // The name goes in last, so that nothing in it is taken for a blank.
    bots::line(record.player(seat).character(), occasion, nth, chance)
        .replace("{spot}", &spot.map(|spot| spot.to_string()).unwrap_or_default())
        .replace("{name}", other.map_or("", |other| &record.player(other).name))
}
