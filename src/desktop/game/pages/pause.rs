//! The menu during a game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{LOG_PAGE, PHONES_PAGE, SEATS_PAGE, STANDINGS_PAGE};
use crate::desktop::game::intent::LeaveReplay;
use crate::desktop::game::view::PhoneSeats;
use crate::desktop::game::{GameView, Prompt, Zoom};
use crate::desktop::navigation::pages::{HOW_TO_PLAY_PAGE, SETTINGS_PAGE};
use crate::desktop::navigation::requests::{LeaveToTitle, OpenReview};
use crate::desktop::navigation::{Pages, Shortcut};
use crate::desktop::platform::{Notices, Quit};
use crate::desktop::ui::{Button, page, widgets};
use crate::host::GameKind;

const WIDTH: f32 = 620.0;

/// What the menu reads of the game behind it.
#[derive(SystemParam)]
pub struct PausedGame<'w> {
    view: Res<'w, GameView>,
    prompt: Res<'w, Prompt>,
    notices: Res<'w, Notices>,
    phones: Option<Res<'w, PhoneSeats>>,
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut pages: ResMut<Pages>,
    mut zoom: ResMut<Zoom>,
    game: PausedGame,
) -> Result {
    let PausedGame { view, prompt, notices, phones } = game;
    let (seats_label, seats_page) = match phones {
        Some(_) => ("Phones and seats", PHONES_PAGE),
        None => ("Seats and dice", SEATS_PAGE),
    };
    let replayed = view.finished.as_ref().filter(|_| view.is_replay());
    page::show(contexts.ctx_mut()?, "Paused", WIDTH, |ui| {
        page::form(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing = [14.0, 14.0].into();
            let size = [(ui.available_width() - 16.0) / 2.0, 58.0];
            let others = [
                [("Scores", STANDINGS_PAGE), ("Log", LOG_PAGE)],
                [("How to play", HOW_TO_PLAY_PAGE), ("Settings", SETTINGS_PAGE)],
            ];
            for pair in others {
                widgets::row(ui, size[1], |ui| {
                    for (label, page) in pair {
                        if Button::new(label, size).pressed(ui) {
                            pages.open(page);
                        }
                    }
                });
            }
            // A set game is the player's own, from its start to its end.
            let is_open_to_change = view.is_tallied() && view.finished.is_none();
            let may_react = prompt.step.gesturer(&view).is_some();
            if is_open_to_change || may_react {
                widgets::row(ui, size[1], |ui| {
                    if Button::new(seats_label, size).enabled(is_open_to_change).pressed(ui) {
                        pages.open(seats_page);
                    }
                    if Button::new("React", size).enabled(may_react).pressed(ui) {
                        pages.back();
                        commands.trigger(Shortcut::React);
                    }
                });
            }
            widgets::row(ui, size[1], |ui| {
                let leave = if view.is_replay() {
                    "Leave the replay"
                } else if view.kind == GameKind::Trial {
                    "Back to the editor"
                } else {
                    "Leave for the title"
                };
                if Button::new(leave, size).pressed(ui) {
                    if view.is_replay() {
                        commands.trigger(LeaveReplay)
                    } else {
                        commands.queue(LeaveToTitle(None))
                    }
                }
                if Button::new("Quit", size).pressed(ui) {
                    commands.trigger(Quit);
                }
            });
            if let Some(record) = replayed
                && Button::new("Review this game", [ui.available_width() - 2.0, size[1]])
                    .pressed(ui)
            {
                commands.trigger(OpenReview(record.clone()));
            }
            let note = if view.is_replay() {
                "Left and right step, and a digit jumps to that branch."
            } else if view.kind == GameKind::Trial {
                "This game only tries your deck out, and is not saved."
            } else if view.is_guided() {
                "The guided game is not saved. It starts afresh each time."
            } else if notices.is_unsaved {
                "Your last moves could not be saved. If you leave, they are lost."
            } else {
                "Your game is saved, and the title screen continues it from here."
            };
            ui.vertical_centered(|ui| ui.label(widgets::aside(note)));
        });
        page::footer(ui, |ui| {
            let other_zoom = if *zoom == Zoom::Branch { "Whole tree" } else { "Close up" };
            if Button::new(other_zoom, [190.0, 60.0]).pressed(ui) {
                zoom.toggle();
                pages.back();
            }
            let back = if view.is_replay() { "Back to the replay" } else { "Back to the game" };
            if Button::new(back, [ui.available_width(), 64.0]).primary().pressed(ui) {
                pages.back();
            }
        });
    });
    Ok(())
}
