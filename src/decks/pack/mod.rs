//! A deck as it is stored: one RON file, or a pack, which is a folder or a zip with `deck.ron`
//! and its pictures. Nothing outside a pack is ever read or written for it.

mod contents;
pub mod pictures;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::contents::MOST_BYTES;
use self::pictures::Origin;
use super::format::DECK_FILE;
use crate::ron_file::{FileError, Problem};
use crate::rules::Deck;
use crate::storage::folder::visible_entries;
use crate::storage::{Opened, WriteError, create_new_folder, write_new, write_whole};
use crate::text::names::is_same_name;

pub const MAIN_FILE: &str = "deck.ron";
/// Windows adds the second ending unseen.
const MAIN_FILE_NAMES: [&str; 2] = [MAIN_FILE, "deck.ron.txt"];

/// Files by their paths within a pack, with `/` between folders.
pub type Files = BTreeMap<String, Arc<[u8]>>;

/// The bytes of a deck, and of the files beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeckFiles {
    pub text: Vec<u8>,
    /// A deck that is one file has none.
    pub others: Files,
}

/// Whether a path stays within the folder that it starts from, on any system.
pub fn is_inside_pack(path: &str) -> bool {
    let is_absolute = path.starts_with(['/', '\\']) || path.contains(':');
    !is_absolute && !path.split(['/', '\\']).any(|part| part == "..")
}

fn is_main_file(name: &str) -> bool {
    MAIN_FILE_NAMES.iter().any(|main| main.eq_ignore_ascii_case(name))
}

/// The `deck.ron` in a folder, however it is spelt.
pub fn main_file_in(folder: &Path) -> Option<PathBuf> {
    visible_entries(folder).into_iter().find(|path| has_main_name(path))
}

fn has_main_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| is_main_file(&name.to_string_lossy()))
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

pub fn is_pack(path: &Path) -> bool {
    is_zip(path) && path.is_file() || main_file_in(path).is_some()
}

/// What a path that somebody chose stands for: the `deck.ron` of a deck with pictures means its folder.
pub fn whole_of(path: &Path) -> PathBuf {
    let has_pictures = || DECK_FILE.open(path).is_ok_and(|deck| !deck.pictures().is_empty());
    match std::path::absolute(path).ok().as_deref().and_then(Path::parent) {
        Some(folder) if has_main_name(path) && path.is_file() && has_pictures() => folder.into(),
        _ => path.into(),
    }
}

impl DeckFiles {
    pub fn of_text(text: impl Into<Vec<u8>>) -> Self {
        Self { text: text.into(), others: Files::new() }
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        if !is_pack(path) {
            return DECK_FILE.read_bytes(path).map(Self::of_text);
        }
        let files = if path.is_dir() { contents::of_folder(path) } else { contents::of_zip(path) };
        let mut others = files.map_err(|cause| FileError::whole(path.display(), cause))?;
        let main = others.keys().find(|name| is_main_file(name)).cloned();
        let text = main.and_then(|main| others.remove(&main)).ok_or_else(|| {
            let cause =
                "this is a zip archive with no deck.ron, so it is not a pack; unpack it first";
            FileError::whole(path.display(), cause)
        })?;
        Ok(Self { text: text.to_vec(), others })
    }

    /// The deck with its pictures loaded. `file` is what messages call it.
    pub fn open(&self, file: &str) -> Result<Opened<Deck>, FileError> {
        self.open_from(file, Origin::Modder)
    }

    pub(super) fn open_from(&self, file: &str, origin: Origin) -> Result<Opened<Deck>, FileError> {
        let Opened { value: mut deck, warnings } =
            DECK_FILE.parse_with_warnings(file, &self.text)?;
        let mut problems = warnings.map(|warnings| warnings.problems).unwrap_or_default();
        let faults = pictures::load_all(&mut deck, |path| self.find(path), origin);
        problems.extend(faults.into_iter().map(|(path, fault)| Problem {
            cause: format!("the picture `{path}` {fault}, so a stand-in is shown"),
            help: None,
            excerpt: None,
        }));
        let warnings = (!problems.is_empty()).then(|| FileError { file: file.into(), problems });
        Ok(Opened { value: deck, warnings })
    }

    /// A pack works the same on a system that tells cases apart as on the one where it was made.
    pub fn find(&self, path: &str) -> Option<Arc<[u8]>> {
        let path = path.replace('\\', "/");
        let path = path.trim_start_matches("./");
        let alike = || self.others.iter().find(|(name, _)| is_same_name(name, path)).map(|it| it.1);
        self.others.get(path).or_else(alike).cloned()
    }

    /// Why these would be refused as a pack, if they would.
    pub fn excess(&self) -> Option<String> {
        let bytes = self.text.len() + self.others.values().map(|file| file.len()).sum::<usize>();
        contents::check_size(self.others.len() + 1, bytes as u64).err()
    }

    /// To a new file in `folder`, or a new folder there if it has pictures.
    pub fn write_new(&self, folder: &Path, name: &str) -> Result<PathBuf, WriteError> {
        if self.others.is_empty() {
            return write_new(folder, name, "deck.ron", &self.text);
        }
        let pack = create_new_folder(folder, name, "deck")?;
        self.write_over(&pack).inspect_err(|_| _ = std::fs::remove_dir_all(&pack))?;
        Ok(pack)
    }

    /// To a new file in `folder`, which is a zip if it has pictures.
    pub fn write_as_one_file(&self, folder: &Path, name: &str) -> Result<PathBuf, WriteError> {
        if self.others.is_empty() {
            return self.write_new(folder, name);
        }
        let zip = self.to_zip().map_err(|cause| WriteError { path: folder.into(), cause })?;
        write_new(folder, name, "deck.zip", zip)
    }

    /// In the form that the path has. A file that is not a zip takes only the text.
    pub fn write_over(&self, path: &Path) -> Result<(), WriteError> {
        if is_zip(path) {
            let zip = self.to_zip().map_err(|cause| WriteError { path: path.into(), cause })?;
            return write_whole(path, zip);
        }
        if !path.is_dir() {
            return write_whole(path, &self.text);
        }
        for (name, bytes) in &self.others {
            let file = path.join(name);
            if std::fs::read(&file).ok().as_deref() != Some(bytes) {
                write_whole(&file, bytes)?;
            }
        }
        // Last, so that whoever watches the folder never finds a picture missing.
        write_whole(&main_file_in(path).unwrap_or_else(|| path.join(MAIN_FILE)), &self.text)
    }

    fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let others = self.others.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]));
        for (name, bytes) in [(MAIN_FILE, &self.text[..])].into_iter().chain(others) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
