//! The rule values of the deck being edited.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::fields;
use crate::decks::editor::Draft;
use crate::decks::format::limits::{BERRY_SETS, MOST_BRANCHES, POINTS, PRIZES, SET_SIZE};
use crate::desktop::ui::stepper::number;
use crate::desktop::ui::{Button, aside, pictures, widgets};
use crate::media::art::Part;
use crate::rules::{BerrySet, Tier, descriptions};

const PLACES: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    let mut rules = draft.deck().rules.clone();
    line(ui, Part::ToolTree, "Branches", |ui| {
        for tier in Tier::ALL {
            let mut count = rules.branches[tier] as u32;
            let allowed = 0..=MOST_BRANCHES as u64;
            labelled(ui, tier.title(), "a number of branches", &mut count, allowed);
            rules.branches[tier] = count as usize;
        }
    });
    line(ui, Part::Oops, "Oops prizes", |ui| prizes(ui, &mut rules.oops_prizes));
    line(ui, Part::Flower, "Flower prizes", |ui| prizes(ui, &mut rules.flower_prizes));
    line(ui, Part::Berry, "Berry sets", |ui| berry_sets(ui, &mut rules.berry_sets));
    line(ui, Part::Nut, "Points for", |ui| {
        labelled(ui, "a nut", "a point value", &mut rules.nut, POINTS);
        labelled(ui, "a ladybug", "a point value", &mut rules.ladybug, POINTS);
        labelled(ui, "a dark bug", "a point value", &mut rules.dark_bug, POINTS);
    });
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
}

fn line(ui: &mut Ui, icon: Part, name: &str, content: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        cell(ui, 230.0, |ui| {
            let (_, room) = ui.allocate_space(vec2(44.0, 44.0));
            widgets::at(ui, room, |ui| pictures::show(ui, icon, 38.0));
            widgets::caption(ui, name, 174.0);
        });
        ui.horizontal_wrapped(content);
    });
    ui.add_space(12.0);
}

/// A group of controls that wraps to the next line as one.
fn cell(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    widgets::cell(ui, vec2(width, fields::HEIGHT), Layout::left_to_right(Align::Center), content);
}

fn labelled(ui: &mut Ui, label: &str, what: &str, value: &mut u32, allowed: RangeInclusive<u64>) {
    let width = 12.0 * label.len() as f32 + 6.0;
    cell(ui, width + 196.0, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(label);
        number(ui, what, value, allowed);
    });
}

fn prizes(ui: &mut Ui, prizes: &mut Vec<u32>) {
    for (place, prize) in PLACES.into_iter().zip(prizes.iter_mut()) {
        labelled(ui, place, "a prize", prize, POINTS);
    }
    let next = prizes.last().map_or(10, |last| last / 2);
    more_or_fewer(ui, prizes, next, PRIZES);
}

fn berry_sets(ui: &mut Ui, sets: &mut Vec<BerrySet>) {
    for set in sets.iter_mut() {
        cell(ui, 480.0, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            number(ui, "a set's size", &mut set.berries, SET_SIZE);
            ui.label("score");
            number(ui, "a set's points", &mut set.points, POINTS);
        });
    }
    let (berries, points) = sets.last().map_or((0, 0), |last| (last.berries, last.points));
    let next = BerrySet {
        berries: (berries + 2).min(*SET_SIZE.end() as u32),
        points: (points + 5).min(*POINTS.end() as u32),
    };
    more_or_fewer(ui, sets, next, BERRY_SETS);
}

fn more_or_fewer<T>(ui: &mut Ui, list: &mut Vec<T>, next: T, allowed: RangeInclusive<usize>) {
    cell(ui, 212.0, |ui| {
        let button = |label, enabled| Button::new(label, [100.0, 48.0]).enabled(enabled);
        if button("More", list.len() < *allowed.end()).pressed(ui) {
            list.push(next);
        }
        if button("Fewer", list.len() > *allowed.start()).pressed(ui) {
            list.pop();
        }
    });
}
