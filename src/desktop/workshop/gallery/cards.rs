//! A deck's cards, narrowed down by colour, kind of location and treat.

use bevy_egui::egui::Ui;

use crate::decks::editor::Kind;
use crate::desktop::ui::{Button, aside, theme, widgets};
use crate::desktop::workshop::{card_grid, treat_button};
use crate::rules::{Deck, Location, LocationId, Tier, Treat};
use crate::text::counted;

/// What a card must have to be shown. A field that is unset allows any.
#[derive(Default, PartialEq)]
pub struct Filter {
    tier: Option<Tier>,
    kind: Option<Kind>,
    treat: Option<Treat>,
}

impl Filter {
    fn admits(&self, location: &Location) -> bool {
        let holds = |treat| location.rewards.iter().any(|reward| reward.treat == treat);
        self.kind.is_none_or(|kind| kind == Kind::of(location)) && self.treat.is_none_or(holds)
    }

    /// The cards to show. The kind and the treat must meet at one location.
    fn cards(&self, deck: &Deck) -> Vec<(Tier, usize)> {
        let is_shown = |&(tier, card): &(Tier, usize)| {
            self.tier.is_none_or(|wanted| wanted == tier)
                && deck.cards[tier][card].locations.iter().any(|location| self.admits(location))
        };
        card_grid::all_cards(deck).filter(is_shown).collect()
    }
}

/// Returns the location that was pressed.
pub fn show(ui: &mut Ui, deck: &Deck, filter: &mut Filter) -> Option<LocationId> {
    let cards = filter.cards(deck);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        widgets::caption(ui, "Only", 56.0);
        for tier in Tier::ALL {
            toggle(ui, Button::of_tier(tier, [118.0, 48.0]), &mut filter.tier, tier);
        }
        ui.add_space(16.0);
        let locations = || deck.cards.0.iter().flatten().flat_map(|card| &card.locations);
        for kind in Kind::ALL.into_iter().filter(|&kind| locations().any(|it| Kind::of(it) == kind))
        {
            toggle(ui, Button::new(kind.name(), [98.0, 48.0]), &mut filter.kind, kind);
        }
        ui.add_space(16.0);
        let is_on_a_card =
            |&treat: &Treat| locations().flat_map(|it| &it.rewards).any(|it| it.treat == treat);
        for treat in deck.rules.all_treats().filter(is_on_a_card) {
            toggle(ui, treat_button(&deck.rules[treat], [64.0, 48.0]), &mut filter.treat, treat);
        }
        ui.add_space(16.0);
        if Button::new("All", [70.0, 48.0]).option(*filter == Filter::default()).pressed(ui) {
            *filter = Filter::default();
        }
        let all = counted(card_grid::all_cards(deck).count() as u64, "card");
        ui.add_space(10.0);
        widgets::caption(ui, &format!("{} of {all}", cards.len()), 190.0);
    });
    if cards.is_empty() {
        widgets::paragraph(ui, aside("No card of this deck has such a location."));
    }
    card_grid::show(ui, deck, &cards, 0.0, |ui, place, tile| {
        if !filter.admits(&deck.cards[place.tier][place.card].locations[place.location]) {
            ui.painter().rect_filled(tile, 10.0, theme::CREAM.gamma_multiply(0.72));
        }
    })
}

fn toggle<T: PartialEq + Copy>(ui: &mut Ui, button: Button, chosen: &mut Option<T>, value: T) {
    if button.option(*chosen == Some(value)).pressed(ui) {
        *chosen = Some(value).filter(|_| *chosen != Some(value));
    }
}

#[cfg(test)]
#[test]
fn a_kind_and_a_treat_must_meet_at_one_location() {
    let deck = crate::decks::editor::Draft::starter().deck().clone();
    let filter = Filter { tier: None, kind: Some(Kind::Coop), treat: Some(Treat::BUGS) };
    assert_eq!(filter.cards(&deck), [(Tier::Blue, 0), (Tier::Yellow, 1)]);
    assert_eq!(Filter { tier: Some(Tier::Yellow), ..filter }.cards(&deck), [(Tier::Yellow, 1)]);
}
