//! A game to and from its file, with the place that the table had reached.

use std::path::Path;

use super::{Kind, Session};
use crate::ron_file::FileError;
use crate::rules::{Bookmark, Opening, Player, Record};
use crate::storage::{Home, SaveFile, WriteError};

impl Session {
    /// Opens a file in `saves/`, and holds it for as long as the session lasts.
    pub fn resume(home: &Home, path: &Path) -> Result<Self, FileError> {
        let file =
            SaveFile::claim(home, path).map_err(|error| FileError::whole(path.display(), error))?;
        let record = Record::open(path)?;
        for bot in record.players.iter().filter_map(Player::bot) {
            bot.map_err(|error| FileError::whole(path.display(), error))?;
        }
        Ok(Self { record, kind: Kind::Kept(file.into()) })
    }

    /// The latest game that opens, and why each later one did not.
    pub fn resume_latest(home: &Home) -> (Option<Self>, Vec<FileError>) {
        let mut refusals = Vec::new();
        let open = |path| Self::resume(home, path).map_err(|error| refusals.push(error)).ok();
        let latest = home.latest_saves().iter().map(Path::new).find_map(open);
        (latest, refusals)
    }

    /// The bookmark goes with it, since the table will move on from there.
    pub fn take_opening(&mut self) -> Opening {
        let opening = self.record.opening();
        self.record.bookmark = None;
        opening
    }

    pub fn is_kept(&self) -> bool {
        matches!(self.kind, Kind::Kept(_))
    }

    /// How many entries its log has, and how many of those lie within the events shown.
    pub fn entries(&self, events_shown: usize) -> [usize; 2] {
        [self.record.log().len(), self.record.entries_within(events_shown)]
    }

    pub fn save(mut self, home: &Home, bookmark: Bookmark) -> Result<(), WriteError> {
        let Kind::Kept(file) = &self.kind else { return Ok(()) };
        self.record.bookmark = Some(bookmark);
        file.write(home, &self.record.to_ron())
    }

    /// Moves a game whose results have been shown to `games/`.
    pub fn archive(&self, home: &Home) -> Result<(), WriteError> {
        let Kind::Kept(file) = &self.kind else { return Ok(()) };
        file.archive(home, &self.record.to_ron())
    }
}
