//! The menu during a game.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::desktop::game::view::GameView;
use crate::desktop::navigation::{Notices, Page, Pages, Quit, Screen};
use crate::desktop::platform::canvas::Zoom;
use crate::desktop::records::state::{OpenReview, OpenedReview};
use crate::desktop::ui::button::Button;
use crate::desktop::ui::{page, widgets};

const WIDTH: f32 = 620.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut pages: ResMut<Pages>,
    mut zoom: ResMut<Zoom>,
    (view, notice, reviewing): (Res<GameView>, Res<Notices>, Option<Res<OpenedReview>>),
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
                let leave = if view.is_replay() {
                    "Leave the replay"
                } else if view.is_trial() {
                    "Back to the editor"
                } else {
                    "Leave for the title"
                };
                if Button::new(leave, size).pressed(ui) {
                    screen.set(Screen::Title);
                    if let Some(reel) = view.reel() {
                        // Back to where it was most likely opened from.
                        let is_reviewed = reviewing
                            .as_ref()
                            .is_some_and(|reviewing| Arc::ptr_eq(&reviewing.record, reel));
                        pages.open(Page::Games);
                        pages.0.extend(is_reviewed.then_some(Page::Review));
                    }
                }
                if Button::new("Quit", size).pressed(ui) {
                    commands.trigger(Quit);
                }
            });
            if let Some(reel) = view.reel().filter(|_| view.once_over().is_some())
                && Button::new("Review this game", [ui.available_width() - 2.0, size[1]])
                    .pressed(ui)
            {
                commands.trigger(OpenReview(reel.clone()));
            }
            let keeping = if view.is_replay() {
                "Left and right step, and a digit jumps to that branch."
            } else if view.is_trial() {
                "This game only tries your deck out, and is not saved."
            } else if view.is_guided() {
                "The guided game is not saved. It starts afresh each time."
            } else if notice.is_unsaved {
                "Your last moves could not be saved. If you leave, they are lost."
            } else {
                "Your game is saved, and the title screen continues it from here."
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
            if Button::new(
                if view.is_replay() { "Back to the replay" } else { "Back to the game" },
                [ui.available_width(), 64.0],
            )
            .primary()
            .pressed(ui)
            {
                pages.back();
            }
        });
    });
    Ok(())
}
