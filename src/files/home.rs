//! The player's folder.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use super::record::Record;

#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

#[derive(Debug, thiserror::Error)]
#[error("{} could not be written: {cause}", path.display())]
pub struct WriteError {
    path: PathBuf,
    cause: io::Error,
}

impl Home {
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
        self.0.join("decks")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    /// The game in progress that was played last.
    pub fn latest_save(&self) -> Option<PathBuf> {
        let saves = ron_files(&self.0.join("saves"));
        saves.into_iter().max_by_key(|path| path.metadata().and_then(|data| data.modified()).ok())
    }

    /// Writes a game to `saves/` while it lasts, and moves it to `games/` once it is over.
    pub fn keep(&self, file_name: &Path, record: &Record) -> Result<(), WriteError> {
        let save = self.0.join("saves").join(file_name);
        if record.game().scores().is_none() {
            return write_whole(&save, &record.to_ron());
        }
        write_whole(&self.0.join("games").join(file_name), &record.to_ron())?;
        match fs::remove_file(&save) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                Err(WriteError { path: save, cause })
            }
            _ => Ok(()),
        }
    }
}

/// The files in a folder whose names end in `.ron` or `.ron.txt`, in any case, in order.
/// Hidden ones are editors' leavings.
pub(super) fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let is_ron = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && ron_stem(&name).is_some() && !path.is_dir()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_ron).collect();
    paths.sort();
    paths
}

pub(super) fn ron_stem(file_name: &str) -> Option<&str> {
    let lower = file_name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".ron").or(lower.strip_suffix(".ron.txt"))?;
    Some(&file_name[..stem.len()])
}

/// Leaves the old file whole if anything goes wrong.
pub(super) fn write_whole(path: &Path, text: &str) -> Result<(), WriteError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|cause| WriteError { path: path.into(), cause })
}
