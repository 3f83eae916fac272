//! The deck workshop: the list of decks, and the pages that lead from it.

mod card_grid;
pub mod editor;
mod gallery;
pub mod import;
mod print;
pub mod report;
pub mod state;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use self::state::{EditedDeck, OpenExternally, ViewDeck};
use crate::decks::editor::Draft;
use crate::desktop::menus::deck_list;
use crate::desktop::navigation::{FrameSet, HomeFolder, Page, Pages};
use crate::desktop::platform::libraries::{self, LibraryEntry, LoadedLibrary};
use crate::desktop::ui::button::Button;
use crate::desktop::ui::widgets::{self, aside, strong};
use crate::desktop::ui::{page, showing};
use crate::rules::{Deck, SEAT_COUNTS};
use crate::storage::LibraryId;

/// Of the pages that show cards.
const WIDTH: f32 = 1420.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((editor::plugin, gallery::plugin));
    app.add_systems(Update, read_folder.in_set(FrameSet::Draw));
}

pub fn pages() -> ScheduleConfigs<ScheduleSystem> {
    (
        show.run_if(showing(Page::Workshop)),
        gallery::show.run_if(showing(Page::Gallery)),
        (
            editor::show.run_if(showing(Page::Editor)),
            editor::leaving::confirm.run_if(showing(Page::ConfirmLeave)),
            editor::saving::settle_conflict.run_if(showing(Page::SaveConflict)),
        )
            .chain()
            // egui may run again in the frame that clears the bench.
            .distributive_run_if(resource_exists::<EditedDeck>),
        report::show.run_if(showing(Page::Report)),
        report::choose_rival.run_if(showing(Page::Rival)),
        print::show.run_if(showing(Page::Print)),
    )
        .chain()
}

fn read_folder(mut commands: Commands, pages: Res<Pages>, mut was_open: Local<bool>) {
    let is_open = pages.0.contains(&Page::Workshop);
    if !std::mem::replace(&mut *was_open, is_open) && is_open {
        commands.run_system_cached(libraries::rescan::<Deck>);
    }
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    (decks, folder): (Res<LoadedLibrary<Deck>>, Res<HomeFolder>),
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Deck workshop", deck_list::WIDTH, |ui| {
        page::form(ui, 640.0, |ui| {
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
                commands.trigger(OpenExternally(folder.decks()));
            }
            if Button::new("Import…", size).pressed(ui) {
                pages.open(Page::FilePicker);
            }
            if Button::new("Start a deck", size).primary().pressed(ui) {
                commands.queue(editor::Open(Draft::starter()));
            }
        });
    });
    Ok(())
}

/// Returns the deck that was pressed.
fn own_then_built_in<'a>(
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
    let pressed = deck_list::rows(ui, own, None);
    ui.label(strong("Built in", 26.0));
    deck_list::rows(ui, built_in, None).or(pressed)
}

/// A button for each size of table. Returns the one that was pressed.
fn seat_counts(ui: &mut Ui, chosen: Option<usize>) -> Option<usize> {
    let button = |&seats: &usize| {
        Button::new(&format!("{seats} seats"), [104.0, 48.0])
            .option(Some(seats) == chosen)
            .pressed(ui)
    };
    SEAT_COUNTS.filter(button).last()
}
