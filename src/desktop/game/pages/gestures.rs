//! The four gestures, for a player to choose from.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::desktop::game::intent::GestureChosen;
use crate::desktop::game::{GameView, Prompt};
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{Button, page, widgets};
use crate::media::art::tokens::{self, Pose};
use crate::media::art::{Drawing, Part};
use crate::rules::{Colour, Gesture};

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
                let (label, picture) = describe(gesture, view.player(seat).colour);
                let button = Button::new(label, [width, HEIGHT]).icon(picture).stacked();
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

fn describe(gesture: Gesture, colour: Colour) -> (&'static str, Drawing) {
    let squirrel = |pose| {
        Drawing::new(140.0, 110.0).inset(tokens::squirrel(colour, pose), [58.0, 55.0], 110.0)
    };
    match gesture {
        Gesture::Cheer => {
            ("Cheer", squirrel(Pose::Cheer).inset(Part::Sparkle, [120.0, 24.0], 36.0))
        }
        Gesture::Plead => ("Plead", squirrel(Pose::Lonely)),
        Gesture::Glare => {
            ("Glare", squirrel(Pose::Ready).inset(Part::RainCloud, [112.0, 22.0], 40.0))
        }
        Gesture::PointAtLeader => (
            "Point at the leader",
            squirrel(Pose::Sit).inset(Part::ToolStandings, [116.0, 24.0], 36.0),
        ),
    }
}
