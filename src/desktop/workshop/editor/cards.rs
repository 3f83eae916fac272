//! The card being edited, and the way to the others.

use bevy_egui::egui::{Color32, StrokeKind, Ui, vec2};

use super::{fields, location};
use crate::decks::editor::Draft;
use crate::desktop::ui::{Button, aside, pictures, theme, widgets};
use crate::desktop::workshop::card_grid;
use crate::media::art::{card, palette};
use crate::rules::{Card, LocationId, Tier};

const CARD_COLUMN: f32 = 716.0;
const LOCATION_COLUMN: f32 = 620.0;
const CARD_BUTTON: [f32; 2] = [46.0, 44.0];
const GAP: f32 = 6.0;
const LABEL_WIDTH: f32 = 84.0;
const ADD_WIDTH: f32 = 78.0;

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    let is_wide = ui.available_width() > CARD_COLUMN + LOCATION_COLUMN + 30.0;
    let columns = |ui: &mut Ui, draft: &mut Draft| {
        ui.vertical(|ui| {
            ui.set_width(CARD_COLUMN.min(ui.available_width()));
            Tier::ALL.into_iter().for_each(|tier| card_buttons(ui, draft, tier));
            match draft.card().cloned() {
                Some(card) => card_editor(ui, draft, &card),
                None => {
                    widgets::paragraph(ui, aside("This deck has no cards. Add one of any colour."))
                }
            }
        });
        ui.add_space(if is_wide { 22.0 } else { 0.0 });
        ui.vertical(|ui| location::show(ui, draft));
    };
    if is_wide {
        ui.horizontal_top(|ui| columns(ui, draft));
    } else {
        columns(ui, draft);
    }
}

/// A numbered button for each card of a colour, as many at a time as fit.
fn card_buttons(ui: &mut Ui, draft: &mut Draft, tier: Tier) {
    let count = draft.deck().cards[tier].len();
    let place = draft.cursor.place;
    let chosen = (place.tier == tier).then_some(place.card);
    let room =
        ((ui.available_width() - LABEL_WIDTH - ADD_WIDTH - GAP) / (CARD_BUTTON[0] + GAP)) as usize;
    let per_page = if count > room { room - 2 } else { room };
    let first = chosen.unwrap_or(0) / per_page * per_page;
    let end = count.min(first + per_page);
    let mut buttons: Vec<_> =
        (first..end).map(|card| ((card + 1).to_string(), card, true)).collect();
    if count > room {
        buttons.insert(0, ("‹".into(), first.saturating_sub(per_page), first > 0));
        buttons.push(("›".into(), end, end < count));
    }
    widgets::row(ui, CARD_BUTTON[1], |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        widgets::caption(ui, tier.title(), LABEL_WIDTH);
        let strip = vec2(ui.available_width() - ADD_WIDTH - GAP, CARD_BUTTON[1]);
        widgets::cell(ui, strip, *ui.layout(), |ui| {
            for (label, card, is_enabled) in buttons {
                let is_chosen = is_enabled && chosen == Some(card);
                let colour = theme::colour(palette::card(tier))
                    .lerp_to_gamma(Color32::WHITE, if is_chosen { 0.0 } else { 0.65 });
                let button = Button::new(&label, CARD_BUTTON).fill(colour).option(false);
                let shown = button.enabled(is_enabled).show(ui);
                if is_chosen {
                    let stroke = (6.0, theme::INK);
                    ui.painter().rect_stroke(shown.rect, 14.0, stroke, StrokeKind::Inside);
                }
                if shown.pressed {
                    draft.select(LocationId { tier, card, ..place });
                }
            }
        });
        let add = Button::new("Add", [ADD_WIDTH, CARD_BUTTON[1]]).option(false);
        if add.enabled(draft.has_room(tier)).pressed(ui) {
            draft.add_card(tier);
        }
    });
}

fn card_editor(ui: &mut Ui, draft: &mut Draft, card: &Card) {
    let place = draft.cursor.place;
    let (_, rect) = ui.allocate_space(vec2(1.0, card::HEIGHT / card::WIDTH) * ui.available_width());
    pictures::paint_steadily(ui, "edited card", &card::face(place.tier, card), rect);
    for location in 0..3 {
        let tile = card_grid::tile(rect, location);
        let label = format!("Location {}", location + 1);
        if location != place.location {
            ui.painter().rect_filled(tile, 15.0, theme::CREAM.gamma_multiply(0.35));
        }
        let button =
            Button::new(&label, tile.size().into()).clear().option(location == place.location);
        if widgets::at(ui, tile, |ui| button.pressed(ui)) {
            draft.select(LocationId { location, ..place });
        }
    }
    widgets::row(ui, fields::HEIGHT, |ui| {
        widgets::caption(ui, &format!("{} {}", place.tier.title(), place.card + 1), 120.0);
        let hint = "a name for this card, if you like";
        if let Some(name) = fields::name(ui, hint, card.name.as_deref(), ui.available_width()) {
            draft.change(fields::typed_in(ui.ctx()), |deck, place| {
                deck.cards[place.tier][place.card].name = name
            });
        }
    });
    widgets::row(ui, fields::HEIGHT, |ui| {
        let size = [widgets::share_of_row(ui, 4), 48.0];
        let copy = Button::new("Copy card", size).option(false);
        if copy.enabled(draft.has_room(place.tier)).pressed(ui) {
            draft.copy_card();
        }
        for tier in Tier::ALL.into_iter().filter(|&tier| tier != place.tier) {
            let label = format!("Make it {tier}");
            if Button::new(&label, size).enabled(draft.has_room(tier)).pressed(ui) {
                draft.recolour_card(tier);
            }
        }
        if Button::new("Remove card", size).fill(theme::BLUSH).pressed(ui) {
            draft.remove_card();
        }
    });
}
