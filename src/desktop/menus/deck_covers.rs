//! The decks that can be played, by their covers.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::desktop::platform::LibraryEntry;
use crate::desktop::ui::{Button, pictures, strong, theme, widgets};
use crate::media::art::cover::cover;
use crate::rules::Deck;
use crate::storage::LibraryId;

const COLUMNS: usize = 3;
const HEIGHT: f32 = 122.0;

/// Returns the one that was pressed.
pub fn show<'a>(
    ui: &mut Ui,
    decks: &'a [LibraryEntry<Deck>],
    chosen: &LibraryId,
) -> Option<&'a LibraryId> {
    ui.label(strong("Deck", 26.0));
    let playable =
        Vec::from_iter(decks.iter().filter_map(|it| Some((&it.id, it.item.as_ref().ok()?))));
    let size = vec2(widgets::share_of_row(ui, COLUMNS), HEIGHT);
    let mut pressed = None;
    for row in playable.chunks(COLUMNS) {
        widgets::row(ui, HEIGHT, |ui| {
            for &(id, deck) in row {
                let shown =
                    Button::new(&deck.name, size.into()).unlettered().option(id == chosen).show(ui);
                if ui.is_rect_visible(shown.rect) {
                    let room = shown.rect.shrink(10.0);
                    pictures::paint_aligned(ui, &cover(deck), 66.0, Align2::CENTER_TOP, room);
                    let name = room.with_min_y(room.top() + 68.0);
                    widgets::fitted(ui, name, &deck.name, theme::bold(20.0), theme::INK);
                }
                pressed = pressed.or(shown.pressed.then_some(id));
            }
        });
    }
    pressed
}
