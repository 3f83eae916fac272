//! A file that the player opened or dropped: a deck is copied to their folder.

use std::path::Path;

use super::format::{self, DECK_FILE};
use super::library;
use crate::ron_file::{FileError, decode};
use crate::rules::Deck;
use crate::storage::{FileKind, Home, LibraryId, WriteError, ron_files};

/// What came of importing a file.
#[derive(Debug, PartialEq)]
pub enum Import {
    /// With the deck's name.
    Added(LibraryId, String),
    /// The folder has that very file already.
    Known(LibraryId, String),
    /// It is a record, whole or not, and nothing was copied.
    Record,
}

/// Why a file was not imported.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Broken(#[from] FileError),
    #[error(transparent)]
    Unwritten(#[from] WriteError),
}

/// The copy has the same bytes, and replaces no file.
pub fn import(home: &Home, path: &Path) -> Result<Import, ImportError> {
    // A pipe or a device would never end.
    if path.exists() && !path.is_file() {
        return Err(FileError::whole(path.display(), "is not a file").into());
    }
    let bytes = DECK_FILE.read_bytes(path)?;
    let name = match format::parse(&path.display().to_string(), &bytes) {
        Ok(deck) => deck.name,
        Err(_) if FileKind::of(&decode(&bytes), FileKind::Deck) == FileKind::Record => {
            return Ok(Import::Record);
        }
        Err(error) => return Err(error.into()),
    };
    let is_same = |other: &Path| DECK_FILE.read_bytes(other).is_ok_and(|other| other == bytes);
    Ok(match ron_files(&home.decks()).into_iter().find(|other| is_same(other)) {
        Some(known) => Import::Known(LibraryId::own::<Deck>(&known), name),
        None => Import::Added(LibraryId::own::<Deck>(&library::add(home, &name, &bytes)?), name),
    })
}
