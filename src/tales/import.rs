//! A tale that the player opened or dropped joins their tales.

use std::fs;
use std::path::Path;

use super::Tale;
use crate::ron_file::FileError;
use crate::storage::{Home, Library, LibraryItem, write_new};

/// What came of importing a tale, with its name.
#[derive(Debug, PartialEq)]
pub enum TaleImport {
    Added(String),
    /// The player has that very tale already.
    Known(String),
}

/// The copy has the same bytes, and replaces no file.
pub fn import(home: &Home, path: &Path) -> Result<TaleImport, FileError> {
    let bytes = Tale::FILE.read_bytes(path)?;
    let Tale { name, .. } = Tale::FILE.parse(&path.display().to_string(), &bytes)?;
    let mut own = Library::<Tale>::new(home).own_paths().into_iter().flat_map(fs::read);
    if own.any(|own| own == bytes) || Tale::BUILT_IN.iter().any(|tale| tale.bytes == bytes) {
        return Ok(TaleImport::Known(name));
    }
    match write_new(&home.tales(), &name, "tale.ron", bytes) {
        Ok(_) => Ok(TaleImport::Added(name)),
        Err(error) => Err(FileError::whole(path.display(), format!("was not copied: {error}"))),
    }
}
