//! Saves the game after every change, with the place that the table has reached.

use super::Host;
use crate::rules::{Bookmark, Moment};
use crate::storage::{Autosave, Destination, Home, SaveFile, WriteError};

/// How much of a game the table has shown. The host runs ahead of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShownPlace {
    pub round: usize,
    pub events_shown: usize,
    pub moment: Moment,
}

/// A game's autosave, and what was last sent to it.
pub struct Saving {
    autosave: Autosave,
    /// The host's version and the bookmark, as of the last write.
    last: Option<(u64, Bookmark)>,
    is_archived: bool,
}

impl Saving {
    pub fn start(home: &Home, file: SaveFile) -> Self {
        Self { autosave: Autosave::start(home.clone(), file), last: None, is_archived: false }
    }
}

impl Host {
    /// Where a table should open, or where it last said that it was.
    pub fn shown(&self) -> ShownPlace {
        self.shown
    }

    /// A resumed game goes on from here, so that no event is skipped unseen.
    pub fn set_shown(&mut self, shown: ShownPlace) {
        self.shown = shown;
    }

    /// Moves a game whose results have been shown to the finished ones.
    pub fn archive(&mut self) {
        if let Some(saving) = self.saving.as_mut().filter(|saving| !saving.is_archived) {
            saving.is_archived = true;
            let record = self.record.clone();
            saving.autosave.write(Destination::Finished, move || record.to_ron());
        }
    }

    pub fn is_archived(&self) -> bool {
        self.saving.as_ref().is_some_and(|saving| saving.is_archived)
    }

    /// Writes the game though it may not have changed, as after a write that failed.
    pub fn save_again(&mut self) {
        if let Some(saving) = &mut self.saving {
            saving.last = None;
        }
        self.save_if_changed();
    }

    /// How the latest write went, if any has ended since the last call.
    pub fn poll_save(&mut self) -> Option<Result<(), WriteError>> {
        self.saving.as_mut()?.autosave.poll()
    }

    /// Like [`Self::poll_save`], once every write has ended.
    pub fn wait_for_save(&mut self) -> Option<Result<(), WriteError>> {
        self.saving.as_mut()?.autosave.wait()
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.as_ref().is_some_and(|saving| saving.autosave.is_writing())
    }

    pub(super) fn save_if_changed(&mut self) {
        let Some(saving) = self.saving.as_mut().filter(|saving| !saving.is_archived) else {
            return;
        };
        let dice =
            self.record.game().seats().filter_map(|seat| Some((seat, self.dice[seat.index()]?)));
        let seen = self.record.entries_within(self.shown.events_shown);
        let bookmark = Bookmark { seen, moment: self.shown.moment, dice: dice.collect() };
        let now = Some((self.version, bookmark.clone()));
        if saving.last != now {
            saving.last = now;
            let mut record = self.record.clone();
            record.bookmark = Some(bookmark);
            saving.autosave.write(Destination::InProgress, move || record.to_ron());
        }
    }
}
