//! Saves the deck on the bench, and asks what to do where its file has changed meanwhile.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::EditedDeck;
use crate::decks::editor::{OnConflict, SaveError};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::ViewDeck;
use crate::desktop::platform::{HomeFolder, Notices, libraries};
use crate::desktop::ui::{Button, page, widgets};
use crate::desktop::workshop::{CONFIRM_LEAVE_PAGE, EDITOR_PAGE, GALLERY_PAGE, SAVE_CONFLICT_PAGE};
use crate::rules::Deck;

pub fn plugin(app: &mut App) {
    app.init_resource::<Then>();
}

/// What the player was about to do.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Then {
    #[default]
    Stay,
    Leave,
    Quit,
}

pub fn save(
    In((conflict, then)): In<(OnConflict, Then)>,
    mut commands: Commands,
    mut edited: ResMut<EditedDeck>,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notices>,
) {
    pages.close(CONFIRM_LEAVE_PAGE);
    pages.close(SAVE_CONFLICT_PAGE);
    match edited.save(&folder, conflict) {
        Ok(()) => {
            commands.run_system_cached(libraries::rescan::<Deck>);
            commands.run_system_cached_with(go_on, then);
        }
        Err(SaveError::ChangedOutside) => {
            commands.insert_resource(then);
            pages.open(SAVE_CONFLICT_PAGE);
        }
        Err(error) => {
            notice.tell(format!("The deck was not saved. Your edits are still here.\n{error}"))
        }
    }
}

/// Whatever is still on the bench is given up.
pub fn go_on(
    In(then): In<Then>,
    mut commands: Commands,
    edited: Res<EditedDeck>,
    mut pages: ResMut<Pages>,
) {
    match then {
        Then::Stay => {}
        Then::Leave => {
            // Behind the editor there may be the deck that this one was copied from.
            if let Some(file) = edited.file().filter(|_| pages.is_open(GALLERY_PAGE)) {
                commands.trigger(ViewDeck(file));
            }
            commands.remove_resource::<EditedDeck>();
            pages.close(CONFIRM_LEAVE_PAGE);
            pages.close(EDITOR_PAGE);
        }
        Then::Quit => _ = commands.write_message(AppExit::Success),
    }
}

fn take_theirs(
    mut commands: Commands,
    mut edited: ResMut<EditedDeck>,
    folder: Res<HomeFolder>,
    then: Res<Then>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notices>,
) {
    match edited.reload(&folder) {
        Ok(()) => {
            pages.close(SAVE_CONFLICT_PAGE);
            commands.run_system_cached_with(go_on, *then);
        }
        Err(error) => notice.show_error("The file cannot be loaded as it is now.", &error),
    }
}

pub fn settle_conflict(
    mut contexts: EguiContexts,
    mut commands: Commands,
    edited: Res<EditedDeck>,
    then: Res<Then>,
    mut pages: ResMut<Pages>,
) -> Result {
    let file = edited.file().map(|file| file.to_string()).unwrap_or_default();
    page::show(contexts.ctx_mut()?, "The file has changed", 900.0, |ui| {
        page::form(ui, 0.0, |ui| {
            widgets::paragraph(
                ui,
                format!("Something else has changed {file} since you began these edits."),
            );
            for (label, outcome, conflict) in [
                (
                    "Save a copy",
                    "Your edits go to a new file, and this one is left alone.",
                    Some(OnConflict::KeepBoth),
                ),
                (
                    "Keep mine",
                    "The file gets your deck, and keeps its comments.",
                    Some(OnConflict::Replace),
                ),
                ("Keep the file's", "Your edits are given up.", None),
            ] {
                widgets::row(ui, 60.0, |ui| {
                    let button = Button::new(label, [220.0, 56.0]);
                    let button = if conflict == Some(OnConflict::KeepBoth) {
                        button.primary()
                    } else {
                        button
                    };
                    match (button.pressed(ui), conflict) {
                        (true, Some(conflict)) => {
                            commands.run_system_cached_with(save, (conflict, *then))
                        }
                        (true, None) => commands.run_system_cached(take_theirs),
                        (false, _) => {}
                    }
                    widgets::paragraph(ui, outcome);
                });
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
