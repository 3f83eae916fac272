//! The player's folder: its settings, its libraries of files, and safe ways to write there.

mod autosave;
pub mod crash_log;
pub mod home;
pub mod library;
pub mod preferences;
mod save_file;
pub mod seats;
pub mod settings;
#[cfg(test)]
mod settings_tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use self::autosave::{Autosave, Destination};
pub use self::home::{Home, WriteError, ron_files, write_whole};
pub use self::library::{Library, LibraryId, LibraryItem};
pub use self::save_file::SaveFile;
use crate::ron_file::FileError;

pub const MIB: usize = 1 << 20;

/// Reads one byte past `limit` at most: enough to refuse a huge file without holding it.
pub fn read_capped(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| FileError::whole(path.display(), format!("cannot be read: {error}")))?;
    Ok(bytes)
}

pub fn check_size(file: &str, bytes: &[u8], limit: usize) -> Result<(), FileError> {
    if bytes.len() > limit {
        return Err(FileError::whole(
            file,
            format!("is larger than the limit of {} MiB", limit / MIB),
        ));
    }
    Ok(())
}
