//! One deck to look through: its cards, its rules, and a branch as it might be dealt.

mod branch;
mod cards;
pub mod large_card;
mod rules;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Color32, Context, Ui};

use super::deck_file::DeckFileForm;
use super::print::PrintState;
use super::report::job::DeckReports;
use super::{
    CARD_PAGE, DECK_FILE_PAGE, GALLERY_PAGE, PRINT_PAGE, REPORT_PAGE, WIDTH, editor,
    open_decks_folder,
};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::NEW_GAME_PAGE;
use crate::desktop::navigation::requests::{OpenNewGame, ViewDeck};
use crate::desktop::platform::LoadedLibrary;
use crate::desktop::platform::libraries::LibraryFiles;
use crate::desktop::ui::{Button, page, problems, theme, widgets};
use crate::ron_file::FileError;
use crate::rules::{Deck, LocationId, Tier};
use crate::storage::LibraryId;

const TABS: [&str; 3] = ["Cards", "Rules", "A branch"];
const BODY_HEIGHT: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// The deck that the gallery shows, and how.
#[derive(Resource)]
pub struct GalleryView {
    id: LibraryId,
    tab: usize,
    filter: cards::Filter,
    preview: branch::Preview,
    /// The card that was last shown large.
    large: LocationId,
}

#[derive(Clone, Copy)]
enum Action<'a> {
    Back,
    Enlarge(LocationId),
    Edit,
    File(&'a Arc<Deck>),
    Copy,
    Report(&'a Arc<Deck>),
    Print(&'a Arc<Deck>),
    Play,
    OpenFolder,
}

fn open(
    asked: On<ViewDeck>,
    mut commands: Commands,
    view: Option<Res<GalleryView>>,
    mut pages: ResMut<Pages>,
) {
    // Coming back from the editor keeps the tab and the filters.
    if view.is_none_or(|view| view.id != asked.0) || !pages.is_open(GALLERY_PAGE) {
        let id = asked.0.clone();
        let large = LocationId { tier: Tier::Blue, card: 0, location: 0 };
        commands.insert_resource(GalleryView {
            id,
            tab: 0,
            filter: default(),
            preview: default(),
            large,
        });
    }
    pages.close(GALLERY_PAGE);
    pages.open(GALLERY_PAGE);
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    files: Res<LibraryFiles<Deck>>,
    mut view: ResMut<GalleryView>,
    mut reports: ResMut<DeckReports>,
    mut pages: ResMut<Pages>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let id = view.id.clone();
    let action = match decks.get(&id) {
        Some(Ok(deck)) => show_deck(ctx, deck, &mut view),
        Some(Err(error)) => show_unreadable(ctx, &id, Some(error)),
        // A file that was written a moment ago is still being read.
        None if files.contains(&id) => None,
        None => show_unreadable(ctx, &id, None),
    };
    match action {
        Some(Action::Back) => pages.back(),
        Some(Action::OpenFolder) => commands.run_system_cached(open_decks_folder),
        Some(Action::Enlarge(place)) => {
            view.large = place;
            pages.open(CARD_PAGE);
        }
        Some(Action::File(deck)) => {
            commands.insert_resource(DeckFileForm::new(id, deck));
            pages.open(DECK_FILE_PAGE);
        }
        Some(Action::Edit) => commands.run_system_cached_with(editor::edit, (id, None)),
        Some(Action::Copy) => commands.run_system_cached_with(editor::copy, id),
        Some(Action::Report(deck)) => {
            reports.set_deck(0, Some(id), deck);
            pages.open(REPORT_PAGE);
        }
        Some(Action::Print(deck)) => {
            commands.insert_resource(PrintState::new(id, deck.clone()));
            pages.open(PRINT_PAGE);
        }
        Some(Action::Play) => {
            // The workshop may itself have been reached from New game.
            let earlier = pages.0.iter().position(|&page| page == NEW_GAME_PAGE);
            pages.0.truncate(earlier.unwrap_or(usize::MAX));
            commands.trigger(OpenNewGame(Some(id)));
        }
        None => {}
    }
    Ok(())
}

fn show_deck<'a>(ctx: &Context, deck: &'a Arc<Deck>, view: &mut GalleryView) -> Option<Action<'a>> {
    let mut action = None;
    page::show(ctx, &deck.name, WIDTH, |ui| {
        page::tabs(ui, &TABS, &mut view.tab);
        match view.tab {
            0 => page::form(ui, BODY_HEIGHT, |ui| {
                action = cards::show(ui, deck, &mut view.filter).map(Action::Enlarge);
            }),
            1 => page::text(ui, BODY_HEIGHT, |ui| rules::show(ui, &view.id, deck)),
            _ => page::form(ui, BODY_HEIGHT, |ui| branch::show(ui, deck, &mut view.preview)),
        }
        let changes: &[_] = match view.id {
            LibraryId::Own { .. } => &[("Edit", Action::Edit), ("Copy", Action::Copy)],
            LibraryId::BuiltIn(_) => &[("Edit a copy", Action::Copy)],
        };
        let outputs = [
            ("Balance", Action::Report(deck)),
            ("Print…", Action::Print(deck)),
            ("File…", Action::File(deck)),
        ];
        action = footer(ui, &[changes, &outputs, &[("Play", Action::Play)]].concat()).or(action);
    });
    action
}

fn show_unreadable(
    ctx: &Context,
    id: &LibraryId,
    error: Option<&FileError>,
) -> Option<Action<'static>> {
    let mut action = None;
    let title = format!("{id} is {}", if error.is_some() { "broken" } else { "gone" });
    page::show(ctx, &title, 1100.0, |ui| {
        page::text(ui, 0.0, |ui| match error {
            Some(error) => {
                let advice = "Mend it in a text editor. This page changes as soon as you save.";
                widgets::paragraph(ui, advice);
                problems::show(ui, error);
            }
            None => widgets::paragraph(ui, "Its file was renamed or removed."),
        });
        action = footer(ui, &[("Open the folder", Action::OpenFolder)]);
    });
    action
}

fn footer<'a>(ui: &mut Ui, actions: &[(&str, Action<'a>)]) -> Option<Action<'a>> {
    let mut pressed = None;
    page::footer(ui, |ui| {
        pressed = page::back_button(ui, true).then_some(Action::Back);
        let size = [widgets::share_of_row(ui, actions.len()), 60.0];
        for &(label, action) in actions {
            let fill = if matches!(action, Action::Play) { theme::GO } else { Color32::WHITE };
            if Button::new(label, size).fill(fill).pressed(ui) {
                pressed = Some(action);
            }
        }
    });
    pressed
}
