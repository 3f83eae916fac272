//! Reads the folders of records. A finished game is parsed once, and then known by its file's size
//! and time.

use std::collections::HashMap;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameSummary, History};
use crate::ron_file::FileError;
use crate::rules::{Record, SEAT_COUNTS};
use crate::storage::folder::left_out;
use crate::storage::{Home, SaveFile, ron_files, write_whole};

/// Its number goes up whenever a [`GameSummary`] changes its meaning.
const CACHE: &str = ".history-2.json";
const FILES_A_REPORT: usize = 200;

/// A file in `games/`, with its summary.
#[derive(Debug, Serialize, Deserialize)]
pub struct GameFile {
    pub path: PathBuf,
    stamp: Stamp,
    pub summary: GameSummary,
}

type Stamp = Option<(u64, SystemTime)>;

/// A file in `saves/`.
pub struct SavedGame {
    pub path: PathBuf,
    pub summary: Result<GameSummary, FileError>,
    pub is_in_use: bool,
}

impl GameFile {
    fn read(path: &Path) -> Result<Self, FileError> {
        Ok(Self {
            path: path.into(),
            stamp: stamp(path),
            summary: GameSummary::of(&Record::open(path)?),
        })
    }

    /// For a record that does not say, when its file was written.
    pub fn began(&self) -> Option<jiff::Timestamp> {
        self.summary.started.or_else(|| self.stamp?.1.try_into().ok())
    }
}

fn stamp(path: &Path) -> Stamp {
    let data = path.metadata().ok()?;
    Some((data.len(), data.modified().ok()?))
}

/// The games in progress, the one that was played last first.
pub fn saved(home: &Home) -> Vec<SavedGame> {
    let read = |path: PathBuf| SavedGame {
        summary: Record::open(&path).map(|record| GameSummary::of(&record).without_result()),
        is_in_use: SaveFile::is_held(home, &path),
        path,
    };
    home.latest_saves().into_par_iter().map(read).collect()
}

/// Reads `games/`, newest first, and reports the history so far every little while.
pub fn scan(home: &Home, mut report: impl FnMut(History) -> ControlFlow<()>) {
    let mut cached = read_cache(home);
    let mut games = Vec::new();
    let mut new = Vec::new();
    let mut damaged = [home.games(), home.saves()].map(|folder| left_out(&folder)).concat();
    for path in ron_files(&home.games()).into_iter().rev() {
        match cached.remove(&path).filter(|entry| entry.stamp == stamp(&path)) {
            Some(entry) => games.push(Arc::new(entry)),
            None => new.push(path),
        }
    }
    let known = games.len();
    let mut unread = new.len();
    let mut batches = new.chunks(FILES_A_REPORT);
    while report(History::new(games.clone(), damaged.clone(), unread)).is_continue()
        && let Some(batch) = batches.next()
    {
        for entry in batch.par_iter().map(|path| GameFile::read(path)).collect::<Vec<_>>() {
            match entry {
                Ok(entry) => games.push(Arc::new(entry)),
                Err(error) => damaged.push(error),
            }
        }
        unread -= batch.len();
    }
    if games.len() > known {
        write_cache(home, &games);
    }
}

/// A cache that cannot be read or written only makes the next scan slower.
fn read_cache(home: &Home) -> HashMap<PathBuf, GameFile> {
    let bytes = fs::read(home.0.join(CACHE)).unwrap_or_default();
    let entries: Vec<GameFile> = serde_json::from_slice(&bytes).unwrap_or_default();
    let sound =
        entries.into_iter().filter(|entry| SEAT_COUNTS.contains(&entry.summary.seats.len()));
    sound.map(|entry| (entry.path.clone(), entry)).collect()
}

fn write_cache(home: &Home, games: &[Arc<GameFile>]) {
    // JSON cannot hold a path that is not text.
    let entries: Vec<&GameFile> =
        games.iter().map(|game| &**game).filter(|game| game.path.to_str().is_some()).collect();
    if let Ok(text) = serde_json::to_string(&entries) {
        write_whole(&home.0.join(CACHE), &text).ok();
    }
}
