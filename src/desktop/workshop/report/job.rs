//! Plays the balance report's games for as long as its page is open.

use bevy::prelude::*;

use crate::decks::balance::GAMES_A_BATCH;
use crate::desktop::navigation::{FrameSet, Page, Pages};
use crate::desktop::platform::clock::{AmbientMotion, Waker};
use crate::desktop::platform::job::Job;
use crate::desktop::platform::libraries::LoadedLibrary;
use crate::desktop::workshop::state::{DeckReport, DeckReports};
use crate::rules::Deck;

pub fn plugin(app: &mut App) {
    let systems = (follow_library.run_if(resource_changed::<LoadedLibrary<Deck>>), play_games);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Draw));
}

/// A deck that is changed in a text editor is weighed afresh.
fn follow_library(decks: Res<LoadedLibrary<Deck>>, mut reports: ResMut<DeckReports>) {
    for index in 0..reports.decks.len() {
        let DeckReport { id, report, .. } = &reports.decks[index];
        if let Some(Ok(deck)) = id.as_ref().and_then(|id| decks.get(id))
            && *deck != report.deck
        {
            reports.decks[index] = DeckReport::afresh(id.clone(), deck);
            reports.is_stopped = false;
        }
    }
}

/// The scenery stands still, and a frame is drawn only for each batch, since drawing without a
/// graphics card would take a core from the games.
fn play_games(
    mut reports: ResMut<DeckReports>,
    (pages, waker): (Res<Pages>, Res<Waker>),
    mut ambient: ResMut<AmbientMotion>,
    mut job: Local<Option<Job<Vec<DeckReport>>>>,
) {
    let is_wanted = pages.0.contains(&Page::Report)
        && !reports.is_stopped
        && reports.games() < DeckReports::MOST_GAMES;
    // A system does not see its own changes, so this one means that the decks are others.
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
        while let Some(laggard) = decks.iter_mut().min_by_key(|deck| deck.report.games())
            && laggard.report.games() < DeckReports::MOST_GAMES
        {
            let mut report = laggard.report.clone();
            report.sharpen(GAMES_A_BATCH);
            *laggard = DeckReport::of(laggard.id.take(), report);
            if hand_over(decks.clone()).is_break() {
                return;
            }
            waker.wake();
        }
    })
}
