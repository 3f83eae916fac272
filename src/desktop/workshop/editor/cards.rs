//! The card being edited, and the way to the others.

use bevy_egui::egui::{Frame, Id, Margin, Ui, vec2};

use super::pictures::PicturePlace;
use super::{OpenFindings, card_notes, fields, location};
use crate::decks::editor::Draft;
use crate::desktop::ui::{Button, aside, pictures, strong, theme, widgets};
use crate::desktop::workshop::card_grid;
use crate::media::art::card;
use crate::rules::{Card, LocationId, Tier};

const CARD_COLUMN: f32 = 690.0;
const LOCATION_COLUMN: f32 = 640.0;
const GAP: f32 = 6.0;
/// The faces that are shown at a time, across and down.
const FACES: [usize; 2] = [5, 2];

/// Returns the place of a picture that is to be chosen.
pub fn show(ui: &mut Ui, draft: &mut Draft, findings: &OpenFindings) -> Option<PicturePlace> {
    let is_wide = ui.available_width() > CARD_COLUMN + LOCATION_COLUMN + 30.0;
    let mut columns = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(CARD_COLUMN.min(ui.available_width()));
            ui.spacing_mut().item_spacing.y = GAP;
            colours(ui, draft);
            faces(ui, draft);
            match draft.card().cloned() {
                Some(card) => card_editor(ui, draft, &card),
                None => {
                    widgets::paragraph(ui, aside("This deck has no cards. Add one of any colour."))
                }
            }
        });
        ui.add_space(if is_wide { 14.0 } else { 0.0 });
        ui.vertical(|ui| details(ui, draft, findings)).inner
    };
    if is_wide { ui.horizontal_top(columns).inner } else { columns(ui) }
}

/// For each colour, a button that shows its cards and one that adds to them.
fn colours(ui: &mut Ui, draft: &mut Draft) {
    widgets::row(ui, 46.0, |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let width = widgets::share_of_row(ui, 3) - 76.0;
        for tier in Tier::ALL {
            let is_chosen = draft.cursor.place.tier == tier;
            let button = Button::of_tier(tier, [width, 44.0]).option(is_chosen);
            if button.enabled(draft.deck().count(tier) > 0).pressed(ui) && !is_chosen {
                draft.select(LocationId { tier, card: 0, ..draft.cursor.place });
            }
            if Button::new("Add", [70.0, 44.0])
                .option(false)
                .enabled(draft.room(tier) > 0)
                .pressed(ui)
            {
                draft.add_card(tier);
            }
        }
    });
}

/// The page of the chosen colour's cards that holds the chosen one.
fn faces(ui: &mut Ui, draft: &mut Draft) {
    let deck = draft.deck().clone();
    let place = draft.cursor.place;
    let cards = &deck.cards[place.tier];
    let [across, down] = FACES;
    let first = place.card / (across * down) * (across * down);
    let turns = [
        ("‹", first.checked_sub(1)),
        ("›", Some(first + across * down).filter(|&it| it < cards.len())),
    ];
    let width = (ui.available_width() - 44.0) / across as f32 - GAP;
    let size = vec2(width, width * card::HEIGHT / card::WIDTH);
    for (row, (arrow, turn)) in turns.into_iter().enumerate() {
        widgets::row(ui, size.y, |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for index in (first + row * across..).take(across) {
                let (_, rect) = ui.allocate_space(size);
                let Some(card) = cards.get(index) else { continue };
                pictures::paint(ui, &card::face(place.tier, card, &deck.rules), rect);
                let label = deck.caption(place.tier, index);
                let button = Button::new(&label, size.into()).clear().option(index == place.card);
                if widgets::at(ui, rect, |ui| button.pressed(ui)) {
                    draft.select(LocationId { card: index, ..place });
                }
            }
            if Button::new(arrow, [42.0, size.y - 4.0])
                .option(false)
                .enabled(turn.is_some())
                .pressed(ui)
            {
                turn.into_iter().for_each(|card| draft.select(LocationId { card, ..place }));
            }
        });
    }
}

