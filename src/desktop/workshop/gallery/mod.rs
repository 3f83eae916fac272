//! One deck to look through: its cards, its rules, and a branch as it might be dealt.

mod branch;
mod cards;
mod rules;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Context, Ui};

use super::print::Printing;
use super::report::job::DeckReports;
use super::{GALLERY_PAGE, PRINT_PAGE, REPORT_PAGE, WIDTH, editor};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::{OpenNewGame, ViewDeck};
use crate::desktop::platform::libraries::LibraryFiles;
use crate::desktop::platform::{HomeFolder, LoadedLibrary, OpenExternally};
use crate::desktop::ui::{Button, page, problems, theme, widgets};
use crate::ron_file::FileError;
use crate::rules::{Deck, LocationId};
use crate::storage::LibraryId;

const TABS: [&str; 3] = ["Cards", "Rules", "A branch"];
const BODY: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open);
}

#[derive(Resource)]
pub struct Viewing {
    id: LibraryId,
    tab: usize,
    filter: cards::Filter,
    preview: branch::Preview,
}

#[derive(Clone, Copy)]
enum Action {
    Back,
    Edit(Option<LocationId>),
    Copy,
    Report,
    Print,
    Play,
    OpenFolder,
}

fn open(
    asked: On<ViewDeck>,
    mut commands: Commands,
    viewing: Option<Res<Viewing>>,
    mut pages: ResMut<Pages>,
) {
    // Coming back from the editor keeps the tab and the filters.
    if viewing.is_none_or(|viewing| viewing.id != asked.0) || !pages.is_open(GALLERY_PAGE) {
        let id = asked.0.clone();
        commands.insert_resource(Viewing { id, tab: 0, filter: default(), preview: default() });
    }
    pages.close(GALLERY_PAGE);
    pages.open(GALLERY_PAGE);
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    folder: Res<HomeFolder>,
    files: Res<LibraryFiles<Deck>>,
    mut viewing: ResMut<Viewing>,
    mut reports: ResMut<DeckReports>,
    mut pages: ResMut<Pages>,
) -> Result {
    let (ctx, id) = (contexts.ctx_mut()?, viewing.id.clone());
    let (action, deck) = match decks.get(&id) {
        Some(Ok(deck)) => (show_deck(ctx, deck, &mut viewing), Some(deck)),
        Some(Err(error)) => (show_trouble(ctx, &id, Some(error)), None),
        // A file that was written a moment ago is still being read.
        None if files.contains(&id) => return Ok(()),
        None => (show_trouble(ctx, &id, None), None),
    };
    match (action, deck) {
        (Some(Action::Back), _) => pages.back(),
        (Some(Action::OpenFolder), _) => commands.trigger(OpenExternally(folder.decks())),
        (Some(Action::Edit(place)), _) => {
            commands.run_system_cached_with(editor::edit, (id, place))
        }
        (Some(Action::Copy), _) => commands.run_system_cached_with(editor::copy, id),
        (Some(Action::Report), Some(deck)) => {
            reports.weigh(0, Some(id), deck);
            pages.open(REPORT_PAGE);
        }
        (Some(Action::Print), Some(deck)) => {
            commands.insert_resource(Printing::of(id, deck.clone()));
            pages.open(PRINT_PAGE);
        }
        (Some(Action::Play), _) => {
            pages.0.truncate(1);
            commands.trigger(OpenNewGame(Some(id)));
        }
        _ => {}
    }
    Ok(())
}

fn show_deck(ctx: &Context, deck: &Arc<Deck>, viewing: &mut Viewing) -> Option<Action> {
    let mut action = None;
    page::show(ctx, &deck.name, WIDTH, |ui| {
        page::tabs(ui, &TABS, &mut viewing.tab);
        match viewing.tab {
            0 => page::form(ui, BODY, |ui| {
                action = cards::show(ui, deck, &mut viewing.filter)
                    .map(|place| Action::Edit(Some(place)));
            }),
            1 => page::text(ui, BODY, |ui| rules::show(ui, &viewing.id, deck)),
            _ => page::form(ui, BODY, |ui| branch::show(ui, deck, &mut viewing.preview)),
        }
        let changes: &[_] = match viewing.id {
            LibraryId::Own { .. } => &[("Edit", Action::Edit(None)), ("Copy", Action::Copy)],
            LibraryId::BuiltIn(_) => &[("Edit a copy", Action::Copy)],
        };
        let others =
            [("Balance", Action::Report), ("Print…", Action::Print), ("Play", Action::Play)];
        action = footer(ui, &[changes, &others].concat()).or(action);
    });
    action
}

fn show_trouble(ctx: &Context, id: &LibraryId, error: Option<&FileError>) -> Option<Action> {
    let mut action = None;
    let title = format!("{id} is {}", if error.is_some() { "broken" } else { "gone" });
    page::show(ctx, &title, 1100.0, |ui| {
        page::text(ui, 0.0, |ui| match error {
            Some(error) => {
                widgets::paragraph(
                    ui,
                    "Mend it in a text editor. This page changes as soon as you save.",
                );
                problems::show(ui, error);
            }
            None => widgets::paragraph(ui, "Its file was renamed or removed."),
        });
        action = footer(ui, &[("Open the folder", Action::OpenFolder)]);
    });
    action
}

fn footer(ui: &mut Ui, actions: &[(&str, Action)]) -> Option<Action> {
    let mut pressed = None;
    page::footer(ui, |ui| {
        pressed = page::back_button(ui, true).then_some(Action::Back);
        let size = [widgets::share_of_row(ui, actions.len()), 60.0];
        for &(label, action) in actions {
            let button = Button::new(label, size);
            let button =
                if matches!(action, Action::Play) { button.fill(theme::GO) } else { button };
            if button.pressed(ui) {
                pressed = Some(action);
            }
        }
    });
    pressed
}
