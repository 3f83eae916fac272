//! The list of keys and gamepad buttons.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use crate::desktop::game::hud::key_names::Control;
use crate::desktop::navigation::Shortcut;
use crate::desktop::ui::{strong, widgets};

pub fn show(ui: &mut Ui) {
    let shortcut = |shortcut| Control::Shortcut(shortcut).names();
    let controls = [
        (["1 to 6, left, right", "left, right"], "choose a spot or a reward"),
        (Control::Confirm.names(), "confirm, go on, or skip a motion"),
        (["up, down", "up, down"], "have each thing explained"),
        (["C, I, Q", "X, Y, B"], "claim, invite or keep quiet"),
        (["Y, N", "X, B"], "accept or decline an invitation"),
        (["W", "B"], "withdraw, as your last word"),
        (shortcut(Shortcut::React), "cheer, plead, glare or point"),
        (shortcut(Shortcut::Hint), "a hint, when no rival can see it"),
        (Control::SetAgain.names(), "set a die again, in pass-and-play"),
        (shortcut(Shortcut::Standings), "scores if the game ended now"),
        (shortcut(Shortcut::Log), "the log of the game"),
        (shortcut(Shortcut::Rules), "these pages"),
        (shortcut(Shortcut::WholeTree), "the whole tree"),
        (shortcut(Shortcut::Speed), "change the speed"),
        (shortcut(Shortcut::Menu), "pause, or leave a menu"),
        (shortcut(Shortcut::Mute), "mute"),
        (shortcut(Shortcut::FullScreen), "full screen"),
    ];
    ui.spacing_mut().item_spacing.y = 0.0;
    let headings = (["Keys", "Gamepad"], "");
    for (index, (names, does)) in [headings].into_iter().chain(controls).enumerate() {
        let indent = ((ui.available_width() - 760.0) / 2.0).max(0.0);
        widgets::row(ui, 28.0, |ui| {
            ui.add_space(indent);
            for (name, width) in names.into_iter().zip([200.0, 120.0]) {
                let text = if index == 0 { widgets::aside(name) } else { strong(name, 22.0) };
                widgets::cell(ui, vec2(width, 28.0), Layout::left_to_right(Align::Center), |ui| {
                    ui.label(text);
                });
            }
            ui.label(does);
        });
    }
    let note = "The mouse alone can do all of it, too. Point at anything to have it explained.";
    ui.vertical_centered(|ui| ui.label(widgets::aside(note)));
}
