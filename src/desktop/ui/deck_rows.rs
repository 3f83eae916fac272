//! A list of decks, a wide button for each. A broken one says where and why.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::{Button, ButtonResponse, aside, pictures, strong, theme, widgets};
use crate::desktop::platform::LibraryEntry;
use crate::media::art::cover::cover;
use crate::rules::Deck;
use crate::storage::LibraryId;

pub const WIDTH: f32 = 1280.0;

const ROW: f32 = 112.0;

/// Returns the deck that was pressed.
pub fn rows<'a>(
    ui: &mut Ui,
    decks: impl IntoIterator<Item = &'a LibraryEntry<Deck>>,
    chosen: Option<&LibraryId>,
) -> Option<&'a LibraryEntry<Deck>> {
    decks.into_iter().filter(|entry| deck_row(ui, entry, chosen)).last()
}

fn deck_row(ui: &mut Ui, entry: &LibraryEntry<Deck>, chosen: Option<&LibraryId>) -> bool {
    let LibraryEntry { id, item: deck } = entry;
    // Somebody who is choosing a deck to play has no use for its file's name.
    let file = if chosen.is_some() { String::new() } else { format!("{id} · ") };
    let chosen = chosen == Some(id);
    let (fill, lines) = match deck {
        Ok(deck) => {
            let version =
                deck.version.as_ref().map_or(String::new(), |it| format!(" · version {it}"));
            let author =
                deck.author.as_ref().map_or(String::new(), |author| format!(" · by {author}"));
            let name = format!("{}{}", deck.name, if chosen { " (chosen)" } else { "" });
            let about = deck.about.as_deref().unwrap_or_default().replace('\n', " ");
            let fill = if chosen { theme::GLOW } else { egui::Color32::WHITE };
            let details = aside(format!("{file}{}{version}{author}", deck.card_counts()));
            (fill, [strong(name, 25.0), RichText::new(about).size(20.0), details])
        }
        Err(error) => {
            let problem = &error.problems[0];
            let more = match error.problems.len() {
                1 => String::new(),
                count => format!(" (the first of {count} problems)"),
            };
            let excerpt = problem.excerpt.as_ref().map_or("", |excerpt| excerpt.text.trim());
            let heading = strong(format!("{id} is broken{more}"), 23.0).color(theme::ALARM);
            let excerpt = aside(excerpt).family(egui::FontFamily::Monospace).size(16.0);
            (theme::BLUSH, [heading, RichText::new(problem.to_string()).size(20.0), excerpt])
        }
    };
    let name = id.to_string();
    let has_room = ui.available_width() > WIDTH - 60.0;
    let row = Button::new(&name, [ui.available_width(), ROW]).unlettered();
    let ButtonResponse { pressed, rect, .. } = row.fill(fill).focused_first(chosen).show(ui);
    let mut room = rect.shrink2(egui::vec2(20.0, 10.0));
    if has_room
        && ui.is_rect_visible(rect)
        && let Some(face) = deck.as_deref().ok().map(cover)
    {
        let width = pictures::paint_aligned(ui, &face, ROW - 28.0, Align2::RIGHT_CENTER, room);
        room.max.x -= width + 12.0;
    }
    widgets::lines_in(ui, room, lines);
    pressed
}
