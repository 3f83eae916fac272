//! What a deck says of itself and how it scores, for every page that tells that.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::{aside, pictures, strong, widgets};
use crate::media::art::cover::cover;
use crate::media::art::{Drawing, card, tokens};
use crate::rules::{Deck, Look, Rules, Treat, descriptions};

const NAME_WIDTH: f32 = 160.0;

/// Its cover if it has one of its own, and beside that its name and its `about`.
pub fn introduction(ui: &mut Ui, name: &str, about: Option<&str>, look: &Look) {
    ui.horizontal_top(|ui| {
        if let Some(cover) = card::own_cover(look) {
            pictures::show(ui, cover, 130.0);
        }
        ui.vertical(|ui| {
            widgets::paragraph(ui, strong(name, 28.0));
            about.into_iter().for_each(|about| widgets::paragraph(ui, about));
        });
    });
    ui.add_space(8.0);
}

/// A strip with a deck's cover, its `about` and its unusual rules.
pub fn strip(ui: &mut Ui, deck: &Deck) {
    ui.horizontal_top(|ui| {
        pictures::show(ui, cover(deck), 76.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let about = deck.about.as_ref().map(|about| about.replace('\n', " "));
            about.into_iter().for_each(|about| widgets::paragraph(ui, aside(about)));
            let unusual = descriptions::unusual_rules(deck);
            unusual.into_iter().for_each(|rules| widgets::paragraph(ui, strong(rules, 19.0)));
        });
    });
}

pub fn scoring(ui: &mut Ui, rules: &Rules, treats: &[Treat]) {
    for &treat in treats {
        let words = descriptions::scoring(treat, rules);
        line(ui, tokens::icon(&rules[treat]), &rules[treat].title(), &words);
    }
}

/// The rules that a deck adds, each with its name.
pub fn added(ui: &mut Ui, rules: &[(&str, &str)]) {
    for (name, words) in rules {
        ui.horizontal(|ui| {
            widgets::caption(ui, name, NAME_WIDTH + 76.0);
            widgets::paragraph(ui, *words);
        });
    }
}

pub fn line(ui: &mut Ui, icon: impl Into<Drawing>, name: &str, words: &str) {
    ui.horizontal(|ui| {
        let layout = Layout::left_to_right(Align::Center);
        widgets::cell(ui, vec2(64.0, 56.0), layout, |ui| pictures::show(ui, icon, 52.0));
        widgets::caption(ui, name, NAME_WIDTH);
        widgets::paragraph(ui, words);
    });
}
