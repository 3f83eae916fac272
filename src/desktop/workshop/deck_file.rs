//! What can be done with a deck as a file: sending it, spreadsheets, renaming and deleting.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::import::FileRequest;
use super::{DECK_FILE_PAGE, GALLERY_PAGE};
use crate::decks::format::limits::NAME_LENGTH;
use crate::decks::library::{self, ChangeError};
use crate::decks::print::tabletop;
use crate::decks::sheet;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::{Toast, ViewDeck};
use crate::desktop::platform::{
    FrameSet, HomeFolder, Job, Notices, OpenExternally, Redraw, UserSettings, libraries,
};
use crate::desktop::ui::{AddPage, Button, aside, page, strong, theme, widgets};
use crate::rules::Deck;
use crate::storage::settings::Settings;
use crate::storage::{Home, LibraryId, write_new};

const BUTTON: [f32; 2] = [300.0, 52.0];

/// The path that was written, or why none was.
type Outcome = Result<PathBuf, String>;

pub fn plugin(app: &mut App) {
    app.add_page(DECK_FILE_PAGE, show);
    app.add_systems(
        Update,
        poll_job.run_if(resource_exists::<DeckFileForm>).in_set(FrameSet::Draw),
    );
}

/// The deck on the page, and what has been done with it.
#[derive(Resource)]
pub struct DeckFileForm {
    id: LibraryId,
    deck: Arc<Deck>,
    name: String,
    /// Deleting takes a second press.
    is_delete_asked: bool,
    job: Option<Job<Outcome>>,
    outcome: Option<Outcome>,
}

impl DeckFileForm {
    pub fn new(id: LibraryId, deck: &Arc<Deck>) -> Self {
        let name = deck.name.clone();
        Self { id, deck: deck.clone(), name, is_delete_asked: false, job: None, outcome: None }
    }
}

#[derive(Clone, Copy)]
enum Export {
    ToSend,
    Spreadsheet,
    CardSheets,
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut form: ResMut<DeckFileForm>,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "The deck's file", 1100.0, |ui| {
        page::form(ui, 0.0, |ui| {
            for (export, label, about) in [
                (
                    Export::ToSend,
                    "Export to send",
                    "One file, pictures and all, for a friend to import.",
                ),
                (
                    Export::Spreadsheet,
                    "Export a spreadsheet",
                    "A CSV file with a row for each card.",
                ),
                (Export::CardSheets, "Export card sheets", "PNG pictures for Tabletop Simulator."),
            ] {
                if choice(ui, Button::new(label, BUTTON).enabled(form.job.is_none()), about) {
                    commands.run_system_cached_with(start_export, export);
                }
            }
            status(ui, &form);
            if matches!(form.id, LibraryId::Own { .. }) {
                changes(ui, &mut form, &mut commands);
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            let has_written = matches!(form.outcome, Some(Ok(_)));
            if Button::new("Open the folder", [260.0, 60.0]).enabled(has_written).pressed(ui) {
                commands.trigger(OpenExternally(folder.exports()));
            }
        });
    });
    Ok(())
}

/// A button, and what it does. Returns whether it was pressed.
fn choice(ui: &mut Ui, button: Button, about: &str) -> bool {
    let mut is_pressed = false;
    widgets::row(ui, 58.0, |ui| {
        is_pressed = button.pressed(ui);
        widgets::paragraph(ui, about);
    });
    is_pressed
}

fn status(ui: &mut Ui, form: &DeckFileForm) {
    let words = match &form.outcome {
        _ if form.job.is_some() => aside("Writing…"),
        Some(Ok(path)) => strong(format!("Written to {}", path.display()), 19.0),
        Some(Err(error)) => strong(error, 19.0).color(theme::ALARM),
        None => aside("Each goes to the folder “exports”, and replaces no deck."),
    };
    widgets::paragraph(ui, words);
}

