//! One game's file in `saves/`, which one copy of the program holds at a time.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::folder::ron_stem;
use super::safe_write::{remove_leftovers, with_retries};
use super::{Home, WriteError, write_whole};

/// A game's file in `saves/`, and the lock on it.
pub struct SaveFile {
    name: OsString,
    /// On a file of its own, since each write replaces the save. The system lets go of it however
    /// the program ends.
    lock: OnceLock<File>,
}

/// The error for a save that another copy of the program has locked.
#[derive(Debug, thiserror::Error)]
#[error("is being played in another window")]
pub struct InUse;

impl SaveFile {
    /// For a new game. Nothing is touched until its first write.
    pub fn named(name: impl Into<OsString>) -> Self {
        Self { name: name.into(), lock: OnceLock::new() }
    }

    /// Takes hold of a file in `saves/`, until this is dropped.
    pub fn claim(home: &Home, path: &Path) -> Result<Self, InUse> {
        let file = Self::named(path.file_name().unwrap_or_default());
        file.hold(home)?;
        remove_leftovers(&file.path(home));
        Ok(file)
    }

    pub fn is_held(home: &Home, path: &Path) -> bool {
        let lock = Self::named(path.file_name().unwrap_or_default()).lock_path(home);
        File::open(lock)
            .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub fn write(&self, home: &Home, text: &str) -> Result<(), WriteError> {
        let path = self.path(home);
        if let Err(in_use) = self.hold(home) {
            return Err(WriteError { path, cause: io::Error::other(format!("it {in_use}")) });
        }
        write_whole(&path, text)
    }

    /// Moves the game to `games/`. If that is cut short, doing it again leaves one copy.
    pub fn archive(&self, home: &Home, text: &str) -> Result<(), WriteError> {
        let name = self.name.to_string_lossy();
        let stem = ron_stem(&name).unwrap_or(&name);
        let is_taken =
            |path: &Path| path.exists() && !fs::read(path).is_ok_and(|old| old == text.as_bytes());
        let mut path = home.games().join(&self.name);
        let mut copy = 1;
        while is_taken(&path) {
            copy += 1;
            path.set_file_name(format!("{stem}-{copy}.ron"));
        }
        write_whole(&path, text)?;
        self.delete(home)
    }

    pub fn delete(&self, home: &Home) -> Result<(), WriteError> {
        let path = self.path(home);
        if let Err(cause) = with_retries(|| fs::remove_file(&path))
            && cause.kind() != io::ErrorKind::NotFound
        {
            return Err(WriteError { path, cause });
        }
        fs::remove_file(self.lock_path(home)).ok();
        Ok(())
    }

    /// Where no lock can be made, as in a read-only folder, the game goes on without one.
    fn hold(&self, home: &Home) -> Result<(), InUse> {
        if self.lock.get().is_some() {
            return Ok(());
        }
        let path = self.lock_path(home);
        // Windows may refuse to empty a file that another window has locked.
        let open = |()| File::options().write(true).create(true).truncate(false).open(&path);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(open);
        let Ok(lock) = made else { return Ok(()) };
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(InUse);
        }
        self.lock.get_or_init(|| lock);
        Ok(())
    }

    fn path(&self, home: &Home) -> PathBuf {
        home.saves().join(&self.name)
    }

    fn lock_path(&self, home: &Home) -> PathBuf {
        let mut name = self.name.clone();
        name.push(".lock");
        home.0.join(".locks").join(name)
    }
}
