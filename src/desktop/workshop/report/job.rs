//! Plays the balance report's games for as long as its page is open.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use crate::decks::balance::{Finding, GAMES_A_BATCH, LocationTally, Report, USUAL_SEED, Verdict};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{AmbientMotion, FrameSet, Job, LoadedLibrary, Waker};
use crate::desktop::workshop::REPORT_PAGE;
use crate::rules::{Deck, LocationId};
use crate::storage::LibraryId;

pub fn plugin(app: &mut App) {
    app.init_resource::<DeckReports>();
    let systems = (follow_library.run_if(resource_changed::<LoadedLibrary<Deck>>), play_games);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Draw));
}

/// A deck that is changed in a text editor gets a new report.
fn follow_library(decks: Res<LoadedLibrary<Deck>>, mut reports: ResMut<DeckReports>) {
    for index in 0..reports.decks.len() {
        let DeckReport { id, report, .. } = &reports.decks[index];
        if let Some(Ok(deck)) = id.as_ref().and_then(|id| decks.get(id))
            && *deck != report.deck
        {
            reports.decks[index] = DeckReport::new(id.clone(), deck);
            reports.is_stopped = false;
        }
    }
}

/// The scenery stands still, and a frame is drawn only for each batch, since drawing without a
/// graphics card would take a core from the games.
fn play_games(
    mut reports: ResMut<DeckReports>,
    pages: Res<Pages>,
    waker: Res<Waker>,
    mut ambient: ResMut<AmbientMotion>,
    mut job: Local<Option<Job<Vec<DeckReport>>>>,
) {
    let is_wanted = pages.is_open(REPORT_PAGE)
        && !reports.is_stopped
        && reports.games() < DeckReports::MOST_GAMES;
    // A system does not see its own changes, so `is_changed` means that another
    // system changed the decks.
    if !is_wanted || reports.is_changed() {
        *job = None;
    }
    if is_wanted {
        ambient.seconds_left = 0.0;
        let job = job.get_or_insert_with(|| start(reports.decks.clone(), waker.clone()));
        if let (Some(decks), _) = job.poll() {
            reports.decks = decks;
        }
    }
}

fn start(mut decks: Vec<DeckReport>, waker: Waker) -> Job<Vec<DeckReport>> {
    Job::spawn(move |hand_over| {
        while let Some(least_played) = decks.iter_mut().min_by_key(|deck| deck.report.games())
            && least_played.report.games() < DeckReports::MOST_GAMES
        {
            let mut report = least_played.report.clone();
            report.play_more(GAMES_A_BATCH);
            *least_played = DeckReport::from_report(least_played.id.take(), report);
            if hand_over(decks.clone()).is_break() {
                return;
            }
            waker.wake();
        }
    })
}

/// The reports on one deck, or on two side by side. They are kept when their page closes, so that
/// coming back costs no games.
#[derive(Resource, Default)]
pub struct DeckReports {
    pub decks: Vec<DeckReport>,
    pub is_stopped: bool,
}

impl DeckReports {
    /// The games end here, where more would hardly narrow an interval.
    pub const MOST_GAMES: u64 = 20_000;

    /// Sets the first or the second deck. One that is there already keeps its games.
    pub fn set_deck(&mut self, index: usize, id: Option<LibraryId>, deck: &Arc<Deck>) {
        let known = self.decks.iter().find(|known| known.report.deck == *deck);
        let deck_report = match known {
            Some(known) => DeckReport { id, ..known.clone() },
            None => DeckReport::new(id, deck),
        };
        self.decks.truncate(index);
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

    /// How many games were played with the deck that has had fewest.
    pub fn games(&self) -> u64 {
        self.decks.iter().map(|deck| deck.report.games()).min().unwrap_or(0)
    }
}

/// One deck's balance report, and what is worked out from it.
#[derive(Clone)]
pub struct DeckReport {
    /// `None` for the deck in the editor.
    pub id: Option<LibraryId>,
    pub report: Report,
    /// These follow from the report, and are too slow to work out each frame.
    pub locations: BTreeMap<LocationId, LocationTally>,
    pub findings: Vec<Finding>,
    pub unjudged: usize,
    pub verdict: Verdict,
}

impl DeckReport {
    fn new(id: Option<LibraryId>, deck: &Arc<Deck>) -> Self {
        Self::from_report(id, Report::new(deck.clone(), USUAL_SEED))
    }

    fn from_report(id: Option<LibraryId>, report: Report) -> Self {
        let locations = report.locations();
        let findings = report.findings();
        let unjudged = report.unjudged();
        let verdict = report.verdict();
        Self { id, report, locations, findings, unjudged, verdict }
    }
}
