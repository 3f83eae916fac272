//! Your games: those in progress, to continue or delete, and the finished ones, to watch or review.

mod row;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use self::row::Row;
use super::CONFIRM_DELETE_PAGE;
use super::history::{GameHistory, ReloadHistory};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::FILE_PICKER_PAGE;
use crate::desktop::navigation::requests::{OpenRecord, StartGame};
use crate::desktop::platform::{HomeFolder, Notices};
use crate::desktop::ui::{Button, Pager, aside, page, strong, theme, widgets};
use crate::host::PreparedGame;
use crate::records::history::{GameFile, History, SavedGame};
use crate::storage::SaveFile;
use crate::text::counted;

const WIDTH: f32 = 1240.0;
const ROWS: usize = 6;
const IN_PROGRESS: usize = 0;
const FINISHED: usize = 1;

/// Which tab of the list is shown, and which page of each.
#[derive(Default)]
pub struct GameListView {
    /// Until one is chosen, the first that has anything in it.
    tab: Option<usize>,
    pagers: [Pager; 3],
}

/// The save that the player asked to delete, and its row in the list.
#[derive(Resource)]
pub struct SaveToDelete {
    path: PathBuf,
    row: Row,
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    game_history: Res<GameHistory>,
    mut pages: ResMut<Pages>,
    mut view: Local<GameListView>,
) -> Result {
    let saves = &game_history.saves;
    let History { games, damaged, .. } = &game_history.history;
    let counts = [saves.len(), games.len(), damaged.len()];
    let names = ["In progress", "Finished", "Damaged"].into_iter().zip(counts);
    let names: Vec<String> = names
        .take(2 + usize::from(counts[2] > 0))
        .map(|(name, count)| format!("{name} ({count})"))
        .collect();
    let first = if saves.is_empty() { FINISHED } else { IN_PROGRESS };
    let shown = view.tab.filter(|&tab| tab < names.len()).unwrap_or(first);
    page::show(contexts.ctx_mut()?, "Your games", WIDTH, |ui| {
        let mut tab = shown;
        page::tabs(ui, &names, &mut tab);
        if tab != shown {
            view.tab = Some(tab);
        }
        let pager = &mut view.pagers[shown];
        let rows = pager.rows(counts[shown], ROWS);
        let list = |ui: &mut Ui| {
            if rows.is_empty() && game_history.is_current {
                ui.label(aside(if shown == IN_PROGRESS {
                    "No game is in progress. Each one is saved here by itself, move by move."
                } else {
                    "No game has been finished yet. Each one is kept here, to watch again and to learn from."
                }));
            }
            for index in rows.clone() {
                match shown {
                    IN_PROGRESS => saved_row(ui, &saves[index], &mut commands, &mut pages),
                    FINISHED => finished_row(ui, &games[index], &mut commands),
                    _ => Row::of_damaged_file(&damaged[index]).show(ui, 0, |_, _| {}),
                }
            }
            loading_note(ui, &game_history);
        };
        let body = if shown > FINISHED { page::text } else { page::form };
        body(ui, ROWS as f32 * (row::HEIGHT + 10.0) + 44.0, list);
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
                view.tab = None;
            }
            if Button::new("Open a record…", [220.0, 60.0]).pressed(ui) {
                pages.open(FILE_PICKER_PAGE);
            }
            view.pagers[shown].show(ui);
        });
    });
    Ok(())
}

/// Says so while a page's numbers are still growing.
pub fn loading_note(ui: &mut Ui, game_history: &GameHistory) {
    if game_history.history.unread > 0 {
        let files = counted(game_history.history.unread as u64, "file");
        ui.label(aside(format!("Reading your games: {files} to go…")));
    }
}

fn saved_row(ui: &mut Ui, saved: &SavedGame, commands: &mut Commands, pages: &mut Pages) {
    let mut row = match &saved.summary {
        Ok(summary) => Row::of_game(summary, summary.started),
        Err(error) => Row::of_damaged_file(error),
    };
    if saved.is_in_use {
        row.detail = format!("Being played in another window · {}", row.detail);
    }
    let is_free = !saved.is_in_use;
    row.show(ui, 2, |ui, size| {
        if Button::new("Continue", size).enabled(is_free && saved.summary.is_ok()).pressed(ui) {
            commands.run_system_cached_with(resume, saved.path.clone());
        }
        if Button::new("Delete…", size).enabled(is_free).pressed(ui) {
            commands.insert_resource(SaveToDelete { path: saved.path.clone(), row: row.clone() });
            pages.open(CONFIRM_DELETE_PAGE);
        }
    });
}

fn finished_row(ui: &mut Ui, game: &GameFile, commands: &mut Commands) {
    Row::of_game(&game.summary, game.began()).show(ui, 2, |ui, size| {
        if Button::new("Watch", size).pressed(ui) {
            commands.trigger(OpenRecord::Replay(game.path.clone()));
        }
        if Button::new("Review", size).enabled(game.summary.is_finished).pressed(ui) {
            commands.trigger(OpenRecord::Review(game.path.clone()));
        }
    });
}

pub fn resume(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    match PreparedGame::resume(&folder, &path) {
        Ok(game) => commands.queue(StartGame(game)),
        Err(error) => {
            notices.cannot_open(&error);
            commands.trigger(ReloadHistory);
        }
    }
}

pub fn confirm_delete(
    mut contexts: EguiContexts,
    mut commands: Commands,
    to_delete: Res<SaveToDelete>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Delete this game?", 720.0, |ui| {
        page::text(ui, 0.0, |ui| {
            widgets::paragraph(ui, strong(&to_delete.row.heading, 24.0));
            widgets::paragraph(ui, aside(&to_delete.row.detail));
            ui.label("It cannot be brought back.");
        });
        page::footer(ui, |ui| {
            let size = [widgets::share_of_row(ui, 2), 60.0];
            if Button::new("Keep it", size).primary().pressed(ui) {
                pages.back();
            }
            if Button::new("Delete it", size).fill(theme::BLUSH).pressed(ui) {
                commands.run_system_cached_with(delete, to_delete.path.clone());
                pages.back();
            }
        });
    });
    Ok(())
}

fn delete(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    let deleted = match SaveFile::claim(&folder, &path) {
        Ok(file) => file.delete(&folder).map_err(|error| error.to_string()),
        Err(in_use) => Err(format!("it {in_use}")),
    };
    if let Err(why) = deleted {
        notices.tell(format!("That game was not deleted: {why}."));
    }
    commands.trigger(ReloadHistory);
}
