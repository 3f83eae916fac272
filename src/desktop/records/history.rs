//! Reads the player's records in the background, each time that a page about them is opened.

use bevy::prelude::*;

use crate::desktop::navigation::Screen;
use crate::desktop::navigation::pages::{
    DAILY_PAGE, GAMES_PAGE, LADDER_PAGE, PLAYERS_PAGE, just_opened,
};
use crate::desktop::platform::{FrameSet, HomeFolder, Job, Redraw};
use crate::records::history::{self, History, SavedGame};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameHistory>().add_observer(reread);
    let is_needed = just_opened(&[GAMES_PAGE, PLAYERS_PAGE, DAILY_PAGE, LADDER_PAGE]);
    let reload = |mut commands: Commands| commands.trigger(ReloadHistory);
    let systems = (
        reload.run_if(in_state(Screen::Title).and_then(is_needed)),
        collect.run_if(resource_exists::<Reading>),
    )
        .chain();
    app.add_systems(Update, systems.in_set(FrameSet::Draw));
}

#[derive(Resource)]
struct Reading {
    saves: Job<Vec<SavedGame>>,
    history: Job<History>,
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

/// Empty until a page needs it, so that the title screen never waits on it.
#[derive(Resource, Default)]
pub struct GameHistory {
    pub saves: Vec<SavedGame>,
    pub history: History,
    /// Whether the folders have been read to their end since such a page was opened.
    pub is_current: bool,
}

#[derive(Event)]
pub struct ReloadHistory;
