//! Cards in rows, drawn as they are on the tree.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::{card, heading};
use crate::rules::{Deck, LocationId, Tier};

/// Any narrower, and a location's rule could not be read.
const LEAST_WIDTH: f32 = 330.0;
const LEAST_WIDTH_WITH_FIGURES: f32 = 420.0;
const CAPTION: f32 = 28.0;

pub fn all_cards(deck: &Deck) -> impl Iterator<Item = (Tier, usize)> {
    Tier::ALL.into_iter().flat_map(|tier| (0..deck.cards[tier].len()).map(move |card| (tier, card)))
}

/// Where a location lies on a card that is drawn at `card`.
pub fn tile(card: Rect, location: usize) -> Rect {
    let scale = card.width() / card::WIDTH;
    let centre = card.left_center() + vec2(card::tile_centre(location) * scale, 0.0);
    Rect::from_center_size(centre, vec2(card::TILE_WIDTH, card::TILE_HEIGHT) * scale)
}

/// `annotate` writes on each location that is in sight, or in the `foot` under it.
/// Returns the location that was pressed: with the keys or a gamepad, a card's first.
pub fn show(
    ui: &mut Ui,
    deck: &Deck,
    cards: &[(Tier, usize)],
    foot: f32,
    annotate: impl Fn(&Ui, LocationId, Rect),
) -> Option<LocationId> {
    let least = if foot > 0.0 { LEAST_WIDTH_WITH_FIGURES } else { LEAST_WIDTH };
    let columns = ((ui.available_width() / least) as usize).clamp(1, 3);
    let width = widgets::share_of_row(ui, columns);
    let size = vec2(width, width * card::HEIGHT / card::WIDTH);
    let mut pressed = None;
    for row in cards.chunks(columns) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), CAPTION + size.y + foot));
        for (column, &(tier, card)) in row.iter().enumerate() {
            let corner =
                room.min + vec2(column as f32 * (width + ui.spacing().item_spacing.x), 0.0);
            let rect = Rect::from_min_size(corner + vec2(0.0, CAPTION), size);
            let caption = deck.caption(tier, card);
            let place = |location| LocationId { tier, card, location };
            if ui.is_rect_visible(room) {
                let card = &deck.cards[tier][card];
                let mut line =
                    Rect::from_min_size(corner + vec2(10.0, -3.0), vec2(width - 16.0, CAPTION));
                if let Some(event) = &card.heading.event {
                    let icon = heading::event_icon(event).into();
                    line.max.x -=
                        pictures::paint_aligned(ui, &icon, CAPTION, Align2::RIGHT_CENTER, line);
                }
                let copies =
                    if card.copies > 1 { format!(" ×{}", card.copies) } else { String::new() };
                widgets::fitted(
                    ui,
                    line,
                    &format!("{caption}{copies}"),
                    theme::bold(19.0),
                    theme::INK,
                );
                let face = card::face(tier, card, &deck.rules);
                pictures::paint(ui, &face, rect);
                (0..3).for_each(|location| annotate(ui, place(location), tile(rect, location)));
            }
            if widgets::at(ui, rect, |ui| Button::new(&caption, size.into()).clear().pressed(ui)) {
                let pointer = ui.ctx().pointer_interact_pos().unwrap_or_default();
                let location = (0..3).find(|&location| tile(rect, location).contains(pointer));
                pressed = Some(place(location.unwrap_or(0)));
            }
        }
    }
    pressed
}
