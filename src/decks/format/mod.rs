//! The deck format. The commands and the window's asset loader share this one path.

pub mod limits;
pub mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;

pub use self::read::{deck_from, rules_from};
pub use self::write::to_ron;
use crate::ron_file::{self, FileError};
use crate::rules::Deck;
use crate::storage::{MIB, check_size, read_capped};

const FORMAT: u64 = 1;
pub const SIZE_LIMIT: usize = MIB;

pub fn parse(file: &str, bytes: &[u8]) -> Result<Deck, FileError> {
    check_size(file, bytes, SIZE_LIMIT)?;
    ron_file::read(file, bytes, deck_from)
}

/// A file's bytes, as far as a deck's can go.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_capped(path, SIZE_LIMIT)
}

/// A file that holds `before`, changed to hold `after`. It keeps its comments, and as far as can be
/// its layout.
pub fn revise(bytes: &[u8], before: &Deck, after: &Deck) -> String {
    let (own, clean) = (ron_file::decode(bytes), to_ron(after));
    let in_place = ron_file::revise(&own, &to_ron(before), &clean)
        .filter(|revised| parse("", revised.as_bytes()).as_ref() == Ok(after));
    let revised = in_place.unwrap_or_else(|| ron_file::replace(&own, &clean, "") + "\n");
    if bytes.contains(&b'\r') { revised.replace('\n', "\r\n") } else { revised }
}
