//! The numbers by which one treat scores.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::fields;
use crate::decks::format::limits::{POINTS, PRIZES, SET_SIZE, SETS, SIGNED_POINTS};
use crate::desktop::ui::stepper::number;
use crate::desktop::ui::{Button, widgets};
use crate::rules::{Scoring, Set, Treat};

const PLACES: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/// For a row that wraps.
pub fn show(ui: &mut Ui, treat: Treat, scoring: &mut Scoring) {
    match scoring {
        Scoring::Each(points) => {
            let allowed = if treat.is_own() { SIGNED_POINTS } else { POINTS };
            labelled(ui, "each", "a point value", points, allowed);
        }
        Scoring::Sets(sets) => show_sets(ui, sets),
        Scoring::Most(prizes) => {
            for (place, prize) in PLACES.into_iter().zip(prizes.iter_mut()) {
                labelled(ui, place, "a prize", prize, SIGNED_POINTS);
            }
            let next = prizes.last().map_or(10, |last| last / 2);
            more_or_fewer(ui, prizes, next, PRIZES);
        }
        Scoring::Flipped(faces) => {
            labelled(ui, "a ladybug", "a point value", &mut faces.ladybug, POINTS);
            labelled(ui, "a dark bug", "a point value", &mut faces.dark, POINTS);
        }
    }
}

/// A group of controls that wraps to the next line as one.
pub fn cell(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    widgets::cell(ui, vec2(width, fields::HEIGHT), Layout::left_to_right(Align::Center), content);
}

pub fn labelled(
    ui: &mut Ui,
    label: &str,
    what: &str,
    value: &mut i32,
    allowed: RangeInclusive<i32>,
) {
    let width = 12.0 * label.len() as f32 + 6.0;
    cell(ui, width + 196.0, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(label);
        number(ui, what, value, allowed);
    });
}

fn show_sets(ui: &mut Ui, sets: &mut Vec<Set>) {
    for set in sets.iter_mut() {
        cell(ui, 480.0, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            number(ui, "a set's size", &mut set.size, SET_SIZE);
            ui.label("score");
            number(ui, "a set's points", &mut set.points, POINTS);
        });
    }
    let (size, points) = sets.last().map_or((0, 0), |last| (last.size, last.points));
    let next = Set {
        size: (size + 2).min(*SET_SIZE.end() as u32),
        points: (points + 5).min(*POINTS.end()),
    };
    more_or_fewer(ui, sets, next, SETS);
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
