//! The decks on offer, and those that are being viewed, edited or weighed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::decks::balance::{Finding, LocationTally, Report, USUAL_SEED};
use crate::decks::editor::Draft;
use crate::rules::{Deck, LocationId};
use crate::storage::LibraryId;

/// Shows a deck in the gallery.
#[derive(Event)]
pub struct ViewDeck(pub LibraryId);

/// A deck or a record, chosen or dropped.
#[derive(Event)]
pub struct OpenFile(pub PathBuf);

/// Hands a folder or a document to the system's own program for it.
#[derive(Event)]
pub struct OpenExternally(pub PathBuf);

/// The deck in the editor. It outlasts any game that is played meanwhile.
#[derive(Resource, Deref, DerefMut)]
pub struct EditedDeck(pub Draft);

/// One deck, or two side by side. Kept when its page closes, so that coming back costs no games.
#[derive(Resource, Default)]
pub struct DeckReports {
    pub decks: Vec<DeckReport>,
    pub is_stopped: bool,
}

#[derive(Clone)]
pub struct DeckReport {
    /// `None` for the deck on the bench.
    pub id: Option<LibraryId>,
    pub report: Report,
    /// These three follow from the report, and are too slow to work out each frame.
    pub locations: BTreeMap<LocationId, LocationTally>,
    pub findings: Vec<Finding>,
    pub unjudged: usize,
}

impl DeckReport {
    pub fn afresh(id: Option<LibraryId>, deck: &Arc<Deck>) -> Self {
        Self::of(id, Report::new(deck.clone(), USUAL_SEED))
    }

    pub fn of(id: Option<LibraryId>, report: Report) -> Self {
        let (locations, findings, unjudged) =
            (report.locations(), report.findings(), report.unjudged());
        Self { id, report, locations, findings, unjudged }
    }
}

impl DeckReports {
    /// Sharpening ends here, where more games would hardly narrow an interval.
    pub const MOST_GAMES: u64 = 20_000;

    /// Sets the first or the second deck. One that is there already keeps its games.
    pub fn weigh(&mut self, place: usize, id: Option<LibraryId>, deck: &Arc<Deck>) {
        let known = self.decks.iter().find(|known| known.report.deck == *deck);
        let deck_report = match known {
            Some(known) => DeckReport { id, ..known.clone() },
            None => DeckReport::afresh(id, deck),
        };
        self.decks.truncate(place);
        self.decks.push(deck_report);
        self.is_stopped = false;
    }

    /// Two decks of one name are told apart by where they are.
    pub fn names(&self) -> Vec<String> {
        let is_shared =
            matches!(&self.decks[..], [a, b] if a.report.deck.name == b.report.deck.name);
        let name = |DeckReport { id, report, .. }: &DeckReport| match id {
            _ if !is_shared => report.deck.name.clone(),
            Some(id) => id.to_string(),
            None => "your edits".into(),
        };
        self.decks.iter().map(name).collect()
    }

    /// Of the deck that has had fewest.
    pub fn games(&self) -> u64 {
        self.decks.iter().map(|deck| deck.report.games()).min().unwrap_or(0)
    }
}
