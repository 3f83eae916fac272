//! The player's folder: its settings, its libraries of files, and safe ways to write there.

mod autosave;
pub mod crash_log;
mod file_format;
mod file_kind;
pub mod folder;
mod home;
pub mod library;
pub mod preferences;
mod safe_write;
mod save_file;
pub mod seats;
pub mod settings;
#[cfg(test)]
mod settings_tests;
pub mod window_place;

pub use self::autosave::{Autosave, Destination};
pub use self::file_format::{FileFormat, Opened, field_lines, play_log};
pub use self::file_kind::FileKind;
pub use self::folder::ron_files;
pub use self::home::Home;
pub use self::library::{Library, LibraryId, LibraryItem};
pub use self::safe_write::{
    WriteError, create_new_folder, move_to_new, write_new, write_private, write_whole,
};
pub use self::save_file::SaveFile;