/// The chosen location, or else the rest of the card.
fn details(ui: &mut Ui, draft: &mut Draft, findings: &OpenFindings) -> Option<PicturePlace> {
    draft.card()?;
    let place = draft.cursor.place;
    let id = Id::new("notes shown for");
    let mut shows_notes = ui.data(|data| data.get_temp(id)) == Some(place.location);
    widgets::row(ui, 46.0, |ui| {
        let size = [widgets::share_of_row(ui, 2), 44.0];
        let location = format!("This location ({})", place.location + 1);
        for (label, is_notes) in [(location.as_str(), false), ("Text, copies and event", true)] {
            if Button::radio(label, size, shows_notes == is_notes).pressed(ui) {
                shows_notes = is_notes;
            }
        }
    });
    // Choosing another location on the card shows that location.
    ui.data_mut(|data| data.insert_temp(id, if shows_notes { place.location } else { usize::MAX }));
    for (_, words) in
        findings.0.iter().filter(|(at, _)| (at.tier, at.card) == (place.tier, place.card))
    {
        let frame = Frame::new()
            .fill(theme::BLUSH)
            .corner_radius(12)
            .inner_margin(Margin::symmetric(10, 6));
        frame.show(ui, |ui| widgets::paragraph(ui, aside(words).color(theme::INK)));
    }
    let deck = draft.deck();
    if deck.rules.branches[place.tier] == 0 {
        let warning = format!("No branch is {}, so this card is never dealt.", place.tier);
        widgets::paragraph(ui, strong(warning, 19.0));
    }
    if let Some(base) = deck.base.as_ref().filter(|_| place.card < deck.inherited(place.tier)) {
        let warning = format!(
            "This card is from {}. Changing it copies all of those cards into your deck.",
            base.name
        );
        widgets::paragraph(ui, strong(warning, 19.0));
    }
    if shows_notes {
        return card_notes::show(ui, draft);
    }
    location::show(ui, draft);
    None
}

fn card_editor(ui: &mut Ui, draft: &mut Draft, card: &Card) {
    let place = draft.cursor.place;
    let (_, rect) = ui.allocate_space(vec2(1.0, card::HEIGHT / card::WIDTH) * ui.available_width());
    pictures::paint_steadily(
        ui,
        "edited card",
        &card::face(place.tier, card, &draft.deck().rules),
        rect,
    );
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
        widgets::caption(ui, &format!("{} {}", place.tier.title(), place.card + 1), 100.0);
        let hint = "a name for this card, if you like";
        let width = ui.available_width() - 2.0 * 104.0;
        if let Some(name) = fields::name(ui, hint, card.heading.name.as_deref(), width) {
            draft.change(fields::typed_in(ui.ctx()), |deck, place| {
                deck.cards[place.tier][place.card].heading.name = name
            });
        }
        let later = Some(place.card + 1).filter(|&it| it < draft.deck().cards[place.tier].len());
        for (label, to) in [("Earlier", place.card.checked_sub(1)), ("Later", later)] {
            if Button::new(label, [92.0, 48.0]).option(false).enabled(to.is_some()).pressed(ui) {
                to.into_iter().for_each(|to| draft.move_card(to));
            }
        }
    });
    widgets::row(ui, fields::HEIGHT, |ui| {
        let size = [widgets::share_of_row(ui, 4), 48.0];
        let copy = Button::new("Copy card", size).option(false);
        if copy.enabled(draft.room(place.tier) >= card.copies.into()).pressed(ui) {
            draft.copy_card();
        }
        for tier in Tier::ALL.into_iter().filter(|&tier| tier != place.tier) {
            let label = format!("Make it {tier}");
            if Button::new(&label, size).enabled(draft.room(tier) >= card.copies.into()).pressed(ui)
            {
                draft.recolour_card(tier);
            }
        }
        if Button::new("Remove card", size).fill(theme::BLUSH).pressed(ui) {
            draft.remove_card();
        }
    });
}
