//! The decks or the tales on offer: those built into the binary, and the player's own.

use std::ffi::OsString;
use std::fmt;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::home::ron_stem;
use super::{FileFormat, Home, ron_files};
use crate::ron_file::{FileError, decode, quoted};
use crate::text::listed;

/// A kind of file that a [`Library`] holds.
pub trait LibraryItem: Sized + Send + Sync + 'static {
    /// What one is called in a message.
    const NOUN: &str;
    /// Where the player's own are kept, within their folder.
    const FOLDER: &str;
    const BUILT_IN: &[BuiltIn];
    const FILE: FileFormat<Self>;
    /// In bytes.
    const SIZE_LIMIT: usize = Self::FILE.size_limit;

    fn name(&self) -> &str;
    /// What it holds, in a few words for a list.
    fn summary(&self) -> String;

    fn parse(file: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Self::FILE.parse(file, bytes)
    }

    fn open(path: &Path) -> Result<Self, FileError> {
        Self::FILE.open(path)
    }
}

/// A file that is built into the binary.
pub struct BuiltIn {
    pub file: &'static str,
    pub bytes: &'static [u8],
}

/// A list of [`BuiltIn`] files from one folder of `assets`.
macro_rules! built_in {
    ($folder:literal: $($file:literal,)*) => {
        &[$($crate::storage::library::BuiltIn {
            file: $file,
            bytes: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $file)),
        },)*]
    };
}
pub(crate) use built_in;

/// Which file of a library is meant. Names would not do, since two decks may share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LibraryId {
    BuiltIn(String),
    Own { folder: &'static str, file: OsString },
}

impl fmt::Display for LibraryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(file) => write!(f, "{file} (built in)"),
            Self::Own { folder, file } => write!(f, "{folder}/{}", file.display()),
        }
    }
}

impl LibraryId {
    /// The id of one of the player's own files, from its path or its bare name.
    pub fn own<K: LibraryItem>(path: impl AsRef<Path>) -> Self {
        let file = path.as_ref().file_name().unwrap_or_default().into();
        Self::Own { folder: K::FOLDER, file }
    }

    pub fn file_name(&self) -> String {
        match self {
            Self::BuiltIn(file) => file.clone(),
            Self::Own { file, .. } => file.to_string_lossy().into(),
        }
    }

    /// Its file's name, less the ending.
    pub fn stem(&self) -> String {
        let file = self.file_name();
        ron_stem(&file).unwrap_or(&file).into()
    }
}

/// Every file of one kind that a player has, such as `Library<Deck>`.
pub struct Library<K> {
    pub folder: PathBuf,
    kind: PhantomData<K>,
}

impl<K: LibraryItem> Library<K> {
    pub fn new(home: &Home) -> Self {
        Self { folder: home.0.join(K::FOLDER), kind: PhantomData }
    }

    /// The built-in ones come first.
    pub fn ids(&self) -> Vec<LibraryId> {
        let built_in = K::BUILT_IN.iter().map(|item| LibraryId::BuiltIn(item.file.into()));
        built_in.chain(ron_files(&self.folder).iter().map(LibraryId::own::<K>)).collect()
    }

    pub fn open(&self, id: &LibraryId) -> Result<K, FileError> {
        match id {
            LibraryId::Own { file, .. } => K::open(&self.folder.join(file)),
            LibraryId::BuiltIn(file) => match K::BUILT_IN.iter().find(|item| item.file == file) {
                Some(built_in) => K::parse(file, built_in.bytes),
                None => Err(FileError::whole(file, format!("is not a built-in {}", K::NOUN))),
            },
        }
    }

    /// Opens the one at a path, or else the one with that name or file name.
    pub fn find(&self, wanted: &Path) -> Result<K, FileError> {
        if wanted.exists() && !wanted.is_dir() {
            return K::open(wanted);
        }
        let wanted = wanted.to_string_lossy();
        let all = self.ids().into_iter().map(|id| (self.open(&id), id));
        let (mut matches, others): (Vec<_>, Vec<_>) =
            all.partition(|(item, id)| self.is_called(id, item.as_ref().ok(), &wanted));
        let cause = match matches.len() {
            1 => return matches.swap_remove(0).0,
            0 => {
                let names = others.iter().map(|(item, id)| match item {
                    Ok(item) => format!("`{}`", item.name()),
                    Err(_) => format!("`{}`", id.file_name()),
                });
                let noun = K::NOUN;
                format!("no file or {noun} has this name; the {noun}s are {}", listed(names, "and"))
            }
            _ => {
                let ids = listed(matches.iter().map(|(_, id)| id), "or");
                format!("this could be {ids}; give the path of one")
            }
        };
        Err(FileError::whole(wanted, cause))
    }

    /// `item` is `None` where the file is broken.
    fn is_called(&self, id: &LibraryId, item: Option<&K>, name: &str) -> bool {
        let name = name.to_lowercase();
        let file_names = [id.to_string(), id.file_name(), id.stem()];
        if file_names.iter().any(|file_name| file_name.to_lowercase() == name) {
            return true;
        }
        if let Some(item) = item {
            return item.name().to_lowercase() == name;
        }
        // A broken file has no name, but most likely still holds one in quotes.
        let bytes = K::FILE.read_bytes(&self.folder.join(id.file_name()));
        decode(&bytes.unwrap_or_default()).to_lowercase().contains(&quoted(&name))
    }
}
