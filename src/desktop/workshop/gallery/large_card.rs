//! One card of the gallery, large, with its text and the rules of its locations.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};

use super::GalleryView;
use crate::desktop::navigation::Pages;
use crate::desktop::platform::LoadedLibrary;
use crate::desktop::ui::{Button, aside, page, pictures, widgets};
use crate::desktop::workshop::{CARD_PAGE, card_grid, editor};
use crate::media::art::{Drawing, card, heading};
use crate::rules::{Card, Deck, LocationId, Tier, descriptions};
use crate::storage::LibraryId;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    decks: Res<LoadedLibrary<Deck>>,
    mut view: ResMut<GalleryView>,
    mut pages: ResMut<Pages>,
) -> Result {
    let place = view.large;
    let deck = decks.get(&view.id).and_then(|deck| deck.as_ref().ok());
    let Some((deck, card)) = deck.and_then(|it| Some((it, it.cards[place.tier].get(place.card)?)))
    else {
        // Its file has changed, and the gallery says how.
        pages.close(CARD_PAGE);
        return Ok(());
    };
    let all = Vec::from_iter(card_grid::all_cards(deck));
    let index = all.iter().position(|&it| it == (place.tier, place.card)).unwrap_or(0);
    page::show(contexts.ctx_mut()?, "A closer look", 1100.0, |ui| {
        page::text(ui, 600.0, |ui| {
            let copies =
                if card.copies > 1 { format!(" · {} copies", card.copies) } else { String::new() };
            let caption = deck.caption(place.tier, place.card) + &copies;
            widgets::caption(ui, &caption, ui.available_width());
            describe(ui, deck, place.tier, card);
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            let size = [widgets::share_of_row(ui, 3), 60.0];
            for (label, step) in [("Previous", all.len() - 1), ("Next", 1)] {
                if Button::new(label, size).option(false).pressed(ui) {
                    let (tier, card) = all[(index + step) % all.len()];
                    view.large = LocationId { tier, card, location: 0 };
                }
            }
            let is_own = matches!(view.id, LibraryId::Own { .. });
            if Button::new(if is_own { "Edit" } else { "Edit a copy" }, size).pressed(ui) {
                pages.back();
                commands.run_system_cached_with(editor::edit, (view.id.clone(), Some(place)));
            }
        });
    });
    Ok(())
}

fn describe(ui: &mut Ui, deck: &Deck, tier: Tier, card: &Card) {
    let show_wide = |ui: &mut Ui, name, drawing: Drawing| {
        let [width, height] = drawing.size();
        let (_, room) = ui.allocate_space(vec2(1.0, height / width) * ui.available_width());
        pictures::paint_steadily(ui, name, &drawing, room);
    };
    if heading::has_notes(&card.heading) {
        show_wide(ui, "large notes", heading::notes(&card.heading, &deck.rules, 1.3 * card::WIDTH));
    }
    show_wide(ui, "large card", card::face(tier, card, &deck.rules));
    ui.columns(3, |columns| {
        for (ui, location) in columns.iter_mut().zip(&card.locations) {
            ui.vertical(|ui| widgets::paragraph(ui, aside(descriptions::location(location.kind))));
        }
    });
}
