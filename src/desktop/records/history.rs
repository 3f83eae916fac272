//! Reads the player's records in the background, each time that a page about them is opened.

use bevy::prelude::*;

use crate::desktop::navigation::pages::{
    DAILY_PAGE, GAMES_PAGE, LADDER_PAGE, PLAYERS_PAGE, just_opened,
};
use crate::desktop::platform::{FrameSet, HomeFolder, Job, Redraw};
use crate::records::history::{self, History, SavedGame};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameHistory>().add_observer(start_jobs);
    let is_needed = just_opened(&[GAMES_PAGE, PLAYERS_PAGE, DAILY_PAGE, LADDER_PAGE]);
    let reload = |mut commands: Commands| commands.trigger(ReloadHistory);

    let poll = poll_jobs.run_if(resource_exists::<HistoryJobs>);
    app.add_systems(Update, (reload.run_if(is_needed), poll).chain().in_set(FrameSet::Draw));
}

#[derive(Resource)]
struct HistoryJobs {
    saves: Job<Vec<SavedGame>>,
    history: Job<History>,
}

/// Any job that this replaces breaks off, and leaves what it has read in the cache.
fn start_jobs(
    _: On<ReloadHistory>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut game_history: ResMut<GameHistory>,
) {
    let home = folder.0.clone();
    let same_home = home.clone();
    game_history.is_current = false;
    commands.insert_resource(HistoryJobs {
        saves: Job::spawn(move |report| _ = report(history::saved(&home))),
        history: Job::spawn(move |report| history::scan(&same_home, report)),
    });
}

fn poll_jobs(
    mut commands: Commands,
    jobs: Res<HistoryJobs>,
    mut game_history: ResMut<GameHistory>,
    mut redraw: ResMut<Redraw>,
) {
    redraw.request();
    let (saves, has_saves) = jobs.saves.poll();
    let (history, has_history) = jobs.history.poll();
    if let Some(saves) = saves {
        game_history.saves = saves;
    }
    if let Some(history) = history {
        game_history.history = history;
    }
    if has_saves && has_history {
        game_history.is_current = true;
        commands.remove_resource::<HistoryJobs>();
    }
}

/// The player's saved and finished games.
/// It is empty until a page needs it, so that the title screen never waits on it.
#[derive(Resource, Default)]
pub struct GameHistory {
    pub saves: Vec<SavedGame>,
    pub history: History,
    /// Whether the folders have been read to their end since such a page was opened.
    pub is_current: bool,
}

/// A request to read the [`GameHistory`] again.
#[derive(Event)]
pub struct ReloadHistory;
