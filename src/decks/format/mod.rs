//! The deck format. The commands and the window's asset loader share this one path.

pub mod limits;
pub mod read;
#[cfg(test)]
mod tests;
mod write;

pub use self::read::{deck_from, rules_from};
pub use self::write::to_ron;
use crate::ron_file::{self, FileError};
use crate::rules::Deck;
use crate::storage::{FileFormat, FileKind};

const FORMAT: u64 = 1;
pub const DECK_FILE: FileFormat<Deck> = FileFormat::new(FileKind::Deck, 1, deck_from);

pub fn parse(file: &str, bytes: &[u8]) -> Result<Deck, FileError> {
    DECK_FILE.parse(file, bytes)
}

/// See [`ron_file::rewrite`].
pub fn rewrite(bytes: &[u8], before: &Deck, after: &Deck) -> String {
    ron_file::rewrite(bytes, before, after, to_ron, |bytes| parse("", bytes))
}
