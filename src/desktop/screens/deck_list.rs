//! Every deck on offer. A broken one says where and why.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText, Ui},
};

use super::{
    button::{Button, Shown},
    new_game::Draft,
    page, theme,
    widgets::{self, aside, strong},
};
use crate::desktop::state::{Folder, Pages, RescanDecks, Shelf, ShelvedDeck};

const WIDTH: f32 = 1100.0;
const ROW: f32 = 112.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    shelf: Res<Shelf>,
    folder: Res<Folder>,
    mut draft: ResMut<Draft>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Choose a deck", WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            for shelved in &shelf.0 {
                let settings = &mut draft.settings;
                if deck_row(ui, shelved, shelved.id == settings.deck) {
                    if shelved.id != settings.deck {
                        // The new deck's own rules fill in the menu.
                        (settings.deck, settings.long_climb, settings.ties_skip_places) =
                            (shelved.id.clone(), None, None);
                    }
                    pages.back();
                }
            }
            ui.label(aside(format!("Your own decks go in {}", folder.decks().display())));
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            if Button::new("Read the folder again", [320.0, 60.0]).pressed(ui) {
                commands.trigger(RescanDecks);
            }
        });
    });
    Ok(())
}

fn deck_row(ui: &mut Ui, ShelvedDeck { id, deck }: &ShelvedDeck, chosen: bool) -> bool {
    let (fill, lines) = match deck {
        Ok(deck) => {
            let author =
                deck.author.as_ref().map_or(String::new(), |author| format!(" · by {author}"));
            let name = format!("{}{}", deck.name, if chosen { " (chosen)" } else { "" });
            let about = deck.about.as_deref().unwrap_or_default().replace('\n', " ");
            let fill = if chosen { theme::GLOW } else { egui::Color32::WHITE };
            (
                fill,
                [
                    strong(name, 25.0),
                    RichText::new(about).size(20.0),
                    aside(format!("{id} · {}{author}", deck.card_counts())),
                ],
            )
        }
        Err(error) => {
            let problem = &error.problems[0];
            let more = match error.problems.len() {
                1 => String::new(),
                count => format!(" (the first of {count} problems)"),
            };
            let excerpt = problem.place.as_ref().map_or("", |place| place.excerpt.trim());
            let heading = strong(format!("{id} is broken{more}"), 23.0).color(theme::ALARM);
            (
                theme::BLUSH,
                [
                    heading,
                    RichText::new(problem.to_string()).size(20.0),
                    aside(excerpt).family(egui::FontFamily::Monospace).size(16.0),
                ],
            )
        }
    };
    let Shown { pressed, rect, .. } =
        Button::new("", [ui.available_width(), ROW]).fill(fill).focused_first(chosen).show(ui);
    widgets::lines_in(ui, rect.shrink2(egui::vec2(20.0, 10.0)), lines);
    pressed && deck.is_ok()
}
