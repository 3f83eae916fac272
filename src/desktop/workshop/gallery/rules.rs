//! What a deck says of itself, and how it scores.

use bevy_egui::egui::Ui;

use crate::desktop::ui::{aside, pictures, strong, widgets};
use crate::media::art::{Part, tokens};
use crate::rules::{Category, Deck, descriptions};
use crate::storage::LibraryId;

pub fn show(ui: &mut Ui, id: &LibraryId, deck: &Deck) {
    if let Some(about) = &deck.about {
        widgets::paragraph(ui, strong(about, 24.0));
    }
    let author = deck.author.as_ref().map_or(String::new(), |author| format!(" · by {author}"));
    widgets::paragraph(ui, aside(format!("{id} · {}{author}", deck.card_counts())));
    ui.add_space(8.0);
    let climb = format!("From the bottom: {}.", descriptions::climb(&deck.rules));
    line(ui, Part::ToolTree, "Branches", &climb);
    for category in Category::ALL {
        let scoring = descriptions::scoring(category, &deck.rules);
        line(ui, tokens::icon(category), category.name(), &scoring);
    }
    line(ui, Part::Star, "Ties", descriptions::ties(&deck.rules));
}

fn line(ui: &mut Ui, icon: Part, name: &str, words: &str) {
    ui.horizontal(|ui| {
        let (_, room) = ui.allocate_space([64.0, 56.0].into());
        widgets::at(ui, room, |ui| pictures::show(ui, icon, 46.0));
        widgets::caption(ui, name, 130.0);
        widgets::paragraph(ui, words);
    });
}
