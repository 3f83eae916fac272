//! A branch of a deck, dealt as a game would deal it.

use std::sync::Arc;

use bevy_egui::egui::{Ui, vec2};

use crate::desktop::ui::{Button, aside, pictures, widgets};
use crate::desktop::workshop::seat_counts;
use crate::media::art;
use crate::rules::{Deck, Setup, Tier, descriptions};

/// The choices that the sample branch is dealt by.
pub struct Preview {
    seats: usize,
    tier: Tier,
    seed: u64,
}

impl Default for Preview {
    fn default() -> Self {
        Self { seats: 4, tier: Tier::Blue, seed: 0 }
    }
}

pub fn show(ui: &mut Ui, deck: &Arc<Deck>, preview: &mut Preview) {
    let setup = Setup::deal(deck.clone(), preview.seats, preview.seed);
    let round = setup.tree.iter().position(|branch| branch.tier == preview.tier).unwrap_or(0);
    let branch = setup.tree[round];
    ui.horizontal_wrapped(|ui| {
        preview.seats = seat_counts(ui, Some(preview.seats)).unwrap_or(preview.seats);
        ui.add_space(16.0);
        for tier in Tier::ALL.into_iter().filter(|&tier| deck.rules.branches[tier] > 0) {
            let button = Button::of_tier(tier, [124.0, 48.0]);
            if button.option(tier == branch.tier).pressed(ui) {
                preview.tier = tier;
            }
        }
        ui.add_space(16.0);
        if Button::new("Deal again", [170.0, 48.0]).option(false).pressed(ui) {
            preview.seed += 1;
        }
    });
    let picture = art::branch::scouted(&setup, round);
    let [width, height] = picture.size();
    let (_, room) = ui.allocate_space(vec2(1.0, height / width) * ui.available_width());
    pictures::paint_steadily(ui, "branch", &picture, room);
    // As a button it takes the focus, and so the arrows can scroll to it.
    let cards = room
        .with_min_y(room.top() + 0.15 * room.height())
        .with_max_y(room.top() + 0.7 * room.height());
    let is_pressed = widgets::at(ui, cards, |ui| {
        Button::new("The branch", cards.size().into()).clear().option(false).pressed(ui)
    });
    if is_pressed {
        preview.seed += 1;
    }
    let [left, right] = [branch.left, branch.right].map(|it| deck.caption(branch.tier, it.card));
    let rest = match setup.seats {
        3 => "With three seats, the right card stays face down.".into(),
        4 => format!("On the right is {right}, with its first two locations under the trunk."),
        5 => format!("On the right is {right}, with its first location under the trunk."),
        _ => format!("On the right is all of {right}."),
    };
    let event = setup.event(round).map(|event| descriptions::event(event, &deck.rules) + " ");
    let event = event.unwrap_or_default();
    widgets::paragraph(ui, aside(format!("On the left is {left}. {event}{rest}")));
}
