//! The file behind a draft, as it was last read or written.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

use crate::decks::format::{self, DECK_FILE};
use crate::decks::library;
use crate::ron_file::FileError;
use crate::rules::Deck;
use crate::storage::{Home, LibraryId, WriteError, write_whole};

/// A draft's file, as it was last read or written.
pub struct DraftFile {
    /// Its name in `decks/`.
    pub file: Option<OsString>,
    pub bytes: Vec<u8>,
    /// What the bytes say.
    pub deck: Arc<Deck>,
    pub file_change: Option<FileChange>,
}

/// What has become of the file since it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileChange {
    Changed,
    Broken,
    Gone,
}

/// What to do where the file has changed since it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    Refuse,
    /// Leave it be, and save to a new file.
    KeepBoth,
    /// Its comments still stay.
    Replace,
}

/// Why a draft was not saved.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("its file was changed outside the game")]
    ChangedOutside,
    #[error("{}", .0.brief())]
    Broken(#[from] FileError),
    #[error(transparent)]
    Unwritten(#[from] WriteError),
}

impl DraftFile {
    pub fn unsaved(bytes: Vec<u8>) -> Result<Self, FileError> {
        Self::parse(None, bytes)
    }

    pub fn open(home: &Home, file: &OsStr) -> Result<Self, FileError> {
        Self::parse(Some(file.into()), DECK_FILE.read_bytes(&path_of(home, file))?)
    }

    fn parse(file: Option<OsString>, bytes: Vec<u8>) -> Result<Self, FileError> {
        let id = file.as_ref().map(LibraryId::own::<Deck>);
        let name = id.map_or("the new file".into(), |id| id.to_string());
        Ok(Self { deck: format::parse(&name, &bytes)?.into(), file, bytes, file_change: None })
    }

    /// What the file holds now, if that is something else. One that cannot be read holds nothing we know.
    pub fn changed_bytes(&self, home: &Home) -> Option<Vec<u8>> {
        let path = Some(path_of(home, self.file.as_ref()?)).filter(|path| path.exists())?;
        Some(DECK_FILE.read_bytes(&path).unwrap_or_default()).filter(|bytes| *bytes != self.bytes)
    }

    pub fn check_file(&mut self, home: &Home) {
        let is_gone = self.file.as_ref().is_some_and(|file| !path_of(home, file).exists());
        self.file_change = match self.changed_bytes(home) {
            Some(bytes) if format::parse("", &bytes).is_ok() => Some(FileChange::Changed),
            Some(_) => Some(FileChange::Broken),
            None => is_gone.then_some(FileChange::Gone),
        };
    }

    pub fn save(
        &mut self,
        home: &Home,
        edited: &Deck,
        conflict: OnConflict,
    ) -> Result<(), SaveError> {
        let ours = || format::rewrite(&self.bytes, &self.deck, edited);
        let (file, text) = match (self.changed_bytes(home), conflict) {
            (None, _) => (self.file.clone(), ours()),
            (Some(_), OnConflict::Refuse) => {
                self.check_file(home);
                return Err(SaveError::ChangedOutside);
            }
            (Some(_), OnConflict::KeepBoth) => (None, ours()),
            (Some(theirs), OnConflict::Replace) => {
                // Where theirs is broken, its comments are set above a clean file.
                let before = format::parse("", &theirs).unwrap_or_else(|_| Deck::clone(&self.deck));
                (self.file.clone(), format::rewrite(&theirs, &before, edited))
            }
        };
        let mut saved = Self::parse(file, text.into())?;
        match &saved.file {
            Some(file) => write_whole(&path_of(home, file), &saved.bytes)?,
            None => {
                let path = library::add(home, &edited.name, &saved.bytes)?;
                saved.file = path.file_name().map(OsString::from);
            }
        }
        *self = saved;
        Ok(())
    }
}

fn path_of(home: &Home, file: &OsStr) -> PathBuf {
    home.decks().join(file)
}
