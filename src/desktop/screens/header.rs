//! Which branch this is, and which of the round's three steps.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Frame, Label, Margin},
};

use super::{
    theme,
    widgets::{self, strong},
};
use crate::desktop::state::{Climb, Phase, Prompt, Step, Zoom};

pub fn show(
    mut contexts: EguiContexts,
    climb: Res<Climb>,
    phase: Res<State<Phase>>,
    zoom: Res<Zoom>,
    prompt: Res<Prompt>,
) -> Result {
    if matches!(prompt.step, Step::HandOver { .. }) || *phase.get() == Phase::Scoring {
        return Ok(());
    }
    // The crown needs the middle when the whole tree is shown.
    let x = if *zoom == Zoom::WholeTree { -540.0 } else { 0.0 };
    widgets::anchored("header", Align2::CENTER_TOP, [x, 10.0]).show(contexts.ctx_mut()?, |ui| {
        widgets::panel(Margin::symmetric(20, 6)).corner_radius(27).show(ui, |ui| {
            ui.set_width(450.0);
            widgets::row(ui, 36.0, |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.add(
                    Label::new(strong(
                        format!("Branch {} of {}", climb.round + 1, climb.rounds),
                        23.0,
                    ))
                    .extend(),
                );
                widgets::from_the_right(ui, |ui| {
                    for (step, name) in [
                        (Phase::Stash, "Stash"),
                        (Phase::Scurry, "Scurry"),
                        (Phase::Scout, "Scout"),
                    ] {
                        let current = step == *phase.get();
                        let pill =
                            Frame::new().corner_radius(18).inner_margin(Margin::symmetric(13, 0));
                        let (pill, text) = if current {
                            (pill.fill(theme::ACCENT), strong(name, 20.0))
                        } else {
                            (pill, widgets::aside(name))
                        };
                        pill.show(ui, |ui| ui.add(Label::new(text).extend()));
                    }
                });
            });
        });
    });
    Ok(())
}
