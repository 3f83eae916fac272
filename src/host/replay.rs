//! A record played back. Its entries are fed to the rules again, so the table sees a game like any other.

use std::sync::Arc;

use super::{Kind, Session};
use crate::bots::UnknownBot;
use crate::rules::{Awaiting, Bookmark, Event, Mode, Moment, Player, PlayerKind, Record, Refusal};

/// A place where a replay can pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub round: usize,
    /// How many of the log's entries lie behind it.
    pub entries: usize,
    pub moment: Moment,
}

impl Stop {
    pub const FIRST: Self = Self { round: 0, entries: 0, moment: Moment::Branch };

    pub fn start_of(record: &Record, round: usize) -> Self {
        Self { round, entries: record.entries_before(round), moment: Moment::Branch }
    }

    /// The start of each branch, each entry that shows something, and the ceremony's start and end.
    pub fn all(record: &Record) -> Vec<Self> {
        let (top, mut round) = (record.game().setup().tree.len() - 1, 0);
        let mut stops = vec![Self::FIRST];
        for entries in 1..=record.log().len() {
            let stop = |round, moment| Self { round, entries, moment };
            match record.events_of(entries)[record.events_of(entries - 1).len()..].last() {
                None | Some(Event::Flipped { .. }) => {}
                Some(Event::RoundEnded) => {
                    stops.push(stop(round, Moment::Summary));
                    if round < top {
                        round += 1;
                        stops.push(stop(round, Moment::Branch));
                    }
                }
                Some(_) => stops.push(stop(round, Moment::Branch)),
            }
        }
        if record.game().awaiting() == Awaiting::Nothing {
            let entries = record.log().len();
            stops.extend([0, usize::MAX].map(|acts| Self {
                round,
                entries,
                moment: Moment::Ceremony(acts),
            }));
        }
        stops
    }
}

impl Session {
    pub fn replay(reel: Arc<Record>, from: Stop) -> Self {
        let mut record = reel.until(from.entries);
        record.bookmark =
            Some(Bookmark { seen: from.entries, moment: from.moment, dice: Vec::new() });
        Self { record, kind: Kind::Replay(reel) }
    }

    pub fn is_replay(&self) -> bool {
        self.reel().is_some()
    }

    /// The whole record of a replay.
    pub fn reel(&self) -> Option<&Arc<Record>> {
        if let Kind::Replay(reel) = &self.kind { Some(reel) } else { None }
    }

    /// Plays a replay's entries up to a later stop.
    pub fn feed(&mut self, to: Stop) -> Result<(), Refusal> {
        let Kind::Replay(reel) = &self.kind else { return Ok(()) };
        let due = &reel.log()[self.record.log().len()..to.entries];
        due.iter().try_for_each(|&command| self.record.play(command))
    }

    /// A new game from the start of one of a record's rounds, with the same cards above and the
    /// same luck to come. At a table of bots, the player takes the first seat.
    pub fn practice(reel: &Record, round: usize) -> Result<Self, UnknownBot> {
        let mut record = reel.until(reel.entries_before(round));
        record.mode = Some(Mode::Practice);
        if !record.players.iter().any(Player::is_human) {
            record.players[0].kind = PlayerKind::Human;
        }
        record.players.iter().filter_map(Player::bot).try_for_each(|bot| bot.map(drop))?;
        Ok(Self::begin(record))
    }
}
