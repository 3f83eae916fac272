//! The deck format. The commands and the window's asset loader share this one path.

pub mod limits;
mod read;
mod write;

use std::path::Path;

pub(super) use self::read::{deck_from, rules_from};
pub use self::write::to_ron;
use super::{MIB, check_size, read_capped};
use crate::rules::Deck;
use crate::text::{self, FileError};

const FORMAT: u64 = 1;
pub const SIZE_LIMIT: usize = MIB;

pub fn parse(file: &str, bytes: &[u8]) -> Result<Deck, FileError> {
    check_size(file, bytes, SIZE_LIMIT)?;
    text::read(file, bytes, deck_from)
}

pub fn open(path: &Path) -> Result<Deck, FileError> {
    parse(&path.display().to_string(), &read(path)?)
}

/// A file's bytes, as far as a deck's can go.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_capped(path, SIZE_LIMIT)
}

/// A file that holds `before`, changed to hold `after`. It keeps its comments, and as far as can be
/// its layout.
pub fn revise(bytes: &[u8], before: &Deck, after: &Deck) -> String {
    let (own, clean) = (text::decode(bytes), to_ron(after));
    let in_place = text::revise(&own, &to_ron(before), &clean)
        .filter(|revised| parse("", revised.as_bytes()).as_ref() == Ok(after));
    let revised = in_place.unwrap_or_else(|| text::replace(&own, &clean, "") + "\n");
    if bytes.contains(&b'\r') { revised.replace('\n', "\r\n") } else { revised }
}
