//! The pages that open over a game: pause, the log, the scores, the rules, the gestures, the
//! phones and the results.

mod controls;
mod gestures;
mod honours;
pub mod how_to_play;
mod ladder_attempt;
pub mod log;
pub mod pause;
mod phones;
pub mod results;
mod score_sheet;
mod seats;
pub mod standings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{GameView, Phase, Prompt};
use crate::desktop::navigation::pages::HOW_TO_PLAY_PAGE;
use crate::desktop::navigation::{MenuRequested, Page, Pages, Screen, Shortcut};
use crate::desktop::ui::{AddPage, UiSet};

pub const PAUSE_PAGE: Page = Page::new("pause");
pub const STANDINGS_PAGE: Page = Page::new("standings").reference();
pub const LOG_PAGE: Page = Page::new("log").reference();
pub const GESTURES_PAGE: Page = Page::new("gestures").reference();
pub const SEATS_PAGE: Page = Page::new("seats");
pub const LOBBY_PAGE: Page = Page::new("lobby").fixed();
pub const PHONES_PAGE: Page = Page::new("phones");
pub const RESULTS_PAGE: Page = Page::new("results").fixed();

pub fn plugin(app: &mut App) {
    app.add_observer(open_pause_menu).add_observer(toggle_reference).add_observer(toggle_gestures);
    let ceremony = results::show_ceremony.run_if(in_state(Phase::Scoring));
    app.add_systems(EguiPrimaryContextPass, ceremony.in_set(UiSet::Hud));

    app.add_page(PAUSE_PAGE, pause::show);
    app.add_page(HOW_TO_PLAY_PAGE, how_to_play::show);
    app.add_page(STANDINGS_PAGE, standings::show);
    app.add_page(SEATS_PAGE, seats::show);
    app.add_page(LOBBY_PAGE, phones::show);
    app.add_page(PHONES_PAGE, phones::show);
    app.add_page(LOG_PAGE, log::show);
    app.add_page(GESTURES_PAGE, gestures::show);
    app.add_page(RESULTS_PAGE, results::show);
}

fn open_pause_menu(_: On<MenuRequested>, screen: Res<State<Screen>>, mut pages: ResMut<Pages>) {
    if *screen.get() == Screen::Table && pages.top().is_none() {
        pages.open(PAUSE_PAGE);
    }
}

fn toggle_reference(shortcut: On<Shortcut>, screen: Res<State<Screen>>, mut pages: ResMut<Pages>) {
    match *shortcut.event() {
        _ if *screen.get() != Screen::Table => {}
        Shortcut::Rules => pages.toggle(HOW_TO_PLAY_PAGE),
        Shortcut::Log => pages.toggle(LOG_PAGE),
        Shortcut::Standings if !pages.is_open(RESULTS_PAGE) => pages.toggle(STANDINGS_PAGE),
        _ => {}
    }
}

fn toggle_gestures(
    shortcut: On<Shortcut>,
    view: If<Res<GameView>>,
    prompt: Res<Prompt>,
    mut pages: ResMut<Pages>,
) {
    let is_at_table = pages.top().is_none_or(|page| page == GESTURES_PAGE);
    if *shortcut.event() == Shortcut::React && is_at_table && prompt.step.gesturer(&view).is_some()
    {
        pages.toggle(GESTURES_PAGE);
    }
}
