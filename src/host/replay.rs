//! A record played back. Its entries are fed to the rules again, so the table sees a game like any other.

use super::{Host, PreparedGame};
use crate::rules::{Awaiting, Event, Moment, Record, Refusal};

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
        let top = record.game().setup().tree.len() - 1;
        let mut round = 0;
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

impl Host {
    /// Every place where this replay can pause. Any other game has none.
    pub fn replay_stops(&self) -> Vec<Stop> {
        self.replayed.as_deref().map(Stop::all).unwrap_or_default()
    }

    /// Plays a replay's entries up to a later stop.
    pub fn replay_until(&mut self, stop: Stop) -> Result<(), Refusal> {
        let Some(whole) = self.replayed.clone() else { return Ok(()) };
        let due = &whole.log()[self.record.log().len()..stop.entries];
        due.iter().try_for_each(|&command| self.play(command))
    }

    /// Starts a replay afresh from any stop.
    pub fn jump_to(&mut self, stop: Stop) {
        if let Some(whole) = self.replayed.clone() {
            let version = self.version + 1;
            *self = Self { version, ..Self::unsaved(PreparedGame::replay(whole, stop)) };
        }
    }

    /// A game to play on from the start of one of this replay's rounds.
    pub fn practice_from(&self, round: usize) -> Option<PreparedGame> {
        Some(PreparedGame::practice(self.replayed.as_deref()?, round))
    }
}
