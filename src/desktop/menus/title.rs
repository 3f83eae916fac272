//! The title screen's menu, under the lettering of its scene.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use crate::desktop::navigation::pages::{
    DAILY_PAGE, GAMES_PAGE, HOW_TO_PLAY_PAGE, LADDER_PAGE, PLAYERS_PAGE, SETTINGS_PAGE, TALES_PAGE,
    TITLE_PAGE, WORKSHOP_PAGE,
};
use crate::desktop::navigation::requests::{ContinueTale, OpenNewGame, StartGame};
use crate::desktop::navigation::{Page, Pages, Screen};
use crate::desktop::platform::paint::CoverNewScene;
use crate::desktop::platform::{Canvas, HomeFolder, Notices, Quit, UserSettings};
use crate::desktop::ui::{AddPage, Button, pictures, theme, widgets};
use crate::host::PreparedGame;
use crate::media::art::{Part, palette};
use crate::storage::folder::newest_first;

/// Between the motto and the credit, on the canvas.
const ROOM: Rect = Rect { min: Vec2::new(0.0, -366.0), max: Vec2::new(780.0, 70.0) };
const OWL: f32 = 84.0;
/// Each row's share of the height. Those that matter most are tallest.
const ROW_SHARES: [f32; 5] = [0.31, 0.2, 0.18, 0.155, 0.155];
const TALES_LABEL: &str = "Tales: a different game, of shared stories";

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestSave>().add_systems(OnEnter(Screen::Title), open);
    app.on_page_shown(TITLE_PAGE, look_for_saves);
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Continue,
    Guided,
    Open(Page),
    Quit,
}

/// What was played last of all that is in progress.
#[derive(Resource, Default)]
pub enum LatestSave {
    #[default]
    None,
    Game,
    Tale(PathBuf),
}

fn open(mut commands: Commands, mut pages: ResMut<Pages>) {
    commands.trigger(CoverNewScene);
    // Whatever led here may have set out the pages already.
    if !pages.is_open(TITLE_PAGE) {
        pages.0 = vec![TITLE_PAGE];
    }
}

fn look_for_saves(folder: Res<HomeFolder>, mut latest: ResMut<LatestSave>) {
    let game = folder.latest_saves().into_iter().next();
    let tale = folder.adventures().latest_saves().into_iter().next();
    *latest = match newest_first(game.iter().cloned().chain(tale).collect()).into_iter().next() {
        None => LatestSave::None,
        Some(path) if Some(&path) == game.as_ref() => LatestSave::Game,
        Some(path) => LatestSave::Tale(path),
    };
}

/// The menu's buttons, row by row. The first has the focus.
fn rows(is_new: bool, latest: &LatestSave) -> [Vec<(&'static str, Choice)>; ROW_SHARES.len()] {
    let [tales, daily, ladder, games, players, workshop, rules, settings] = [
        (TALES_LABEL, TALES_PAGE),
        ("Daily tree", DAILY_PAGE),
        ("Ladder", LADDER_PAGE),
        ("Your games", GAMES_PAGE),
        ("Players", PLAYERS_PAGE),
        ("Workshop", WORKSHOP_PAGE),
        ("How to play", HOW_TO_PLAY_PAGE),
        ("Settings", SETTINGS_PAGE),
    ]
    .map(|(label, page)| (label, Choice::Open(page)));
    let play = ("Play", Choice::Play);
    let lead = match latest {
        _ if is_new => Some(("Learn by playing", Choice::Guided)),
        LatestSave::None => None,
        LatestSave::Game => Some(("Continue", Choice::Continue)),
        LatestSave::Tale(_) => Some(("Continue the tale", Choice::Continue)),
    };
    let guided = (!is_new).then_some(("Guided game", Choice::Guided));
    [
        lead.into_iter().chain([play]).collect(),
        vec![daily, ladder, workshop],
        vec![tales],
        [games, players].into_iter().chain(guided).collect(),
        vec![rules, settings, ("Quit", Choice::Quit)],
    ]
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut settings: ResMut<UserSettings>,
    mut pages: ResMut<Pages>,
    latest: Res<LatestSave>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let room = widgets::on_screen(&canvas, ROOM);
    let is_new = !settings.has_played && matches!(*latest, LatestSave::None);
    let has_owl = is_new && room.height() > 380.0;
    let gap = (room.height() / 30.0).min(11.0);
    let height = (room.height() - if has_owl { OWL + gap } else { 0.0 } - 5.0 * gap).min(350.0);
    let offset = room.center() - ctx.content_rect().center();
    let mut chosen = None;
    widgets::anchored("title", Align2::CENTER_CENTER, offset.into()).show(ctx, |ui| {
        ui.set_width(room.width().min(640.0));
        ui.spacing_mut().item_spacing = vec2(gap, gap);
        if has_owl {
            welcome(ui);
        }
        for (index, row) in rows(is_new, &latest).into_iter().enumerate() {
            let size = [widgets::share_of_row(ui, row.len()), height * ROW_SHARES[index]];
            widgets::row(ui, size[1], |ui| {
                for (column, (label, choice)) in row.into_iter().enumerate() {
                    let fill = match choice {
                        Choice::Play | Choice::Continue => theme::GO,
                        Choice::Guided if is_new => theme::GLOW,
                        Choice::Open(TALES_PAGE) => theme::colour(palette::SKY),
                        _ if index > 2 => theme::CREAM,
                        _ => Color32::WHITE,
                    };
                    let is_first = index + column == 0;
                    if Button::new(label, size).fill(fill).focused_first(is_first).pressed(ui) {
                        chosen = Some(choice);
                    }
                }
            });
        }
    });
    match chosen {
        Some(Choice::Play) => commands.trigger(OpenNewGame(None)),
        Some(Choice::Continue) if let LatestSave::Tale(path) = &*latest => {
            commands.trigger(ContinueTale(path.clone()));
        }
        Some(Choice::Continue) => commands.run_system_cached(resume),
        Some(Choice::Guided) => {
            settings.has_played = true;
            commands.queue(StartGame(PreparedGame::guided()));
        }
        Some(Choice::Open(page)) => pages.open(page),
        Some(Choice::Quit) => commands.trigger(Quit),
        None => {}
    }
    Ok(())
}

/// Offers the guided game to a newcomer.
fn welcome(ui: &mut Ui) {
    widgets::row(ui, OWL, |ui| {
        widgets::panel(14).show(ui, |ui| {
            ui.set_width(ui.available_width() - OWL - 10.0);
            let words = "Hoo! New to the tree? I can show you in three minutes.";
            widgets::paragraph(ui, widgets::strong(words, 20.0));
        });
        pictures::show(ui, Part::Owl, OWL);
    });
}

fn resume(mut commands: Commands, folder: Res<HomeFolder>, mut notices: ResMut<Notices>) {
    let (latest, passed_over) = PreparedGame::resume_latest(&folder);
    notices.passed_over(&passed_over, latest.is_some());
    match latest {
        Some(game) => commands.queue(StartGame(game)),
        None if passed_over.is_empty() => notices.tell("There is no game in progress any more."),
        None => {}
    }
}
