//! One location of the card being edited: its kind, its rewards and its place on the card.

use bevy_egui::egui::Ui;

use super::{fields, rewards};
use crate::decks::editor::{
    Draft, Kind, add_reward, can_add_reward, can_remove_reward, remove_reward,
};
use crate::decks::format::limits::{SHARED_ROOM, TEAM_SIZE};
use crate::desktop::ui::{Button, aside, stepper, widgets};
use crate::rules::{Location, LocationKind, Rules, Side, descriptions};

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    let place = draft.cursor.place;
    let deck = draft.deck().clone();
    let mut location = deck.location(place).clone();
    widgets::row(ui, 48.0, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let size = [widgets::share_of_row(ui, Kind::ALL.len()), 48.0];
        for kind in Kind::ALL {
            if Button::new(kind.name(), size).option(kind == Kind::of(&location)).pressed(ui) {
                location = kind.convert(&location);
            }
        }
    });
    widgets::row(ui, 50.0, |ui| {
        match &mut location.kind {
            LocationKind::Shared(room) => stepper::number(ui, "its room", room, SHARED_ROOM),
            LocationKind::Team(size) => stepper::number(ui, "a team's size", size, TEAM_SIZE),
            _ => {}
        }
        widgets::paragraph(ui, aside(descriptions::location(location.kind)));
    });
    if location.has_sides() {
        side(ui, "Left side", &mut location, Side(0), &deck.rules);
        side(ui, "Right side", &mut location, Side(1), &deck.rules);
    } else {
        side(ui, "Rewards", &mut location, Side(0), &deck.rules);
    }
    if location != *deck.location(place) {
        draft.change(fields::typed_in(ui.ctx()), |deck, place| {
            deck.cards[place.tier][place.card].locations[place.location] = location;
        });
    }
    widgets::row(ui, 50.0, |ui| {
        widgets::caption(ui, "Its place", 130.0);
        let left = place.location.checked_sub(1);
        for (label, to) in
            [("Move left", left), ("Move right", Some(place.location + 1).filter(|&it| it < 3))]
        {
            if Button::new(label, [150.0, 44.0]).option(false).enabled(to.is_some()).pressed(ui) {
                to.into_iter().for_each(|to| draft.move_location(to));
            }
        }
    });
}

fn side(ui: &mut Ui, heading: &str, location: &mut Location, side: Side, rules: &Rules) {
    ui.spacing_mut().item_spacing.y = 5.0;
    widgets::row(ui, 46.0, |ui| {
        widgets::caption(ui, heading, 130.0);
        let add = Button::new("Add a reward", [190.0, 44.0]).option(false);
        if add.enabled(can_add_reward(location, side)).pressed(ui) {
            add_reward(location, side, rules);
        }
    });
    let can_remove = can_remove_reward(location, side);
    let mut removed = None;
    for slot in location.side_slots(side).iter() {
        if rewards::row(
            ui,
            &mut location.rewards[slot.index()],
            rules,
            rewards::ALL_ACTIONS,
            can_remove,
        ) {
            removed = Some(slot);
        }
    }
    if let Some(slot) = removed {
        remove_reward(location, slot);
    }
}
