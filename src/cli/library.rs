//! Finding one by name, `check` and `list`, for decks and for tales.

use std::path::{Path, PathBuf};

use super::{Failure, print, print_error, print_warnings};
use crate::ron_file::FileError;
use crate::storage::{Library, LibraryId, LibraryItem};

pub fn find<K: LibraryItem>(library: &Library<K>, wanted: &Path) -> Result<K, FileError> {
    library.find(wanted).map(print_warnings)
}

pub fn check<K: LibraryItem>(library: &Library<K>, wanted: &[PathBuf]) -> Result<(), Failure> {
    let mut verdict = Ok(());
    for path in wanted {
        match library.find(path) {
            Ok(opened) => {
                let has_warnings = opened.warnings.is_some();
                let item = print_warnings(opened);
                let name = item.name();
                let summary = item.summary();
                let path = path.display();
                print(&if has_warnings {
                    format!("{path}: \"{name}\" opens, with a warning ({summary})")
                } else {
                    format!("{path}: nothing is wrong with \"{name}\" ({summary})")
                })?;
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
    let left_out = library.left_out().into_iter();
    let left_out = left_out.map(|why| format!("{} is left out: {}", why.file, why.problems[0]));
    let lines = Vec::from_iter(library.ids().iter().map(line).chain(left_out)).join("\n");
    print(&format!("{lines}\n\nYour own {}s go in {}", K::NOUN, library.folder.display()))
}
