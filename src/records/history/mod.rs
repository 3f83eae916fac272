//! What the records in the player's folder add up to. Nothing here is stored but a cache, so there
//! is no total to lose or to get out of step.

mod career;
mod scan;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;

pub use self::career::{Career, Count};
pub use self::scan::{GameFile, SavedGame, saved, scan};
pub use self::summary::{GameSummary, SeatSummary};
use crate::ron_file::FileError;
use crate::text::names::is_same_name;

/// The games in `games/`, and the careers that they add up to.
#[derive(Clone, Default)]
pub struct History {
    /// The latest first.
    pub games: Vec<Arc<GameFile>>,
    pub damaged: Vec<FileError>,
    /// Whoever has played the most comes first.
    pub careers: Vec<Career>,
    /// How many files are still to be read.
    pub unread: usize,
}

impl History {
    /// A game that is there twice, as a copied file is, counts once.
    fn new(mut games: Vec<Arc<GameFile>>, damaged: Vec<FileError>, unread: usize) -> Self {
        games.sort_by_key(|game| std::cmp::Reverse(game.began()));
        let mut ids = HashSet::new();
        games.retain(|game| game.summary.id.clone().is_none_or(|id| ids.insert(id)));
        Self { careers: Career::all(&games), games, damaged, unread }
    }

    pub fn career(&self, name: &str) -> Option<&Career> {
        self.careers.iter().find(|career| is_same_name(&career.name, name))
    }
}
