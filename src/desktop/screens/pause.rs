//! The menu during a game.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{button::Button, widgets};
use crate::desktop::state::{Page, Pages, Preferences, Screen, ToggleSound};

const BUTTON: [f32; 2] = [380.0, 60.0];

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut pages: ResMut<Pages>,
    preferences: Res<Preferences>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    widgets::page(contexts.ctx_mut()?, "Paused", BUTTON[0], |ui| {
        ui.spacing_mut().item_spacing.y = 16.0;
        if Button::new("Back to the game", BUTTON).primary().pressed(ui) {
            pages.back();
        }
        if Button::new("How to play", BUTTON).pressed(ui) {
            pages.open(Page::HowToPlay);
        }
        if Button::new(if preferences.muted { "Turn sound on" } else { "Turn sound off" }, BUTTON)
            .option(false)
            .pressed(ui)
        {
            commands.trigger(ToggleSound);
        }
        if Button::new("Leave for the title", BUTTON).pressed(ui) {
            screen.set(Screen::Title);
        }
        if Button::new("Quit", BUTTON).pressed(ui) {
            commands.write_message(AppExit::Success);
        }
        ui.vertical_centered(|ui| {
            ui.label(widgets::aside("The title screen continues your latest game. Dice that were not yet revealed are set again."))
        });
    });
    Ok(())
}
