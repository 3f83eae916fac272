//! What a deck says of itself, and how it scores.

use bevy_egui::egui::Ui;

use crate::desktop::ui::{aside, deck_rules, theme, widgets};
use crate::media::art::Part;
use crate::rules::{Deck, descriptions};
use crate::storage::LibraryId;

pub fn show(ui: &mut Ui, id: &LibraryId, deck: &Deck) {
    deck_rules::introduction(ui, &deck.name, deck.about.as_deref(), &deck.look);
    let details = [id.to_string(), deck.card_counts()].into_iter();
    let version = deck.version.iter().map(|version| format!("version {version}"));
    let author = deck.author.iter().map(|author| format!("by {author}"));
    let base = deck.base.iter().map(|base| format!("extends {}", base.name));
    let details = Vec::from_iter(details.chain(version).chain(author).chain(base));
    widgets::paragraph(ui, aside(details.join(" · ")));
    for picture in deck.pictures().into_iter().filter(|picture| picture.image.is_none()) {
        let words = format!(
            "The picture {} is missing or cannot be drawn, so a stand-in is shown.",
            picture.path
        );
        widgets::paragraph(ui, aside(words).color(theme::ALARM));
    }
    let climb = format!("From the bottom: {}.", descriptions::climb(&deck.rules));
    deck_rules::line(ui, Part::ToolTree, "Branches", &climb);
    deck_rules::scoring(ui, &deck.rules, &deck.treats_in_play());
    deck_rules::line(ui, Part::Star, "Ties", descriptions::ties(&deck.rules));
    deck_rules::added(ui, &descriptions::added_rules(deck));
}
