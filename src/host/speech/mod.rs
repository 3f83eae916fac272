//! All that is said aloud, in each seat's own voice. It follows from the record alone, so a game
//! that is reloaded or replayed has the same words, and no character says a line twice.

mod answers;
mod closing;
mod comments;
mod remarks;
mod standing;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::bots::{self, Occasion};
use crate::rules::{
    AnsweredGesture, Awaiting, Chance, Command, Event, Game, Gesture, RandomStream, Record, Seat,
    Spot,
};

/// Something that a seat says aloud.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub seat: Seat,
    pub text: String,
}

/// A person's gesture, and what a bot said to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Exchange {
    /// It rises with each gesture, and so tells one from the same one made again.
    pub number: u64,
    /// The branch that the table had reached.
    pub round: usize,
    pub gesture: Gesture,
    pub said: Line,
    /// `None` at a table with no bot, and once the bots have used up their answers.
    pub answer: Option<Line>,
}

/// Something to be said, before its words are chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Utterance {
    seat: Seat,
    occasion: Occasion,
    spot: Option<Spot>,
    other: Option<Seat>,
    award: Option<&'static str>,
}

impl Utterance {
    fn new(seat: Seat, occasion: Occasion, other: Option<Seat>) -> Self {
        Self { seat, occasion, spot: None, other, award: None }
    }

    /// The name goes in last, so that nothing in it is taken for a blank.
    fn in_words(self, template: &str, record: &Record) -> Line {
        let text = template
            .replace("{spot}", &self.spot.map(|spot| spot.to_string()).unwrap_or_default())
            .replace("{award}", self.award.unwrap_or_default())
            .replace("{name}", self.other.map_or("", |other| &record.player(other).name));
        Line { seat: self.seat, text }
    }

    /// Every remark and gesture has a plain line.
    fn in_plain_words(self, record: &Record) -> Line {
        self.in_words(bots::lines(None, self.occasion)[0], record)
    }
}

/// The words that have been spoken. They are chosen by the seed, so only the host can choose them.
#[derive(Clone)]
pub struct Speech {
    /// By the remark's index among the events.
    pub lines: BTreeMap<usize, String>,
    /// On the last round that was settled.
    pub comment: Option<Line>,
    /// On winning, losing and the awards, once the game is over.
    pub closing_lines: Vec<Line>,
    /// The lines that have been used, with their blanks unfilled.
    used: HashSet<&'static str>,
    gestures_made: u64,
    /// How many of the log's entries have been put into words, and the game after them.
    entries: usize,
    game: Game,
    /// The game as it stood when this round's talk ended.
    before_picks: Game,
}

impl Speech {
    pub fn of(record: &Record) -> Self {
        let game = record.until(0).game().clone();
        let mut speech = Self {
            lines: BTreeMap::new(),
            comment: None,
            closing_lines: Vec::new(),
            used: HashSet::new(),
            gestures_made: 0,
            entries: 0,
            before_picks: game.clone(),
            game,
        };
        speech.catch_up(record);
        for &gesture in &record.gestures {
            speech.answer(record, gesture);
        }
        speech
    }

    /// Finds words for the log's new entries.
    pub fn catch_up(&mut self, record: &Record) {
        for &command in &record.log()[self.entries..] {
            if let Command::Say { seat, remark } = command {
                let is_character = record.player(seat).character().is_some();
                let said = remarks::utterance(&self.game, seat, remark, is_character);
                let line = self
                    .first_unused(record, [said])
                    .unwrap_or_else(|| said.in_plain_words(record));
                self.lines.insert(record.events_of(self.entries + 1).len() - 1, line.text);
            }
            if self.game.awaiting() == Awaiting::Picks {
                self.before_picks = self.game.clone();
            }
            let mut events = Vec::new();
            self.game.apply(command, &mut events).expect("the record has played it");
            self.entries += 1;
            if events.contains(&Event::RoundEnded) {
                let options = comments::on_round(record, &self.before_picks, &self.game);
                self.comment = self.first_unused(record, options);
            }
            if self.game.awaiting() == Awaiting::Nothing {
                let closing = closing::utterances(record).into_iter();
                self.closing_lines =
                    closing.filter_map(|said| self.first_unused(record, [said])).collect();
            }
        }
    }

    /// Puts a gesture into words, and finds a bot that has an answer to it.
    pub fn answer(&mut self, record: &Record, made: AnsweredGesture) -> Exchange {
        let shown = record.until(made.seen);
        self.gestures_made += 1;
        Exchange {
            number: self.gestures_made,
            round: shown.game().round(),
            gesture: made.gesture,
            said: answers::gesture(made).in_plain_words(record),
            answer: self.first_unused(record, answers::to_gesture(&shown, made)),
        }
    }

    /// A line that has not been used, for the first of the `options` that has one.
    fn first_unused(
        &mut self,
        record: &Record,
        options: impl IntoIterator<Item = Utterance>,
    ) -> Option<Line> {
        options.into_iter().find_map(|said| {
            let character = record.player(said.seat).character();
            let mut lines = bots::lines(character, said.occasion).to_vec();
            Chance::new(record.seed, RandomStream::Voice(said.seat)).shuffle(&mut lines);
            let template = lines.into_iter().find(|line| self.used.insert(line))?;
            Some(said.in_words(template, record))
        })
    }
}
