//! The player's folder: its settings, its libraries of files, and safe ways to write there.

mod autosave;
pub mod crash_log;
mod file_format;
pub mod home;
pub mod library;
pub mod preferences;
mod save_file;
pub mod seats;
pub mod settings;
#[cfg(test)]
mod settings_tests;

pub use self::autosave::{Autosave, Destination};
pub use self::file_format::{FileFormat, field_lines, play_log};
pub use self::home::{Home, WriteError, ron_files, write_whole};
pub use self::library::{Library, LibraryId, LibraryItem};
pub use self::save_file::SaveFile;
