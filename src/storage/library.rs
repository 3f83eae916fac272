//! The decks or the tales on offer: those built into the binary, and the player's own.

use std::ffi::OsString;
use std::fmt;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::folder::{left_out, ron_stem};
use super::{FileFormat, Home, Opened, ron_files};
use crate::ron_file::{FileError, decode, quoted};
use crate::text::listed;
use crate::text::names::{is_same_name, name_key};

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

    /// What the folder holds besides, and why each is not read.
    pub fn left_out(&self) -> Vec<FileError> {
        left_out(&self.folder)
    }

    pub fn open(&self, id: &LibraryId) -> Result<K, FileError> {
        match id {
            LibraryId::Own { file, .. } => K::FILE.open(&self.folder.join(file)),
            LibraryId::BuiltIn(file) => match K::BUILT_IN.iter().find(|item| item.file == file) {
                Some(built_in) => K::parse(file, built_in.bytes),
                None => Err(FileError::whole(file, format!("is not a built-in {}", K::NOUN))),
            },
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids().iter().any(|id| self.is_called(id, name))
    }

    /// Opens the one at a path, or else the one with that name or file name.
    pub fn find(&self, path: &Path) -> Result<Opened<K>, FileError> {
        if path.exists() && !path.is_dir() {
            return K::FILE.open_with_warnings(path);
        }
        let wanted = path.to_string_lossy();
        let matches =
            Vec::from_iter(self.ids().into_iter().filter(|id| self.is_called(id, &wanted)));
        let (built_in, mut own): (Vec<_>, Vec<_>) =
            matches.iter().partition(|id| matches!(id, LibraryId::BuiltIn(_)));
        // A shell makes the file of `show NAME > FILE` before the command runs.
        if matches.len() > 1 {
            own.retain(|id| self.path_of(id).metadata().is_ok_and(|file| file.len() > 0));
        }
        let is_file_name = ron_stem(&wanted).is_some();
        let cause = match (&built_in[..], &own[..]) {
            // So that a built-in one's name means the same in every player's folder.
            ([id], own) if own.is_empty() || !is_file_name => {
                let warnings = (!own.is_empty()).then(|| {
                    let paths = listed(own, "or");
                    let cause =
                        format!("this is the built-in {}; for yours, write {paths}", K::NOUN);
                    FileError::whole(&wanted, cause)
                });
                return Ok(Opened { value: self.open(id)?, warnings });
            }
            (_, [id]) => return K::FILE.open_with_warnings(&self.path_of(id)),
            // A folder or a dangling link, which opening says.
            ([], []) if path.symlink_metadata().is_ok() => return K::FILE.open_with_warnings(path),
            ([], []) if let Some(why) = self.why_left_out(path) => return Err(why),
            _ if matches.is_empty() => self.none_found(),
            _ => format!("this could be {}; give the path of one", listed(&matches, "or")),
        };
        Err(FileError::whole(wanted, cause))
    }

    /// For a path that leads into something that is left out, with or without the folder's name.
    fn why_left_out(&self, path: &Path) -> Option<FileError> {
        let in_folder = Path::new(K::FOLDER).join(path);
        let holds_it =
            |why: &FileError| path.starts_with(&why.file) || in_folder.starts_with(&why.file);
        self.left_out().into_iter().find(holds_it)
    }

    fn none_found(&self) -> String {
        let names = self.ids().into_iter().map(|id| match self.open(&id) {
            Ok(item) => format!("`{}`", item.name()),
            Err(_) => format!("`{}`", id.file_name()),
        });
        let noun = K::NOUN;
        format!("no file or {noun} has this name; the {noun}s are {}", listed(names, "and"))
    }

    fn path_of(&self, id: &LibraryId) -> PathBuf {
        match id {
            LibraryId::Own { file, .. } => self.folder.join(file),
            LibraryId::BuiltIn(file) => self.folder.join(file),
        }
    }

    fn is_called(&self, id: &LibraryId, name: &str) -> bool {
        let file_names = [id.to_string(), id.file_name(), id.stem()];
        // Windows writes `decks\mine.ron`.
        if file_names.iter().any(|file_name| is_same_name(file_name, &name.replace('\\', "/"))) {
            return true;
        }
        if let Ok(item) = self.open(id) {
            return is_same_name(item.name(), name);
        }
        // A broken file has no name, but most likely still holds one in quotes.
        let bytes = K::FILE.read_bytes(&self.path_of(id));
        name_key(&decode(&bytes.unwrap_or_default())).contains(&name_key(&quoted(name)))
    }
}
