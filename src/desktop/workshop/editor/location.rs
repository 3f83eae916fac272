//! One location of the card being edited: its kind and its rewards.

use bevy_egui::egui::Ui;

use super::fields;
use crate::decks::editor::{
    Draft, Kind, add_reward, can_add_reward, can_remove_reward, remove_reward,
};
use crate::decks::format::limits::AMOUNT;
use crate::desktop::ui::{Button, aside, stepper, strong, widgets};
use crate::desktop::workshop::treat_button;
use crate::rules::{Location, Reward, Side, Treat, descriptions};

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    let place = draft.cursor.place;
    let Some(before) = draft.card().map(|card| card.locations[place.location].clone()) else {
        return;
    };
    let mut location = before.clone();
    widgets::row(ui, 48.0, |ui| {
        widgets::caption(ui, &format!("Location {}", place.location + 1), 130.0);
        let size = [widgets::share_of_row(ui, 3), 48.0];
        for kind in Kind::ALL {
            if Button::radio(kind.name(), size, kind == Kind::of(&location)).pressed(ui) {
                location = kind.convert(&location);
            }
        }
    });
    widgets::paragraph(ui, aside(descriptions::location(location.kind).1));
    if location.is_coop() {
        side(ui, "Left side", &mut location, Side(0));
        side(ui, "Right side", &mut location, Side(1));
    } else {
        side(ui, "Rewards", &mut location, Side(0));
    }
    if location.rewards.len() < 5 {
        ui.add_space(8.0);
        widgets::paragraph(ui, aside("To change another location, choose it on the card."));
    }
    if draft.deck().rules.branches[place.tier] == 0 {
        let warning = format!("No branch is {}, so this card is never dealt.", place.tier);
        widgets::paragraph(ui, strong(warning, 19.0));
    }
    if location != before {
        draft.change(fields::typed_in(ui.ctx()), |deck, place| {
            deck.cards[place.tier][place.card].locations[place.location] = location;
        });
    }
}

fn side(ui: &mut Ui, heading: &str, location: &mut Location, side: Side) {
    ui.spacing_mut().item_spacing.y = 7.0;
    widgets::row(ui, 46.0, |ui| {
        widgets::caption(ui, heading, 130.0);
        let add = Button::new("Add a reward", [190.0, 44.0]).option(false);
        if add.enabled(can_add_reward(location, side)).pressed(ui) {
            add_reward(location, side);
        }
    });
    let can_remove = can_remove_reward(location, side);
    let mut removed = None;
    for (slot, _) in Vec::from_iter(location.side(side)) {
        widgets::row(ui, fields::HEIGHT, |ui| {
            reward(ui, &mut location.rewards[slot.index()]);
            let size = [ui.available_width().min(150.0), 48.0];
            if Button::new("Remove", size).enabled(can_remove).pressed(ui) {
                removed = Some(slot);
            }
        });
    }
    if let Some(slot) = removed {
        remove_reward(location, slot);
    }
}

fn reward(ui: &mut Ui, reward: &mut Reward) {
    ui.spacing_mut().item_spacing.x = 6.0;
    for treat in Treat::ALL {
        if treat_button(treat, [60.0, 50.0]).option(reward.treat == treat).pressed(ui) {
            reward.treat = treat;
        }
    }
    ui.add_space(14.0);
    stepper::number(ui, "a reward's amount", &mut reward.amount, AMOUNT);
    ui.add_space(14.0);
}
