//! Plays the balance report's games for as long as its page is open.

use bevy::prelude::*;

use crate::decks::balance::GAMES_A_BATCH;
use crate::desktop::navigation::{Page, Pages, Turn};
use crate::desktop::platform::clock::{Alarm, Breeze};
use crate::desktop::platform::job::Job;
use crate::desktop::workshop::state::{Balancing, Shelf, Weighing};

pub fn plugin(app: &mut App) {
    let systems = (follow_shelf.run_if(resource_changed::<Shelf>), play_games);
    app.add_systems(Update, systems.chain().in_set(Turn::Draw));
}

/// A deck that is changed in a text editor is weighed afresh.
fn follow_shelf(shelf: Res<Shelf>, mut balancing: ResMut<Balancing>) {
    for index in 0..balancing.decks.len() {
        let Weighing { id, report, .. } = &balancing.decks[index];
        if let Some(Ok(deck)) = id.as_ref().and_then(|id| shelf.get(id))
            && *deck != report.deck
        {
            balancing.decks[index] = Weighing::afresh(id.clone(), deck);
            balancing.is_stopped = false;
        }
    }
}

/// The scenery stands still, and a frame is drawn only for each batch, since drawing without a
/// graphics card would take a core from the games.
fn play_games(
    mut balancing: ResMut<Balancing>,
    (pages, alarm): (Res<Pages>, Res<Alarm>),
    mut breeze: ResMut<Breeze>,
    mut job: Local<Option<Job<Vec<Weighing>>>>,
) {
    let is_wanted = pages.0.contains(&Page::Report)
        && !balancing.is_stopped
        && balancing.games() < Balancing::MOST_GAMES;
    // A system does not see its own changes, so this one means that the decks are others.
    if !is_wanted || balancing.is_changed() {
        *job = None;
    }
    if is_wanted {
        breeze.seconds_left = 0.0;
        let job = job.get_or_insert_with(|| start(balancing.decks.clone(), alarm.clone()));
        if let (Some(decks), _) = job.poll() {
            balancing.decks = decks;
        }
    }
}

fn start(mut decks: Vec<Weighing>, alarm: Alarm) -> Job<Vec<Weighing>> {
    Job::spawn(move |hand_over| {
        while let Some(laggard) = decks.iter_mut().min_by_key(|deck| deck.report.games())
            && laggard.report.games() < Balancing::MOST_GAMES
        {
            let mut report = laggard.report.clone();
            report.sharpen(GAMES_A_BATCH);
            *laggard = Weighing::of(laggard.id.take(), report);
            if hand_over(decks.clone()).is_break() {
                return;
            }
            alarm.ring();
        }
    })
}
