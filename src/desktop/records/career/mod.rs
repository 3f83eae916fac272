//! A page for each name that has finished a game.

mod luck;
mod results;
mod trophies;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::games::loading_note;
use super::history::GameHistory;
use crate::desktop::navigation::Pages;
use crate::desktop::platform::UserSettings;
use crate::desktop::ui::{Button, Pager, page, strong, widgets};
use crate::media::art::tokens;
use crate::records::history::{Career, Count};

const WIDTH: f32 = 1340.0;
const HEIGHT: f32 = 590.0;
const TABS: [&str; 2] = ["Achievements", "Wins and luck"];
const NO_PLAYERS: &str = "Finish a game, and each person who played it gets a page here, under the name that they played by.";

pub fn show(
    mut contexts: EguiContexts,
    game_history: Res<GameHistory>,
    mut pages: ResMut<Pages>,
    mut settings: ResMut<UserSettings>,
    mut name: Local<String>,
    mut tab: Local<usize>,
    mut pager: Local<Pager>,
) -> Result {
    let careers = &game_history.history.careers;
    let career = game_history.history.career(&name).or(careers.first());
    page::show(contexts.ctx_mut()?, "Players", WIDTH, |ui| {
        let names_a_page = (ui.available_width() / 210.0) as usize;
        let width = widgets::share_of_row(ui, names_a_page);
        widgets::row(ui, 52.0, |ui| {
            for other in &careers[pager.rows(careers.len(), names_a_page)] {
                let is_shown = career.is_some_and(|career| career.name == other.name);
                let button = Button::new(&other.name, [width, 48.0]);
                if button.icon(tokens::badge(other.colour)).option(is_shown).pressed(ui) {
                    *name = other.name.clone();
                }
            }
        });
        match career {
            Some(career) if *tab == 0 => page::form(ui, HEIGHT, |ui| {
                if let Some(hat) = trophies::achievements(ui, career, settings.hat_of(&career.name))
                {
                    settings.toggle_hat(&career.name, hat);
                }
                trophies::rivals(ui, career);
            }),
            Some(career) => page::text(ui, HEIGHT, |ui| halves(ui, career)),
            None => page::text(ui, HEIGHT, |ui| {
                widgets::note(ui, if game_history.is_current { NO_PLAYERS } else { "" })
            }),
        }
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            for (index, label) in TABS.into_iter().enumerate().filter(|_| career.is_some()) {
                if Button::new(label, [190.0, 56.0]).option(index == *tab).pressed(ui) {
                    *tab = index;
                    page::scroll_to_top(ui);
                }
            }
            loading_note(ui, &game_history);
            pager.show(ui);
        });
    });
    Ok(())
}

/// Side by side where there is room.
fn halves(ui: &mut Ui, career: &Career) {
    if ui.available_width() > 1100.0 {
        ui.spacing_mut().item_spacing.x = 40.0;
        ui.columns(2, |columns| {
            results::show(&mut columns[0], career);
            luck::show(&mut columns[1], career);
        });
    } else {
        results::show(ui, career);
        luck::show(ui, career);
    }
}

fn heading(ui: &mut Ui, text: impl Into<String>) {
    widgets::paragraph(ui, strong(text, 25.0));
}

/// A count in words, such as "3 of 8 (38%)".
fn share(Count { hits, tries }: Count) -> String {
    format!("{hits} of {tries} ({:.0}%)", 100.0 * hits as f64 / tries.max(1) as f64)
}
