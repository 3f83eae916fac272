//! The row that edits one reward.

use bevy_egui::egui::Ui;

use super::fields;
use crate::decks::format::limits::AMOUNT;
use crate::desktop::ui::{Button, stepper, widgets};
use crate::desktop::workshop::treat_button;
use crate::rules::{Action, Reward, Rules, Treat};

/// What a location's rewards may do, and an event's.
pub const ALL_ACTIONS: &[Action] = &[Action::Gain, Action::Lose, Action::Steal];
pub const EVENT_ACTIONS: &[Action] = &[Action::Gain, Action::Lose];
const GAP: f32 = 4.0;
/// All of the row but its treats.
const OTHER_CONTROLS: f32 = 84.0 + 172.0 + 46.0 + 5.0 * GAP;

/// Returns whether the reward is to be removed.
pub fn row(
    ui: &mut Ui,
    reward: &mut Reward,
    rules: &Rules,
    actions: &[Action],
    can_remove: bool,
) -> bool {
    let mut is_removed = false;
    widgets::row(ui, fields::HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let width =
            ((ui.available_width() - OTHER_CONTROLS) / rules.treats.len() as f32 - GAP).min(56.0);
        let name = match reward.action {
            Action::Gain => "Gain",
            Action::Lose => "Lose",
            Action::Steal => "Steal",
        };
        // Each press goes on to the next action. Steps on the Oops track can only be gained.
        if Button::new(name, [84.0, 48.0])
            .option(false)
            .enabled(reward.treat != Treat::OOPS)
            .pressed(ui)
        {
            let place = actions.iter().position(|&action| action == reward.action).unwrap_or(0);
            reward.action = actions[(place + 1) % actions.len()];
        }
        for treat in rules.all_treats() {
            let button = treat_button(&rules[treat], [width, (width + 6.0).min(50.0)]);
            if button.option(reward.treat == treat).pressed(ui) {
                reward.treat = treat;
                reward.action = if treat == Treat::OOPS { Action::Gain } else { reward.action };
            }
        }
        stepper::number(ui, "a reward's amount", &mut reward.amount, AMOUNT);
        is_removed = Button::new("×", [46.0, 48.0]).enabled(can_remove).pressed(ui);
    });
    is_removed
}
