//! Every deck on offer. A broken one says where and why.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::new_game::NewGameForm;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::WORKSHOP_PAGE;
use crate::desktop::navigation::requests::ViewDeck;
use crate::desktop::platform::libraries::LibraryFiles;
use crate::desktop::platform::{LibraryEntry, LoadedLibrary};
use crate::desktop::ui::{Button, deck_rows, page, problems};
use crate::rules::Deck;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    files: Res<LibraryFiles<Deck>>,
    mut form: ResMut<NewGameForm>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Choose a deck", deck_rows::WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            problems::left_out(ui, &files.left_out);
            match deck_rows::rows(ui, &decks.0, Some(&form.settings.deck)) {
                Some(LibraryEntry { id, item: Ok(_) }) => {
                    form.choose(id);
                    pages.back();
                }
                Some(broken) => commands.trigger(ViewDeck(broken.id.clone())),
                None => {}
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            if Button::new("Deck workshop", [260.0, 60.0]).pressed(ui) {
                pages.open(WORKSHOP_PAGE);
            }
        });
    });
    Ok(())
}
