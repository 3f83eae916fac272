//! The files of Tales: written tales, beasts, the lists that they are made from, and adventures.

pub mod beast;
mod challenge;
pub mod read;
mod reader;
#[cfg(test)]
mod tests;
mod woodland;

pub use self::woodland::WOODLAND;
use super::Tale;
use crate::ron_file::{self, FileError};
use crate::storage::{MIB, check_size};

pub const FORMAT: u64 = 1;
pub const SIZE_LIMIT: usize = MIB;
/// In Unicode code points: a name, one line such as an idea, and a passage.
pub const NAME: usize = 60;
pub const LINE: usize = 160;
pub const PROSE: usize = 1200;

pub fn parse(file: &str, bytes: &[u8]) -> Result<Tale, FileError> {
    check_size(file, bytes, SIZE_LIMIT)?;
    ron_file::read(file, bytes, read::tale_from)
}
