//! The file or the pack behind a draft, as it was last read or written.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

use crate::decks::pack::{self, DeckFiles, Files};
use crate::decks::{format, library};
use crate::ron_file::FileError;
use crate::rules::Deck;
use crate::storage::{Home, LibraryId, WriteError};

/// A draft's file, as it was last read or written.
pub struct DraftFile {
    /// Its name in `decks/`.
    pub file: Option<OsString>,
    pub files: DeckFiles,
    /// What the files say.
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
    pub fn unsaved(files: DeckFiles) -> Result<Self, FileError> {
        Self::parse(None, files)
    }

    pub fn open(home: &Home, file: &OsStr) -> Result<Self, FileError> {
        Self::parse(Some(file.into()), DeckFiles::read(&path_of(home, file))?)
    }

    fn parse(file: Option<OsString>, files: DeckFiles) -> Result<Self, FileError> {
        let id = file.as_ref().map(LibraryId::own::<Deck>);
        let name = id.map_or("the new file".into(), |id| id.to_string());
        if let Some(excess) = files.excess() {
            return Err(FileError::whole(name, excess));
        }
        Ok(Self { deck: files.open(&name)?.value.into(), file, files, file_change: None })
    }

    /// What the file holds now, if that is something else. One that cannot be read holds nothing we know.
    pub fn changed_files(&self, home: &Home) -> Option<DeckFiles> {
        let path = Some(path_of(home, self.file.as_ref()?)).filter(|path| path.exists())?;
        Some(DeckFiles::read(&path).unwrap_or_default()).filter(|files| *files != self.files)
    }

    pub fn check_file(&mut self, home: &Home) {
        let is_gone = self.file.as_ref().is_some_and(|file| !path_of(home, file).exists());
        self.file_change = match self.changed_files(home) {
            Some(files) if format::parse("", &files.text).is_ok() => Some(FileChange::Changed),
            Some(_) => Some(FileChange::Broken),
            None => is_gone.then_some(FileChange::Gone),
        };
    }

    /// Of the `added` pictures, only those that the deck names are written.
    pub fn save(
        &mut self,
        home: &Home,
        edited: &Deck,
        added: &Files,
        conflict: OnConflict,
    ) -> Result<(), SaveError> {
        let (file, mut files) = match (self.changed_files(home), conflict) {
            (None, _) => (self.file.clone(), self.files.clone()),
            (Some(_), OnConflict::Refuse) => {
                self.check_file(home);
                return Err(SaveError::ChangedOutside);
            }
            (Some(_), OnConflict::KeepBoth) => (None, self.files.clone()),
            (Some(theirs), OnConflict::Replace) => (self.file.clone(), theirs),
        };
        // Where theirs is broken, its comments are set above a clean file.
        let before = format::parse("", &files.text).unwrap_or_else(|_| Deck::clone(&self.deck));
        files.text = format::rewrite(&files.text, &before, edited).into();
        self.add_pictures(&mut files, edited, added);
        let mut saved = Self::parse(file, files)?;
        saved.write(home)?;
        *self = saved;
        Ok(())
    }

    fn add_pictures(&self, files: &mut DeckFiles, edited: &Deck, added: &Files) {
        let inherited = edited.base.as_ref().map(|base| base.pictures()).unwrap_or_default();
        for picture in edited.pictures() {
            let is_lacking = files.find(&picture.path).is_none() && !inherited.contains(&picture);
            let known = || {
                let own = added.get(&picture.path).cloned().or(self.files.find(&picture.path));
                own.or_else(|| picture.image.as_ref().and(library::built_in_picture(&picture.path)))
            };
            if is_lacking && let Some(bytes) = known() {
                files.others.insert(picture.path, bytes);
            }
        }
    }

    /// A deck that is one file becomes a pack when it gets its first picture.
    fn write(&mut self, home: &Home) -> Result<(), WriteError> {
        let path = self.file.as_ref().map(|file| path_of(home, file));
        let is_ron = |path: &PathBuf| !path.is_dir() && !pack::is_zip(path);
        if let Some(path) = path.as_ref().filter(|it| !is_ron(it) || self.files.others.is_empty()) {
            return self.files.write_over(path);
        }
        let new = self.files.write_new(&home.decks(), &self.deck.name)?;
        if let Some(old) = path.filter(|path| path.exists()) {
            library::set_aside(home, &LibraryId::own::<Deck>(old))?;
        }
        self.file = new.file_name().map(OsString::from);
        Ok(())
    }
}

fn path_of(home: &Home, file: &OsStr) -> PathBuf {
    home.decks().join(file)
}
