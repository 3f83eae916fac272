//! The workshop's first page: the player's own decks, and the built-in ones.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::{editor, open_decks_folder};
use crate::decks::editor::Draft;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::FILE_PICKER_PAGE;
use crate::desktop::navigation::requests::ViewDeck;
use crate::desktop::platform::libraries::LibraryFiles;
use crate::desktop::platform::{LibraryEntry, LoadedLibrary, libraries};
use crate::desktop::ui::{Button, aside, deck_rows, page, problems, strong, widgets};
use crate::rules::Deck;
use crate::storage::LibraryId;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    files: Res<LibraryFiles<Deck>>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Deck workshop", deck_rows::WIDTH, |ui| {
        page::form(ui, 640.0, |ui| {
            problems::left_out(ui, &files.left_out);
            if let Some(entry) = own_then_built_in(ui, &decks) {
                commands.trigger(ViewDeck(entry.id.clone()));
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
            let size = [widgets::share_of_row(ui, 3), 60.0];
            if Button::new("Open the folder", size).pressed(ui) {
                commands.run_system_cached(libraries::rescan::<Deck>);
                commands.run_system_cached(open_decks_folder);
            }
            if Button::new("Import…", size).pressed(ui) {
                pages.open(FILE_PICKER_PAGE);
            }
            if Button::new("Start a deck", size).primary().pressed(ui) {
                commands.queue(editor::OpenEditor(Draft::starter()));
            }
        });
    });
    Ok(())
}

/// Returns the deck that was pressed.
pub fn own_then_built_in<'a>(
    ui: &mut Ui,
    decks: &'a LoadedLibrary<Deck>,
) -> Option<&'a LibraryEntry<Deck>> {
    let (own, built_in): (Vec<_>, Vec<_>) =
        decks.0.iter().partition(|entry| matches!(entry.id, LibraryId::Own { .. }));
    ui.label(strong("Your decks", 26.0));
    if own.is_empty() {
        let advice = "None yet. A deck that you make or import is listed here.";
        widgets::paragraph(ui, aside(advice));
    }
    let pressed = deck_rows::rows(ui, own, None);
    ui.label(strong("Built in", 26.0));
    deck_rows::rows(ui, built_in, None).or(pressed)
}
