//! `check` and `list`, for decks and for tales.

use std::path::PathBuf;

use super::{Failure, print, print_error};
use crate::storage::{Library, LibraryId, LibraryItem};

pub fn check<K: LibraryItem>(library: &Library<K>, wanted: &[PathBuf]) -> Result<(), Failure> {
    let mut verdict = Ok(());
    for path in wanted {
        match library.find(path) {
            Ok(item) => {
                let name = item.name();
                let summary = item.summary();
                let path = path.display();
                print(&format!("{path}: nothing is wrong with \"{name}\" ({summary})"))?;
            }
            Err(error) => {
                print_error(&format_args!("{error}\n"));
                verdict = Err(Failure::Reported);
            }
        }
    }
    verdict
}

pub fn list<K: LibraryItem>(library: &Library<K>) -> Result<(), Failure> {
    let line = |id: &LibraryId| match library.open(id) {
        Ok(item) => format!("{id}: \"{}\", with {}", item.name(), item.summary()),
        Err(error) => format!("{id} is broken: {}", error.problems[0]),
    };
    let lines = Vec::from_iter(library.ids().iter().map(line)).join("\n");
    print(&format!("{lines}\n\nYour own {}s go in {}", K::NOUN, library.folder.display()))
}
