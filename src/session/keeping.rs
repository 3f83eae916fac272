//! A game to and from its file, with the place that the table had reached.

use std::path::Path;

use super::{Kind, Session};
use crate::{
    files::{
        Home, Player, SaveFile, WriteError,
        record::{Bookmark, Moment, Record},
    },
    rules::{Event, Seat, Spot},
    text::FileError,
};

/// Where a table opens. Unlike a bookmark, which anyone may have edited, it always fits its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    pub round: usize,
    pub events_shown: usize,
    pub moment: Moment,
    pub dice: Vec<(Seat, Spot)>,
}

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

    /// With no bookmark, a table opens at the start of the branch in play.
    pub fn take_opening(&mut self) -> Opening {
        let (record, game) = (&self.record, self.record.game());
        let start =
            || Bookmark { seen: record.entries_before(game.round()), ..Bookmark::default() };
        let Bookmark { seen, moment, mut dice } = record.bookmark.clone().unwrap_or_else(start);
        let shown = record.events_of(seen);
        let settled = shown.iter().filter(|&&event| event == Event::RoundEnded).count();
        let is_at_top = settled == game.setup().tree.len();
        let (round, moment) = match moment {
            Moment::Ceremony(_) if is_at_top => (settled - 1, moment),
            _ if is_at_top => (settled - 1, Moment::Summary),
            Moment::Summary if shown.last() == Some(&Event::RoundEnded) => (settled - 1, moment),
            Moment::Dice => (settled, moment),
            _ => (settled, Moment::Branch),
        };
        if round != game.round() || !game.awaiting().is_before_reveal() {
            dice.clear();
        }
        let events_shown =
            shown.iter().take_while(|event| !matches!(event, Event::Flipped { .. })).count();
        self.record.bookmark = None;
        Opening { round, events_shown, moment, dice }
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
        file.write(home, &self.record)
    }

    /// Moves a game whose results have been shown to `games/`.
    pub fn archive(&self, home: &Home) -> Result<(), WriteError> {
        let Kind::Kept(file) = &self.kind else { return Ok(()) };
        file.archive(home, &self.record)
    }
}
