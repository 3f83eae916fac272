//! Saves the edited deck, and asks what to do where its file has changed meanwhile.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::EditedDeck;
use crate::decks::editor::{OnConflict, SaveError};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::ViewDeck;
use crate::desktop::platform::{HomeFolder, Notices, libraries};
use crate::desktop::ui::{Button, page, widgets};
use crate::desktop::workshop::{CONFIRM_LEAVE_PAGE, EDITOR_PAGE, GALLERY_PAGE, SAVE_CONFLICT_PAGE};
use crate::rules::Deck;

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingAction>();
}

/// What the player was about to do when asked about unsaved edits.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum PendingAction {
    #[default]
    Stay,
    Leave,
    Quit,
}

pub fn save(
    In((conflict, pending)): In<(OnConflict, PendingAction)>,
    mut commands: Commands,
    mut edited: ResMut<EditedDeck>,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    pages.close(CONFIRM_LEAVE_PAGE);
    pages.close(SAVE_CONFLICT_PAGE);
    match edited.save(&folder, conflict) {
        Ok(()) => {
            commands.run_system_cached(libraries::rescan::<Deck>);
            commands.run_system_cached_with(do_pending_action, pending);
        }
        Err(SaveError::ChangedOutside) => {
            commands.insert_resource(pending);
            pages.open(SAVE_CONFLICT_PAGE);
        }
        Err(error) => {
            notices.tell(format!("The deck was not saved. Your edits are still here.\n{error}"))
        }
    }
}

/// Any edits that are still unsaved are given up.
pub fn do_pending_action(
    In(pending): In<PendingAction>,
    mut commands: Commands,
    edited: Res<EditedDeck>,
    mut pages: ResMut<Pages>,
) {
    match pending {
        PendingAction::Stay => {}
        PendingAction::Leave => {
            // Behind the editor there may be the deck that this one was copied from.
            if let Some(file) = edited.file().filter(|_| pages.is_open(GALLERY_PAGE)) {
                commands.trigger(ViewDeck(file));
            }
            commands.remove_resource::<EditedDeck>();
            pages.close(CONFIRM_LEAVE_PAGE);
            pages.close(EDITOR_PAGE);
        }
        PendingAction::Quit => {
            // So that its draft is discarded too.
            commands.remove_resource::<EditedDeck>();
            commands.write_message(AppExit::Success);
        }
    }
}

fn reload_from_file(
    mut commands: Commands,
    mut edited: ResMut<EditedDeck>,
    folder: Res<HomeFolder>,
    pending: Res<PendingAction>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    match edited.reload(&folder) {
        Ok(()) => {
            pages.close(SAVE_CONFLICT_PAGE);
            commands.run_system_cached_with(do_pending_action, *pending);
        }
        Err(error) => notices.show_error("The file cannot be loaded as it is now.", &error),
    }
}

pub fn show_conflict(
    mut contexts: EguiContexts,
    mut commands: Commands,
    edited: Res<EditedDeck>,
    pending: Res<PendingAction>,
    mut pages: ResMut<Pages>,
) -> Result {
    let file = edited.file().map(|file| file.to_string()).unwrap_or_default();
    page::show(contexts.ctx_mut()?, "The file has changed", 900.0, |ui| {
        page::form(ui, 0.0, |ui| {
            let words = format!("Something else has changed {file} since you began these edits.");
            widgets::paragraph(ui, words);
            let button = |label| Button::new(label, [220.0, 56.0]);
            let about = "Your edits go to a new file, and this one is left alone.";
            if choice(ui, button("Save a copy").primary(), about) {
                commands.run_system_cached_with(save, (OnConflict::KeepBoth, *pending));
            }
            if choice(ui, button("Keep mine"), "The file gets your deck, and keeps its comments.") {
                commands.run_system_cached_with(save, (OnConflict::Replace, *pending));
            }
            if choice(ui, button("Keep the file's"), "Your edits are given up.") {
                commands.run_system_cached(reload_from_file);
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
        });
    });
    Ok(())
}

/// A button, and what it does. Returns whether it was pressed.
fn choice(ui: &mut Ui, button: Button, about: &str) -> bool {
    let mut is_pressed = false;
    widgets::row(ui, 60.0, |ui| {
        is_pressed = button.pressed(ui);
        widgets::paragraph(ui, about);
    });
    is_pressed
}
