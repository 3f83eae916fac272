//! Trouble that the player must be told of. Anything can report some, and `ui` shows it.

use bevy::prelude::*;

use crate::ron_file::FileError;
use crate::storage::WriteError;

/// Trouble that the player has not been told of yet.
#[derive(Resource, Default)]
pub struct Notices {
    /// Each with the file at fault, if one is.
    pub paragraphs: Vec<(String, Option<FileError>)>,
    has_told_of_writing: bool,
    /// Whether the last write of the game on the table failed.
    pub is_unsaved: bool,
}

impl Notices {
    pub fn tell(&mut self, paragraph: impl Into<String>) {
        self.paragraphs.push((paragraph.into(), None));
    }

    pub fn show_error(&mut self, lead: &str, error: &FileError) {
        self.paragraphs.push((lead.into(), Some(error.clone())));
    }

    pub fn cannot_open(&mut self, error: &FileError) {
        self.show_error("A game could not be opened, and its file is left as it is.", error);
    }

    /// For the saves that came before the one that was continued, if any was.
    pub fn passed_over(&mut self, errors: &[FileError], has_continued: bool) {
        errors.iter().for_each(|error| self.cannot_open(error));
        if has_continued && !errors.is_empty() {
            self.tell("So here is the latest game that does open. “Your games” lists them all.");
        }
    }

    /// Takes the outcome of an autosave.
    pub fn note_save(&mut self, outcome: Result<(), WriteError>) {
        self.is_unsaved = outcome.is_err();
        if let Err(error) = outcome {
            self.cannot_write(&error);
        }
    }

    /// Only the first time, since a full disk fails every write.
    pub fn cannot_write(&mut self, error: &WriteError) {
        if !self.has_told_of_writing {
            self.has_told_of_writing = true;
            self.tell(format!("You can play on, but your games and settings are not being saved. Saving starts again as soon as it can.\n{error}"));
        }
    }
}
