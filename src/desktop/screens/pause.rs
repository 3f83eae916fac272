//! The menu during a game.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{button::Button, page, widgets};
use crate::desktop::state::{Page, Pages, Playing, Screen, Zoom};

const WIDTH: f32 = 620.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut pages: ResMut<Pages>,
    mut zoom: ResMut<Zoom>,
    playing: Res<Playing>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Paused", WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing = [14.0, 14.0].into();
            let size = [(ui.available_width() - 16.0) / 2.0, 58.0];
            let others = [
                [("Scores", Page::Standings), ("Log", Page::Log)],
                [("How to play", Page::HowToPlay), ("Settings", Page::Settings)],
            ];
            for pair in others {
                widgets::row(ui, size[1], |ui| {
                    pair.into_iter()
                        .filter(|(label, _)| Button::new(label, size).pressed(ui))
                        .for_each(|(_, page)| pages.open(page));
                });
            }
            widgets::row(ui, size[1], |ui| {
                if Button::new("Leave for the title", size).pressed(ui) {
                    screen.set(Screen::Title);
                }
                if Button::new("Quit", size).pressed(ui) {
                    commands.write_message(AppExit::Success);
                }
            });
            let keeping = if playing.is_guided() {
                "The guided game is not saved. It starts afresh each time."
            } else {
                "Your game is saved, and the title screen continues it. Dice that were not yet revealed are set again."
            };
            ui.vertical_centered(|ui| ui.label(widgets::aside(keeping)));
        });
        page::footer(ui, |ui| {
            if Button::new(
                if *zoom == Zoom::Branch { "Whole tree" } else { "Close up" },
                [190.0, 60.0],
            )
            .pressed(ui)
            {
                zoom.toggle();
                pages.back();
            }
            if Button::new("Back to the game", [ui.available_width(), 64.0]).primary().pressed(ui) {
                pages.back();
            }
        });
    });
    Ok(())
}
