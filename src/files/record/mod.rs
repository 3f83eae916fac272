//! The record format: one self-contained file that is the save, the replay and the bug report.

mod read;
mod write;

use std::{path::Path, sync::Arc};

use super::{MIB, Player, check_size, read_capped};
use crate::{
    rules::{Command, Deck, Event, Game, Refusal, Seat, Setup},
    text::{self, FileError},
};

const FORMAT: u64 = 1;
const SIZE_LIMIT: usize = 4 * MIB;

/// A game with all that it takes to play it again. Its log is always one that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: Option<String>,
    /// In RFC 3339, with the player's offset from UTC.
    pub started: Option<String>,
    pub seed: u64,
    pub players: Vec<Player>,
    log: Vec<Command>,
    game: Game,
    events: Vec<Event>,
}

impl Record {
    pub fn deal(deck: impl Into<Arc<Deck>>, players: Vec<Player>, talk: bool, seed: u64) -> Self {
        Self::unplayed(Setup::deal(deck, players.len(), seed).with_talk(talk), players, seed)
    }

    fn unplayed(setup: Setup, players: Vec<Player>, seed: u64) -> Self {
        let game = Game::new(Arc::new(setup));
        Self { id: None, started: None, seed, players, log: Vec::new(), game, events: Vec::new() }
    }

    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, FileError> {
        check_size(file, bytes, SIZE_LIMIT)?;
        text::read(file, bytes, read::record_from)
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::parse(&path.display().to_string(), &read_capped(path, SIZE_LIMIT)?)
    }

    /// The game as it stands at the end of the log.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// All that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    #[cfg(all(test, feature = "desktop"))]
    pub fn log(&self) -> &[Command] {
        &self.log
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Plays a command, and logs it unless it is refused.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.apply(command, &mut self.events)?;
        self.log.push(command);
        Ok(())
    }
}
