//! The deck format. The commands and the window's asset loader share this one path.

pub mod limits;
#[cfg(test)]
mod mod_tests;
mod read;
#[cfg(test)]
mod tests;
pub mod words;
mod write;

pub use self::read::{deck_from, rules_from};
pub use self::write::{format_of, to_ron, to_whole_ron};
use crate::ron_file::{self, FileError};
use crate::rules::Deck;
use crate::storage::{FileFormat, FileKind};

/// Format 2 adds mods: treats, hazards, more kinds of location, events and looks.
const FORMAT: u64 = 2;
pub const DECK_FILE: FileFormat<Deck> = FileFormat::new(FileKind::Deck, 1, deck_from);

pub fn parse(file: &str, bytes: &[u8]) -> Result<Deck, FileError> {
    DECK_FILE.parse(file, bytes)
}

/// See [`ron_file::rewrite`].
pub fn rewrite(bytes: &[u8], before: &Deck, after: &Deck) -> String {
    ron_file::rewrite(bytes, before, after, to_ron, |bytes| parse("", bytes))
}