fn changes(ui: &mut Ui, form: &mut DeckFileForm, commands: &mut Commands) {
    ui.add_space(12.0);
    let about = "Its cards take the place of this deck's. A copy of the deck is kept.";
    if choice(ui, Button::new("Import a spreadsheet…", BUTTON), about) {
        commands.queue(FileRequest::CardsFor(form.id.clone()));
    }
    widgets::row(ui, 58.0, |ui| {
        let is_new = !form.name.trim().is_empty() && form.name.trim() != form.deck.name;
        if Button::new("Rename to", BUTTON).enabled(is_new).pressed(ui) {
            commands.run_system_cached(rename);
        }
        widgets::text_field(ui, &mut form.name, "the deck's new name", *NAME_LENGTH.end(), 560.0);
    });
    let label = if form.is_delete_asked { "Yes, delete it" } else { "Delete…" };
    let about = "It is moved to the folder “old-decks”. Games of it still replay.";
    if choice(ui, Button::new(label, BUTTON).fill(theme::BLUSH), about) {
        if form.is_delete_asked {
            commands.run_system_cached(delete);
        }
        form.is_delete_asked = true;
    }
}

fn start_export(In(export): In<Export>, mut form: ResMut<DeckFileForm>, folder: Res<HomeFolder>) {
    let (home, id, deck) = (folder.0.clone(), form.id.clone(), form.deck.clone());
    let write = move || write_export(export, &home, &id, &deck).map_err(|error| error.to_string());
    form.job = Some(Job::spawn(move |hand_over| _ = hand_over(write())));
}

fn write_export(
    export: Export,
    home: &Home,
    id: &LibraryId,
    deck: &Deck,
) -> Result<PathBuf, ChangeError> {
    let folder = home.exports();
    Ok(match export {
        Export::ToSend => library::files(home, id)?.write_as_one_file(&folder, &deck.name)?,
        Export::Spreadsheet => write_new(&folder, &deck.name, "cards.csv", sheet::to_csv(deck))?,
        Export::CardSheets => {
            let folder = folder.join(format!("{}-card-sheets", id.stem()));
            tabletop::write_sheets(deck, &folder.join("cards.png"))?;
            folder
        }
    })
}

fn poll_job(mut form: ResMut<DeckFileForm>, mut redraw: ResMut<Redraw>) {
    let Some((outcome, is_finished)) = form.job.as_ref().map(Job::poll) else { return };
    redraw.request();
    if outcome.is_some() {
        form.outcome = outcome;
    }
    if is_finished {
        form.job = None;
    }
}

fn rename(
    mut commands: Commands,
    form: Res<DeckFileForm>,
    folder: Res<HomeFolder>,
    mut settings: ResMut<UserSettings>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    match library::rename(&folder, &form.id, &form.name) {
        Ok(id) => {
            if settings.deck == form.id {
                settings.deck = id.clone();
            }
            pages.close(DECK_FILE_PAGE);
            commands.run_system_cached(libraries::rescan::<Deck>);
            commands.trigger(ViewDeck(id));
        }
        Err(ChangeError::Broken(error)) => notices.show_error("The deck was not renamed.", &error),
        Err(error) => notices.tell(format!("The deck was not renamed.\n{error}")),
    }
}

fn delete(
    mut commands: Commands,
    form: Res<DeckFileForm>,
    folder: Res<HomeFolder>,
    mut settings: ResMut<UserSettings>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    if let Err(error) = library::set_aside(&folder, &form.id) {
        return notices.tell(format!("The deck was not deleted.\n{error}"));
    }
    if settings.deck == form.id {
        settings.deck = Settings::default().deck;
    }
    pages.close(DECK_FILE_PAGE);
    pages.close(GALLERY_PAGE);
    commands.run_system_cached(libraries::rescan::<Deck>);
    commands.trigger(Toast(format!("“{}” is now in the folder “old-decks”", form.deck.name)));
}
