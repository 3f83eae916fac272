//! The record format: one self-contained file that is the save, the replay and the bug report.

pub mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;

use crate::ron_file::{self, FileError};
use crate::rules::Record;
use crate::storage::{MIB, check_size, read_capped};

const FORMAT: u64 = 1;
const SIZE_LIMIT: usize = 4 * MIB;

impl Record {
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, FileError> {
        check_size(file, bytes, SIZE_LIMIT)?;
        ron_file::read(file, bytes, read::record_from)
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::parse(&path.display().to_string(), &read_capped(path, SIZE_LIMIT)?)
    }
}
