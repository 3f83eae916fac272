//! The decks on offer: those built into the binary, and the player's own.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

use super::format;
use crate::ron_file::{FileError, decode, quoted};
use crate::rules::Deck;
use crate::storage::home::{ron_stem, write_new};
use crate::storage::library::BuiltIn;
use crate::storage::{Home, WriteError, ron_files};
use crate::text::listed;

macro_rules! built_in {
    ($($file:literal,)*) => {
        [$(BuiltIn { file: $file, bytes: include_bytes!(concat!("../../assets/decks/", $file)) },)*]
    };
}

/// The first is the default.
pub const BUILT_IN: [BuiltIn; 5] = built_in![
    "old-oak.ron",
    "nursery-apple.ron",
    "whispering-willow.ron",
    "blackthorn.ron",
    "topsy-turvy-yew.ron",
];

/// Decks are told apart by their files, since two may share a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DeckId {
    BuiltIn(String),
    /// A file in the player's `decks/`.
    Own(OsString),
}

impl Default for DeckId {
    fn default() -> Self {
        Self::BuiltIn(BUILT_IN[0].file.into())
    }
}

impl fmt::Display for DeckId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(file) => write!(f, "{file} (built in)"),
            Self::Own(file) => write!(f, "decks/{}", file.display()),
        }
    }
}

impl DeckId {
    pub fn all(home: &Home) -> Vec<Self> {
        let own = ron_files(&home.decks()).into_iter().map(|path| Self::own(&path));
        BUILT_IN.iter().map(|deck| Self::BuiltIn(deck.file.into())).chain(own).collect()
    }

    pub fn own(path: &Path) -> Self {
        Self::Own(path.file_name().unwrap_or_default().into())
    }

    pub fn open(&self, home: &Home) -> Result<Deck, FileError> {
        match self {
            Self::Own(file) => format::open(&home.decks().join(file)),
            Self::BuiltIn(file) => match BUILT_IN.iter().find(|deck| deck.file == file) {
                Some(built_in) => format::parse(file, built_in.bytes),
                None => Err(FileError::whole(file, "is not a built-in deck")),
            },
        }
    }

    /// A broken deck has no name, but its file most likely still holds one in quotes.
    fn mentions(&self, home: &Home, name: &str) -> bool {
        let Self::Own(file) = self else { return false };
        let text = decode(&format::read(&home.decks().join(file)).unwrap_or_default());
        text.to_lowercase().contains(&quoted(name).to_lowercase())
    }

    pub fn is_in(&self, home: &Home) -> bool {
        Self::all(home).contains(self)
    }

    /// Its file's name, less the ending.
    pub fn stem(&self) -> String {
        let file = self.file_name();
        ron_stem(&file).unwrap_or(&file).into()
    }

    pub fn file_name(&self) -> String {
        match self {
            Self::BuiltIn(file) => file.clone(),
            Self::Own(file) => file.to_string_lossy().into(),
        }
    }
}

/// The deck at a path, or else the one with that name or file name.
pub fn find(home: &Home, wanted: &Path) -> Result<Deck, FileError> {
    if wanted.exists() && !wanted.is_dir() {
        return format::open(wanted);
    }
    let wanted = wanted.to_string_lossy();
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    let decks: Vec<_> = DeckId::all(home).into_iter().map(|id| (id.open(home), id)).collect();
    let matches: Vec<_> = (decks.iter())
        .filter(|(deck, id)| {
            is_wanted(&id.to_string())
                || is_wanted(&id.file_name())
                || is_wanted(&id.stem())
                || deck
                    .as_ref()
                    .map_or_else(|_| id.mentions(home, &wanted), |deck| is_wanted(&deck.name))
        })
        .collect();
    let cause = match matches[..] {
        [(deck, _)] => return deck.clone(),
        [] => {
            let names =
                decks.iter().flat_map(|(deck, _)| deck).map(|deck| format!("`{}`", deck.name));
            format!("no file or deck has this name; the decks are {}", listed(names, "and"))
        }
        _ => format!(
            "this could be {}; give the path of one",
            listed(matches.iter().map(|(_, id)| id), "or")
        ),
    };
    Err(FileError::whole(wanted, cause))
}

/// A commented deck to start from.
pub fn starter(name: &str) -> String {
    include_str!("../../assets/starter.ron").replacen("\"NAME\"", &quoted(name), 1)
}

/// Writes a deck to a file of its own in `decks/`.
pub fn add(home: &Home, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, WriteError> {
    write_new(&home.decks(), name, "deck.ron", contents)
}
