//! The choice of how people who share a screen set their dice.

use bevy_egui::egui::Ui;

use super::{Button, aside, strong, widgets};
use crate::storage::settings::DiceEntry;

pub fn show(ui: &mut Ui, entry: &mut DiceEntry) {
    ui.label(strong("Secret dice, for two or more people", 26.0));
    widgets::row(ui, 52.0, |ui| {
        for (way, name) in [
            (DiceEntry::HandOver, "Hand-over"),
            (DiceEntry::Blind, "Blind"),
            (DiceEntry::Gamepads, "Gamepads"),
        ] {
            if Button::radio(name, [190.0, 50.0], *entry == way).pressed(ui) {
                *entry = way;
            }
        }
    });
    ui.label(aside(match entry {
        DiceEntry::HandOver => "Each takes the screen in turn, while the others look away.",
        DiceEntry::Blind => "All may watch. Each in turn picks under a cupped hand.",
        DiceEntry::Gamepads => "All pick at once, blind, each on their own gamepad.",
    }));
}
