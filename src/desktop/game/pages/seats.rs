//! From the pause menu: handing a seat to a bot and back, and changing how dice are set.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::desktop::game::GameView;
use crate::desktop::game::intent::ChangeTable;
use crate::desktop::navigation::Pages;
use crate::desktop::platform::UserSettings;
use crate::desktop::ui::{Button, dice_choice, page, pictures, widgets};
use crate::host::Controller;
use crate::media::art::tokens;
use crate::rules::Seat;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    view: Res<GameView>,
    mut settings: ResMut<UserSettings>,
    mut pages: ResMut<Pages>,
) -> Result {
    let mut entry = settings.dice_entry;
    page::show(contexts.ctx_mut()?, "Seats and dice", 680.0, |ui| {
        page::form(ui, 0.0, |ui| {
            for (seat, player) in Seat::first(usize::MAX).zip(&view.players) {
                let (label, controller) = match player.is_human() {
                    true => ("Hand to a bot", Controller::Bot(player.stand_in(&view.players))),
                    false => ("Hand to a person", Controller::Local),
                };
                widgets::row(ui, 54.0, |ui| {
                    pictures::show(ui, tokens::portrait(player), 50.0);
                    widgets::caption(ui, &player.name, 310.0);
                    if Button::new(label, [250.0, 50.0]).pressed(ui) {
                        commands.trigger(ChangeTable::Seat(seat, controller));
                    }
                });
            }
            dice_choice::show(ui, &mut entry);
        });
        if page::closing_footer(ui, "Back") {
            pages.back();
        }
    });
    if entry != settings.dice_entry {
        settings.dice_entry = entry;
        commands.trigger(ChangeTable::DiceEntry);
    }
    Ok(())
}
