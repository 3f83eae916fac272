//! The four gestures, for a player to choose from.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::desktop::game::intent::GestureChosen;
use crate::desktop::game::{GameView, Prompt};
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{Button, page, widgets};
use crate::media::art;
use crate::rules::Gesture;

const HEIGHT: f32 = 150.0;

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut pages: ResMut<Pages>,
    view: Res<GameView>,
    prompt: Res<Prompt>,
) -> Result {
    let Some(seat) = prompt.step.gesturer(&view) else {
        pages.back();
        return Ok(());
    };
    page::show(contexts.ctx_mut()?, "React", 700.0, |ui| {
        widgets::row(ui, HEIGHT, |ui| {
            let width = widgets::share_of_row(ui, Gesture::ALL.len());
            for gesture in Gesture::ALL {
                let picture = art::gesture::picture(gesture, view.player(seat).colour);
                let button = Button::new(gesture.label(), [width, HEIGHT]).icon(picture).stacked();
                if button.focused_first(gesture == Gesture::Cheer).pressed(ui) {
                    commands.trigger(GestureChosen { seat, gesture });
                    pages.back();
                }
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
        });
    });
    Ok(())
}
