//! The deck format. The commands and the window's asset loader share this one path.

mod read;
mod write;

use std::path::Path;

pub(super) use read::{deck_from, rules_from};
pub use write::to_ron;

use super::{MIB, check_size, read_capped};
use crate::{
    rules::Deck,
    text::{self, FileError},
};

const FORMAT: u64 = 1;
pub const SIZE_LIMIT: usize = MIB;

pub fn parse(file: &str, bytes: &[u8]) -> Result<Deck, FileError> {
    check_size(file, bytes, SIZE_LIMIT)?;
    text::read(file, bytes, deck_from)
}

pub fn open(path: &Path) -> Result<Deck, FileError> {
    parse(&path.display().to_string(), &read_capped(path, SIZE_LIMIT)?)
}
