//! The rule values of the deck being edited, and the deck that it extends.

use bevy_egui::egui::Ui;

use super::fields;
use super::scoring::{self, cell, labelled};
use crate::decks::editor::{Draft, treats};
use crate::decks::format::limits::{CARDS_OF_A_COLOUR, MOST_BRANCHES};
use crate::decks::library::built_in_decks;
use crate::desktop::ui::{Button, aside, pictures, widgets};
use crate::media::art::{Drawing, Part, tokens};
use crate::rules::{Deck, Tier, descriptions};

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    let mut rules = draft.deck().rules.clone();
    line(ui, Part::ToolTree, "Branches", |ui| {
        for tier in Tier::ALL {
            let mut count = rules.branches[tier] as i32;
            labelled(
                ui,
                tier.title(),
                "a number of branches",
                &mut count,
                0..=MOST_BRANCHES as i32,
            );
            rules.branches[tier] = count as usize;
        }
    });
    for treat in rules.scoring_order() {
        let (icon, title) = (tokens::icon(&rules[treat]), rules[treat].title());
        line(ui, icon, &title, |ui| scoring::show(ui, treat, &mut rules[treat].scoring));
    }
    line(ui, Part::Star, "Ties skip places", |ui| {
        let is_on = rules.ties_skip_places;
        if Button::new(if is_on { "On" } else { "Off" }, [84.0, 48.0]).option(is_on).pressed(ui) {
            rules.ties_skip_places = !is_on;
        }
        widgets::paragraph(ui, aside(descriptions::ties(&rules)));
    });
    if rules != draft.deck().rules {
        draft.change(fields::typed_in(ui.ctx()), |deck, _| deck.rules = rules);
    }
    line(ui, Part::ToolRules, "Also the cards of", |ui| bases(ui, draft));
}

fn bases(ui: &mut Ui, draft: &mut Draft) {
    let deck = draft.deck().clone();
    for base in [None].into_iter().chain(built_in_decks().iter().map(Some)) {
        let name = base.map_or("No other deck", |base| &base.name);
        let is_chosen = base.map(|it| &it.name) == deck.base.as_ref().map(|it| &it.name);
        let fits =
            |deck: &Deck| Tier::ALL.iter().all(|&it| CARDS_OF_A_COLOUR.contains(&deck.count(it)));
        let extended = treats::extending(&deck, base).filter(fits);
        let button = Button::radio(name, [250.0, 48.0], is_chosen).enabled(extended.is_some());
        if let (true, Some(extended)) = (button.pressed(ui), extended) {
            draft.change(None, |deck, _| *deck = extended);
        }
    }
}

fn line(ui: &mut Ui, icon: impl Into<Drawing>, name: &str, content: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        cell(ui, 230.0, |ui| {
            let (_, room) = ui.allocate_space([44.0; 2].into());
            widgets::at(ui, room, |ui| pictures::show(ui, icon, 38.0));
            widgets::caption(ui, name, 174.0);
        });
        ui.horizontal_wrapped(content);
    });
    ui.add_space(12.0);
}
