//! Where the table stood when a game was saved. The rules run ahead of it, so the log cannot say.

use serde::Serialize;

use super::Record;
use crate::rules::{Event, Seat, Spot};

/// How much of a saved game the table had shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// How many of the log's entries the table had shown in full.
    pub seen: usize,
    pub moment: Moment,
    /// People's dice that are set, but not yet shown.
    pub dice: Vec<(Seat, Spot)>,
}

/// The part of a round, or of the final count, that the table is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Moment {
    /// Whatever follows the last entry that was seen.
    #[default]
    Branch,
    /// People have begun to set their dice in turn.
    Dice,
    /// A branch is settled, and waits to be read.
    Summary,
    /// This many steps into the final count.
    Ceremony(usize),
}

/// The point at which a game resumes. Unlike a bookmark, which may be edited, it fits its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResumePoint {
    pub round: usize,
    pub events_shown: usize,
    pub moment: Moment,
    pub dice: Vec<(Seat, Spot)>,
}

impl Record {
    /// With no bookmark, a table opens at the start of the branch in play.
    pub fn resume_point(&self) -> ResumePoint {
        let game = self.game();
        let start = || Bookmark { seen: self.entries_before(game.round()), ..Bookmark::default() };
        let Bookmark { seen, moment, mut dice } = self.bookmark.clone().unwrap_or_else(start);
        let shown = self.events_of(seen);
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
        ResumePoint { round, events_shown, moment, dice }
    }
}
