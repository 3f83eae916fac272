//! No way out of the editor loses edits unasked: neither a key, nor a game, nor closing the window.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::saving::{self, Then};
use crate::decks::editor::Conflict;
use crate::desktop::menus::title;
use crate::desktop::navigation::{FrameSet, Page, Pages, Quit, Screen};
use crate::desktop::ui::button::Button;
use crate::desktop::ui::widgets::{self, strong};
use crate::desktop::ui::{page, theme};
use crate::desktop::workshop::state::EditedDeck;
use crate::text::capitalised;

pub fn plugin(app: &mut App) {
    app.add_observer(quit);
    app.add_systems(
        OnEnter(Screen::Title),
        come_back.after(title::open).run_if(resource_exists::<EditedDeck>),
    );
    let is_editing = resource_exists::<EditedDeck>.and_then(in_state(Screen::Title));
    app.add_systems(Update, notice_leaving.run_if(is_editing).in_set(FrameSet::Draw));
}

fn come_back(mut pages: ResMut<Pages>) {
    pages.0 = vec![Page::Title, Page::Workshop, Page::Editor];
}

fn notice_leaving(mut commands: Commands, edited: Res<EditedDeck>, mut pages: ResMut<Pages>) {
    if pages.0.contains(&Page::Editor) {
        return;
    }
    if edited.has_unsaved_edits() {
        pages.open(Page::Editor);
        ask(Then::Leave, &mut commands, &mut pages);
    } else {
        commands.run_system_cached_with(saving::go_on, Then::Leave);
    }
}

fn quit(
    _: On<Quit>,
    mut commands: Commands,
    edited: Option<Res<EditedDeck>>,
    mut pages: ResMut<Pages>,
) {
    if edited.is_some_and(|edited| edited.has_unsaved_edits()) {
        ask(Then::Quit, &mut commands, &mut pages);
    } else {
        commands.write_message(AppExit::Success);
    }
}

fn ask(then: Then, commands: &mut Commands, pages: &mut Pages) {
    commands.insert_resource(then);
    pages.close(Page::SaveConflict);
    pages.close(Page::ConfirmLeave);
    pages.open(Page::ConfirmLeave);
}

pub fn confirm(
    mut contexts: EguiContexts,
    mut commands: Commands,
    (edited, then): (Res<EditedDeck>, Res<Then>),
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Save your deck?", 760.0, |ui| {
        let problem = edited.problems().first();
        page::text(ui, 0.0, |ui| {
            widgets::paragraph(
                ui,
                format!("“{}” has changes that are not saved.", edited.deck().name),
            );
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
                commands.run_system_cached_with(saving::go_on, *then);
            }
            if Button::new("Save", size).primary().enabled(problem.is_none()).pressed(ui) {
                commands.run_system_cached_with(saving::save, (Conflict::Refuse, *then));
            }
        });
    });
    Ok(())
}
