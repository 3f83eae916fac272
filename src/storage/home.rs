//! The player's folder.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

/// The path of the player's folder.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

/// A file that could not be written, and why.
#[derive(Debug, thiserror::Error)]
#[error("{} could not be written: {cause}", path.display())]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl Home {
    pub const DECKS: &str = "decks";
    pub const TALES: &str = "tales";

    /// `SCURRY_UP_HOME`, or else the platform's data folder.
    pub fn locate() -> Self {
        let chosen =
            env::var_os("SCURRY_UP_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = chosen.unwrap_or_else(|| {
            let data =
                etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
            data.unwrap_or_default().join("scurry-up")
        });
        // Bevy would look for a relative path beside the executable.
        Self(std::path::absolute(&path).unwrap_or(path))
    }

    pub fn decks(&self) -> PathBuf {
        self.0.join(Self::DECKS)
    }

    pub fn tales(&self) -> PathBuf {
        self.0.join(Self::TALES)
    }

    pub fn beasts(&self) -> PathBuf {
        self.0.join("beasts")
    }

    /// Tales keep their `saves/` and `games/` apart from the board game's.
    pub fn adventures(&self) -> Self {
        Self(self.0.join("adventures"))
    }

    /// Finished tales as Markdown.
    pub fn stories(&self) -> PathBuf {
        self.0.join("stories")
    }

    /// Decks as PDFs.
    pub fn prints(&self) -> PathBuf {
        self.0.join("prints")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    /// Games in progress.
    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// Finished games.
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    /// The files in `saves/`, the one that was played last first.
    pub fn latest_saves(&self) -> Vec<PathBuf> {
        let mut saves = ron_files(&self.saves());
        // Of two that were written at one instant, the later name comes first.
        saves.reverse();
        newest_first(saves)
    }
}

/// Sorts files by when they were last written. Ties keep their order.
pub fn newest_first(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|data| data.modified()).ok()));
    paths
}

/// The files in a folder whose names end in `.ron` or `.ron.txt`, in any case, in order.
/// Hidden ones are editors' temporary files, and are left out.
pub fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let is_ron = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && ron_stem(&name).is_some() && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_ron).collect();
    paths.sort();
    paths
}

pub fn ron_stem(file_name: &str) -> Option<&str> {
    let lower = file_name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".ron").or(lower.strip_suffix(".ron.txt"))?;
    Some(&file_name[..stem.len()])
}

/// Leaves the old file whole if anything goes wrong.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents.as_ref())?;
        file.commit()
    };
    write().map_err(|cause| WriteError { path: path.into(), cause })
}

/// Writes a new file, as `my-oak-deck.ron` for the `ending` `deck.ron`. Only plain letters and digits
/// of `name` reach the file's, so that none can lead out of the folder, and no file is ever replaced.
pub fn write_new(
    folder: &Path,
    name: &str,
    ending: &str,
    contents: impl AsRef<[u8]>,
) -> Result<PathBuf, WriteError> {
    let (kind, extension) = ending.split_once('.').unwrap_or((ending, "ron"));
    let name = name.to_ascii_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // The last word also keeps clear of the names that Windows reserves.
    if words.last() != Some(&kind) {
        words.push(kind);
    }
    let stem = words.join("-");
    let mut path = folder.join(format!("{stem}.{extension}"));
    fs::create_dir_all(folder).map_err(|cause| WriteError { path: path.clone(), cause })?;
    for copy in 2.. {
        match fs::File::create_new(&path) {
            Ok(_) => break,
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(format!("{stem}-{copy}.{extension}"))
            }
            Err(cause) => return Err(WriteError { path, cause }),
        }
    }
    write_whole(&path, contents).inspect_err(|_| {
        fs::remove_file(&path).ok();
    })?;
    Ok(path)
}
