//! Asks about unsaved edits on every way out of the editor, be it a key or closing the window.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::EditedDeck;
use super::saving::{self, PendingAction};
use crate::decks::editor::OnConflict;
use crate::desktop::navigation::pages::{TITLE_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::{FrameSet, Quit};
use crate::desktop::ui::{Button, page, strong, theme, widgets};
use crate::desktop::workshop::{CONFIRM_LEAVE_PAGE, EDITOR_PAGE, SAVE_CONFLICT_PAGE};
use crate::text::capitalised;

pub fn plugin(app: &mut App) {
    app.add_observer(quit);
    app.add_systems(OnEnter(Screen::Title), reopen_editor.run_if(resource_exists::<EditedDeck>));
    let is_editing = resource_exists::<EditedDeck>.and_then(in_state(Screen::Title));
    app.add_systems(Update, intercept_leaving.run_if(is_editing).in_set(FrameSet::Draw));
}

/// A game that was played while a deck was being edited leads back to the editor.
fn reopen_editor(mut pages: ResMut<Pages>) {
    pages.0 = vec![TITLE_PAGE, WORKSHOP_PAGE, EDITOR_PAGE];
}

fn intercept_leaving(mut commands: Commands, edited: Res<EditedDeck>, mut pages: ResMut<Pages>) {
    if pages.is_open(EDITOR_PAGE) {
        return;
    }
    if edited.has_unsaved_edits() {
        pages.open(EDITOR_PAGE);
        ask(PendingAction::Leave, &mut commands, &mut pages);
    } else {
        commands.run_system_cached_with(saving::do_pending_action, PendingAction::Leave);
    }
}

fn quit(
    _: On<Quit>,
    mut commands: Commands,
    edited: Option<Res<EditedDeck>>,
    mut pages: ResMut<Pages>,
) {
    if edited.is_some_and(|edited| edited.has_unsaved_edits()) {
        ask(PendingAction::Quit, &mut commands, &mut pages);
    } else {
        commands.write_message(AppExit::Success);
    }
}

fn ask(pending: PendingAction, commands: &mut Commands, pages: &mut Pages) {
    commands.insert_resource(pending);
    pages.close(SAVE_CONFLICT_PAGE);
    pages.close(CONFIRM_LEAVE_PAGE);
    pages.open(CONFIRM_LEAVE_PAGE);
}

pub fn confirm(
    mut contexts: EguiContexts,
    mut commands: Commands,
    edited: Res<EditedDeck>,
    pending: Res<PendingAction>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Save your deck?", 760.0, |ui| {
        let problem = edited.problems().first();
        page::text(ui, 0.0, |ui| {
            let name = &edited.deck().name;
            widgets::paragraph(ui, format!("“{name}” has changes that are not saved."));
            if let Some(problem) = problem {
                let words =
                    format!("It cannot be saved yet. {}", capitalised(&problem.to_string()));
                widgets::paragraph(ui, strong(words, 20.0).color(theme::ALARM));
            }
        });
        page::footer(ui, |ui| {
            let size = [widgets::share_of_row(ui, 3), 60.0];
            if Button::new("Go back", size).focused_first(problem.is_some()).pressed(ui) {
                pages.back();
            }
            if Button::new("Discard them", size).fill(theme::BLUSH).pressed(ui) {
                commands.run_system_cached_with(saving::do_pending_action, *pending);
            }
            if Button::new("Save", size).primary().enabled(problem.is_none()).pressed(ui) {
                commands.run_system_cached_with(saving::save, (OnConflict::Refuse, *pending));
            }
        });
    });
    Ok(())
}
