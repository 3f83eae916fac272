//! Every deck on offer. A broken one says where and why.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, RichText, Ui};

use super::new_game::NewGameForm;
use crate::desktop::navigation::{Page, Pages};
use crate::desktop::platform::libraries::{LibraryEntry, LoadedLibrary};
use crate::desktop::ui::button::{Button, ButtonResponse};
use crate::desktop::ui::widgets::{self, aside, strong};
use crate::desktop::ui::{page, pictures, theme};
use crate::desktop::workshop::state::ViewDeck;
use crate::media::art::{Drawing, card};
use crate::rules::{Deck, Tier};
use crate::storage::LibraryId;

pub const WIDTH: f32 = 1280.0;
const ROW: f32 = 112.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    mut form: ResMut<NewGameForm>,
    mut pages: ResMut<Pages>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Choose a deck", WIDTH, |ui| {
        page::form(ui, 0.0, |ui| match rows(ui, &decks.0, Some(&form.settings.deck)) {
            Some(LibraryEntry { id, item: Ok(_) }) => {
                form.choose(id);
                pages.back();
            }
            Some(broken) => commands.trigger(ViewDeck(broken.id.clone())),
            None => {}
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            if Button::new("Deck workshop", [260.0, 60.0]).pressed(ui) {
                pages.open(Page::Workshop);
            }
        });
    });
    Ok(())
}

/// Returns the one that was pressed.
pub fn rows<'a>(
    ui: &mut Ui,
    decks: impl IntoIterator<Item = &'a LibraryEntry<Deck>>,
    chosen: Option<&LibraryId>,
) -> Option<&'a LibraryEntry<Deck>> {
    decks.into_iter().filter(|entry| deck_row(ui, entry, Some(&entry.id) == chosen)).last()
}

fn deck_row(
    ui: &mut Ui,
    LibraryEntry { id, item: deck }: &LibraryEntry<Deck>,
    chosen: bool,
) -> bool {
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
            let excerpt = problem.excerpt.as_ref().map_or("", |excerpt| excerpt.text.trim());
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
    let (name, has_room) = (id.to_string(), ui.available_width() > WIDTH - 60.0);
    let row = Button::new(&name, [ui.available_width(), ROW]).unlettered();
    let ButtonResponse { pressed, rect, .. } = row.fill(fill).focused_first(chosen).show(ui);
    let mut room = rect.shrink2(egui::vec2(20.0, 10.0));
    if let Some(face) = deck
        .as_ref()
        .ok()
        .filter(|_| has_room && ui.is_rect_visible(rect))
        .and_then(|deck| cover(deck))
    {
        let size = pictures::size_at(&face, ROW - 28.0);
        pictures::paint(ui, &face, egui::Align2::RIGHT_CENTER.align_size_within_rect(size, room));
        room.max.x -= size.x + 12.0;
    }
    widgets::lines_in(ui, room, lines);
    pressed
}

/// Its first card.
fn cover(deck: &Deck) -> Option<Drawing> {
    Tier::ALL.into_iter().find_map(|tier| Some(card::face(tier, deck.cards[tier].first()?)))
}
