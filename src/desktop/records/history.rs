//! Reads the player's records in the background, each time that a page about them is opened.

use bevy::prelude::*;

use super::state::{GameHistory, ReloadHistory};
use crate::desktop::navigation::{FrameSet, HomeFolder, Pages, Screen};
use crate::desktop::platform::clock::Redraw;
use crate::desktop::platform::job::Job;
use crate::records::history::{self, History, Saved};

pub fn plugin(app: &mut App) {
    app.add_observer(reread);
    let systems = (notice_need, collect.run_if(resource_exists::<Reading>)).chain();
    app.add_systems(Update, systems.in_set(FrameSet::Draw));
}

#[derive(Resource)]
struct Reading {
    saves: Job<Vec<Saved>>,
    history: Job<History>,
}

fn notice_need(
    mut commands: Commands,
    pages: Res<Pages>,
    screen: Res<State<Screen>>,
    mut was_needed: Local<bool>,
) {
    let is_needed =
        *screen.get() == Screen::Title && pages.0.iter().any(|page| page.reads_annals());
    if !std::mem::replace(&mut *was_needed, is_needed) && is_needed {
        commands.trigger(ReloadHistory);
    }
}

/// A reading that this replaces breaks off, and leaves what it has read in the cache.
fn reread(
    _: On<ReloadHistory>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut game_history: ResMut<GameHistory>,
) {
    let (home, same_home) = (folder.0.clone(), folder.0.clone());
    game_history.is_current = false;
    commands.insert_resource(Reading {
        saves: Job::spawn(move |report| _ = report(history::saved(&home))),
        history: Job::spawn(move |report| history::scan(&same_home, report)),
    });
}

fn collect(
    mut commands: Commands,
    reading: Res<Reading>,
    mut game_history: ResMut<GameHistory>,
    mut redraw: ResMut<Redraw>,
) {
    redraw.request();
    let ((saves, has_saves), (history, has_history)) =
        (reading.saves.poll(), reading.history.poll());
    if let Some(saves) = saves {
        game_history.saves = saves;
    }
    if let Some(history) = history {
        game_history.history = history;
    }
    if has_saves && has_history {
        game_history.is_current = true;
        commands.remove_resource::<Reading>();
    }
}
