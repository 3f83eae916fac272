//! The decks or the tales on offer: those built into the binary, and the player's own.

use std::ffi::OsString;
use std::fmt;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::folder::{is_ron_file, left_out_besides, ron_stem, visible_entries};
use super::{FileFormat, Home, Opened};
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

    fn name(&self) -> &str;
    /// What it holds, in a few words for a list.
    fn summary(&self) -> String;

    /// Whether an entry of the folder is one, whole or broken.
    fn is_stored_at(path: &Path) -> bool {
        is_ron_file(path)
    }

    /// The file that an entry is read from first. For most, that is the entry itself.
    fn main_file(path: &Path) -> PathBuf {
        path.into()
    }

    fn open(path: &Path) -> Result<Opened<Self>, FileError> {
        Self::FILE.open_with_warnings(path)
    }

    /// For a path that somebody typed or chose, which may be a part of one.
    fn open_chosen(path: &Path) -> Result<Opened<Self>, FileError> {
        Self::open(path)
    }

    fn open_built_in(built_in: &BuiltIn) -> Result<Self, FileError> {
        Self::FILE.parse(built_in.file, built_in.bytes)
    }
}

/// A file that is built into the binary.
pub struct BuiltIn {
    pub file: &'static str,
    pub bytes: &'static [u8],
}

/// A list of [`BuiltIn`] files from one folder of `assets`. A pack is `"folder" / "main file"`.
macro_rules! built_in {
    ($folder:literal: $($file:literal $(/ $inner:literal)?,)*) => {
        &[$($crate::storage::library::BuiltIn {
            file: $file,
            bytes: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $file $(, "/", $inner)?)),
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
        ron_stem(&file).or(file.strip_suffix(".zip")).unwrap_or(&file).into()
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
        built_in.chain(self.own_paths().iter().map(LibraryId::own::<K>)).collect()
    }

    pub fn own_paths(&self) -> Vec<PathBuf> {
        visible_entries(&self.folder).into_iter().filter(|path| K::is_stored_at(path)).collect()
    }

    /// What the folder holds besides, and why each is not read.
    pub fn left_out(&self) -> Vec<FileError> {
        left_out_besides(&self.folder, K::is_stored_at)
    }

    pub fn open(&self, id: &LibraryId) -> Result<K, FileError> {
        match id {
            LibraryId::Own { file, .. } => {
                K::open(&self.folder.join(file)).map(|opened| opened.value)
            }
            LibraryId::BuiltIn(file) => match K::BUILT_IN.iter().find(|item| item.file == file) {
                Some(built_in) => K::open_built_in(built_in),
                None => Err(FileError::whole(file, format!("is not a built-in {}", K::NOUN))),
            },
        }
    }

    pub fn has(&self, name: &str) -> bool {
        !self.called(name).is_empty()
    }

    /// All that have this name, or this file name.
    pub fn called(&self, name: &str) -> Vec<LibraryId> {
        self.ids().into_iter().filter(|id| self.is_called(id, name)).collect()
    }

    /// Opens the one at a path, or else the one with that name or file name.
    pub fn find(&self, path: &Path) -> Result<Opened<K>, FileError> {
        if path.exists() && (!path.is_dir() || K::is_stored_at(path)) {
            return K::open_chosen(path);
        }
        let wanted = path.to_string_lossy();
        let matches = self.called(&wanted);
        let (built_in, mut own): (Vec<_>, Vec<_>) =
            matches.iter().partition(|id| matches!(id, LibraryId::BuiltIn(_)));
        // A shell makes the file of `show NAME > FILE` before the command runs.
        if matches.len() > 1 {
            own.retain(|id| {
                self.path_of(id).metadata().is_ok_and(|file| file.is_dir() || file.len() > 0)
            });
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
            (_, [id]) => return K::open(&self.path_of(id)),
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

    pub fn path_of(&self, id: &LibraryId) -> PathBuf {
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
        let bytes = K::FILE.read_bytes(&K::main_file(&self.path_of(id)));
        name_key(&decode(&bytes.unwrap_or_default())).contains(&name_key(&quoted(name)))
    }
}
