//! The tales on offer: those built into the binary, and the player's own.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use super::Tale;
use crate::ron_file::FileError;
use crate::storage::home::ron_stem;
use crate::storage::library::BuiltIn;
use crate::storage::{Home, ron_files};
use crate::text::listed;

macro_rules! built_in {
    ($($file:literal,)*) => {
        &[$(BuiltIn { file: $file, bytes: include_bytes!(concat!("../../assets/tales/", $file)) },)*]
    };
}

/// The first teaches the rules.
pub const BUILT_IN: &[BuiltIn] =
    built_in!["the-runaway-pudding.ron", "the-moon-in-the-well.ron", "the-last-parcel.ron",];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TaleId {
    BuiltIn(&'static str),
    /// A file in the player's `tales/`.
    Own(OsString),
}

impl fmt::Display for TaleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(file) => write!(f, "{file} (built in)"),
            Self::Own(file) => write!(f, "tales/{}", file.display()),
        }
    }
}

impl TaleId {
    pub fn all(home: &Home) -> Vec<Self> {
        let own = ron_files(&home.tales())
            .into_iter()
            .filter_map(|path| Some(Self::Own(path.file_name()?.into())));
        BUILT_IN.iter().map(|tale| Self::BuiltIn(tale.file)).chain(own).collect()
    }

    pub fn open(&self, home: &Home) -> Result<Tale, FileError> {
        match self {
            Self::Own(file) => super::open(&home.tales().join(file)),
            Self::BuiltIn(file) => {
                let built_in = BUILT_IN.iter().find(|tale| tale.file == *file);
                super::parse(file, built_in.map_or(&[], |tale| tale.bytes))
            }
        }
    }

    fn file_name(&self) -> String {
        match self {
            Self::BuiltIn(file) => (*file).into(),
            Self::Own(file) => file.to_string_lossy().into(),
        }
    }
}

/// The tale at a path, or else the one with that name or file name.
pub fn find(home: &Home, wanted: &Path) -> Result<Tale, FileError> {
    if wanted.exists() && !wanted.is_dir() {
        return super::open(wanted);
    }
    let wanted = wanted.to_string_lossy();
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    let tales = TaleId::all(home).into_iter().map(|id| (id.open(home), id));
    let (mut matches, others): (Vec<_>, Vec<_>) = tales.partition(|(tale, id)| {
        let file = id.file_name();
        is_wanted(&id.to_string())
            || is_wanted(&file)
            || ron_stem(&file).is_some_and(is_wanted)
            || tale.as_ref().is_ok_and(|tale| is_wanted(&tale.name))
    });
    let cause = match matches.len() {
        1 => return matches.swap_remove(0).0,
        0 => {
            let names = others.iter().map(|(tale, id)| {
                format!("`{}`", tale.as_ref().map_or(id.file_name(), |tale| tale.name.clone()))
            });
            format!("no file or tale has this name; the tales are {}", listed(names, "and"))
        }
        _ => format!(
            "this could be {}; give the path of one",
            listed(matches.iter().map(|(_, id)| id), "or")
        ),
    };
    Err(FileError::whole(wanted, cause))
}
