//! The menu during a tale.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::desktop::navigation::pages::SETTINGS_PAGE;
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::{Notices, Quit};
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::desktop::tales::{JOURNAL_PAGE, SHEETS_PAGE, TALE_RULES_PAGE};
use crate::desktop::ui::{Button, page, widgets};

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    session: Res<TaleSession>,
    notices: Res<Notices>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Paused", 620.0, |ui| {
        page::form(ui, 0.0, |ui| {
            let size = [widgets::share_of_row(ui, 2), 58.0];
            for pair in [
                [("Sheets", SHEETS_PAGE), ("Journal", JOURNAL_PAGE)],
                [("How to play", TALE_RULES_PAGE), ("Settings", SETTINGS_PAGE)],
            ] {
                widgets::row(ui, size[1], |ui| {
                    for (label, page) in pair {
                        if Button::new(label, size).pressed(ui) {
                            pages.open(page);
                        }
                    }
                });
            }
            widgets::row(ui, size[1], |ui| {
                let is_timed = session.record.occasion.is_timed;
                let label = if is_timed { "Timer: on" } else { "Timer: off" };
                if Button::new(label, size).option(is_timed).pressed(ui) {
                    commands.trigger(TaleInput::SetTimer(!is_timed));
                }
                if Button::new("Save the story so far", size).pressed(ui) {
                    commands.run_system_cached(super::save_story);
                }
            });
            widgets::row(ui, size[1], |ui| {
                if Button::new("Leave the tale", size).pressed(ui) {
                    commands.set_state(Screen::Title);
                }
                if Button::new("Quit", size).pressed(ui) {
                    commands.trigger(Quit);
                }
            });
            let save_status = if notices.is_unsaved {
                "Your last steps could not be saved. If you leave, they are lost."
            } else {
                "Every step is saved, and the list of tales continues it from here."
            };
            ui.vertical_centered(|ui| ui.label(widgets::aside(save_status)));
        });
        if page::closing_footer(ui, "Back to the tale") {
            pages.back();
        }
    });
    Ok(())
}
