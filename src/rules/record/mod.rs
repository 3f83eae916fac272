//! A game with all that it takes to play it again. `records::format` reads and writes it.

pub mod bookmark;

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AnsweredGesture, Bookmark, Command, Deck, Event, Game, Player, Refusal, Seat, Setup};

/// A game with all that it takes to play it again. Its log is always one that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: Option<String>,
    /// In RFC 3339, with the player's offset from UTC.
    pub started: Option<String>,
    pub seed: u64,
    pub players: Vec<Player>,
    pub mode: Option<Mode>,
    /// For each die that a lone player set before the talk was over, how many log entries they had seen.
    pub early_dice: Vec<usize>,
    pub gestures: Vec<AnsweredGesture>,
    /// Only in a save.
    pub bookmark: Option<Bookmark>,
    log: Vec<Command>,
    /// How many events there were after each entry of the log. Those that open a branch count
    /// with the entry after them, so that the entry which settles a branch ends with it.
    ends: Vec<usize>,
    game: Game,
    events: Vec<Event>,
}

/// A special kind of game. An ordinary one has no mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Daily(Date),
    /// A ladder challenge, by its rung's id.
    Ladder(String),
    /// It counts for nothing, since the player may have seen its cards before.
    Practice,
}

impl Record {
    pub fn deal(deck: impl Into<Arc<Deck>>, players: Vec<Player>, talk: bool, seed: u64) -> Self {
        Self::unplayed(Setup::deal(deck, players.len(), seed).with_talk(talk), players, seed)
    }

    pub fn unplayed(setup: Setup, players: Vec<Player>, seed: u64) -> Self {
        let mut events = Vec::new();
        let game = Game::begin(Arc::new(setup), &mut events);
        Self {
            id: None,
            started: None,
            seed,
            players,
            mode: None,
            early_dice: Vec::new(),
            gestures: Vec::new(),
            bookmark: None,
            log: Vec::new(),
            ends: Vec::new(),
            game,
            events,
        }
    }

    /// The game as it was after so many entries, with no id, date, gestures or bookmark.
    pub fn until(&self, entries: usize) -> Self {
        let mut earlier =
            Self::unplayed(self.game.setup().clone(), self.players.clone(), self.seed);
        earlier.mode = self.mode.clone();
        earlier.early_dice.extend(self.early_dice.iter().filter(|&&seen| seen < entries));
        for &command in &self.log[..entries] {
            earlier.play(command).expect("it was played before");
        }
        earlier
    }

    /// The game as it stands at the end of the log.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// All that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn log(&self) -> &[Command] {
        &self.log
    }

    /// The events of the log's first entries.
    pub fn events_of(&self, entries: usize) -> &[Event] {
        &self.events[..self.ends[..entries].last().copied().unwrap_or(0)]
    }

    /// How many entries lie wholly within the first events.
    pub fn entries_within(&self, events: usize) -> usize {
        self.ends.partition_point(|&end| end <= events)
    }

    /// How many entries come before a round. One past the top branch, that is all but the flips.
    pub fn entries_before(&self, round: usize) -> usize {
        let rounds = self.events.split_inclusive(|event| *event == Event::RoundEnded);
        match rounds.take(round).map(<[Event]>::len).sum() {
            0 => 0,
            events => self.ends.partition_point(|&end| end < events) + 1,
        }
    }

    /// Shows its deck with the pictures of this one, since a record's file holds none.
    pub fn adopt_pictures(&mut self, from: &Deck) {
        self.game.adopt_pictures(from);
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Plays a command, and logs it unless it is refused.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.apply(command, &mut self.events)?;
        self.log.push(command);
        let opening = self.events.iter().rev().take_while(|event| event.opens_branch()).count();
        self.ends.push(self.events.len() - opening);
        Ok(())
    }
}
