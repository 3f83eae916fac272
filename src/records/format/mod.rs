//! The record format: one self-contained file that is the save, the replay and the bug report.

pub mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;

use crate::ron_file::FileError;
use crate::rules::{Gesture, Record};
use crate::storage::{FileFormat, FileKind};

/// Format 2 adds last words, gestures and mods.
const FORMAT: u64 = 2;
pub const RECORD_FILE: FileFormat<Record> = FileFormat::new(FileKind::Record, 4, read::record_from);

impl Record {
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, FileError> {
        RECORD_FILE.parse(file, bytes)
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        RECORD_FILE.open(path)
    }
}

fn gesture_word(gesture: Gesture) -> &'static str {
    match gesture {
        Gesture::Cheer => "Cheer",
        Gesture::Plead => "Plead",
        Gesture::Glare => "Glare",
        Gesture::PointAtLeader => "PointAtLeader",
    }
}
