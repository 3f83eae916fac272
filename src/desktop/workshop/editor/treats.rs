//! The treats of the deck being edited: their names, their pictures and their ways of scoring.

use std::mem::discriminant;

use bevy_egui::egui::{Id, Ui};

use super::pictures::PicturePlace;
use super::{fields, scoring};
use crate::decks::editor::{Draft, treats};
use crate::decks::format::limits::{NOUN_LENGTH, WORD_LENGTH};
use crate::desktop::ui::{Button, focus, theme, widgets};
use crate::media::art::tokens;
use crate::rules::{Icon, Rules, Scoring, Set, Symbol, Treat, descriptions};

const CAPTION: f32 = 150.0;

/// Returns the place of a picture that is to be chosen.
pub fn show(ui: &mut Ui, draft: &mut Draft) -> Option<PicturePlace> {
    let mut rules = draft.deck().rules.clone();
    let id = Id::new("edited treat");
    let chosen =
        ui.data(|data| data.get_temp(id)).filter(|it: &Treat| it.index() < rules.treats.len());
    let treat = choose(ui, &mut rules, chosen.unwrap_or(Treat(0)));
    ui.data_mut(|data| data.insert_temp(id, treat));
    ui.add_space(10.0);
    names(ui, &mut rules, treat);
    let wants_file = picture(ui, &mut rules, treat);
    way_of_scoring(ui, &mut rules, treat);
    if rules != draft.deck().rules {
        draft.change(fields::typed_in(ui.ctx()), |deck, _| deck.rules = rules);
    }
    if treat.is_own() {
        widgets::row(ui, 52.0, |ui| {
            if Button::new("Remove this treat", [240.0, 48.0]).pressed(ui) {
                draft.change(None, |deck, _| treats::remove(deck, treat));
            }
            widgets::note(
                ui,
                "Put it on cards in the Cards tab. If it is removed, those give nuts.",
            );
        });
    }
    wants_file.then_some(PicturePlace::Treat(treat))
}

fn choose(ui: &mut Ui, rules: &mut Rules, mut chosen: Treat) -> Treat {
    ui.horizontal_wrapped(|ui| {
        for treat in rules.all_treats().filter(|&treat| treat != Treat::OOPS) {
            let title = rules[treat].title();
            let button = Button::new(&title, [140.0, 84.0]).icon(tokens::icon(&rules[treat]));
            if button.stacked().option(treat == chosen).pressed(ui) {
                chosen = treat;
            }
        }
        if treats::can_add(rules) && Button::new("Add a treat", [160.0, 84.0]).pressed(ui) {
            treats::add(rules);
            chosen = rules.all_treats().next_back().unwrap_or(chosen);
        }
    });
    chosen
}

fn names(ui: &mut Ui, rules: &mut Rules, treat: Treat) {
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, "One, many", CAPTION);
        // The word follows the name, until it is given one of its own.
        let is_following = treat.is_own() && rules[treat].word == treats::word_for(rules, treat);
        widgets::text_field(ui, &mut rules[treat].one, "pine cone", *NOUN_LENGTH.end(), 250.0);
        let many = widgets::text_field(
            ui,
            &mut rules[treat].many,
            "pine cones",
            *NOUN_LENGTH.end(),
            250.0,
        );
        if many.changed() && is_following {
            rules[treat].word = treats::word_for(rules, treat);
        }
        if treat.is_own() {
            widgets::caption(ui, "In files and sheets", 210.0);
            word(ui, rules, treat);
        }
    });
}

/// What is typed counts only while it is a word that the treat may have.
fn word(ui: &mut Ui, rules: &mut Rules, treat: Treat) {
    let id = Id::new(("typed word", treat));
    let typed = ui.data_mut(|data| data.remove_temp(id));
    let mut text: String = typed.unwrap_or_else(|| rules[treat].word.clone());
    let field = widgets::text_field(ui, &mut text, "Cones", *WORD_LENGTH.end(), 220.0);
    text.retain(|letter| letter.is_ascii_alphabetic());
    if !treats::is_free_word(rules, treat, &text) {
        theme::ring(ui.painter(), field.rect, 12.0, theme::ALARM);
        widgets::note(ui, "It needs a word that no other treat or reward has.");
    } else if field.changed() {
        rules[treat].word.clone_from(&text);
    }
    if focus::is_on(&field) {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
}

/// Returns whether a file was asked for.
fn picture(ui: &mut Ui, rules: &mut Rules, treat: Treat) -> bool {
    let icon = &mut rules[treat].icon;
    let mut wants_file = false;
    ui.horizontal_top(|ui| {
        widgets::caption(ui, "Picture", CAPTION);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for &symbol in Symbol::ALL {
                let button = Button::new(symbol.word(), [58.0, 54.0]).icon(tokens::symbol(symbol));
                if button.unlettered().option(*icon == Some(Icon::BuiltIn(symbol))).pressed(ui) {
                    *icon = Some(Icon::BuiltIn(symbol));
                }
            }
            if treat.is_own()
                && Button::new("Its initial", [150.0, 54.0]).option(icon.is_none()).pressed(ui)
            {
                *icon = None;
            }
            let is_file = matches!(icon, Some(Icon::File(_)));
            wants_file = Button::new("Your own file…", [210.0, 54.0]).option(is_file).pressed(ui);
        });
    });
    wants_file
}

fn way_of_scoring(ui: &mut Ui, rules: &mut Rules, treat: Treat) {
    let own = &mut rules[treat].scoring;
    if treat.is_own() {
        ui.horizontal_wrapped(|ui| {
            widgets::caption(ui, "Scores", CAPTION);
            for (name, first) in [
                ("For each", Scoring::Each(2)),
                ("In sets", Scoring::Sets(vec![Set { size: 2, points: 6 }])),
                ("For the most", Scoring::Most(vec![12, 6])),
            ] {
                let is_chosen = discriminant(own) == discriminant(&first);
                if Button::radio(name, [200.0, 50.0], is_chosen).pressed(ui) && !is_chosen {
                    *own = first;
                }
            }
        });
    }
    ui.horizontal_top(|ui| {
        widgets::caption(ui, "Points", CAPTION);
        ui.horizontal_wrapped(|ui| scoring::show(ui, treat, own));
    });
    widgets::note(ui, descriptions::scoring(treat, rules));
}
