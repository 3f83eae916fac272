//! A word at the top of the screen when a key mutes the sound, which nothing else would show.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Label, Margin, Order},
};

use super::widgets::{self, strong};
use crate::desktop::state::{Awake, Preferences, Tool};

const SECONDS: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_observer(|tool: On<Tool>, mut toast: ResMut<Toast>| {
        if *tool.event() == Tool::Mute {
            toast.seconds_left = SECONDS;
        }
    });
}

#[derive(Resource, Default)]
pub struct Toast {
    seconds_left: f32,
}

pub fn show(
    mut contexts: EguiContexts,
    mut toast: ResMut<Toast>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) -> Result {
    if toast.seconds_left <= 0.0 {
        return Ok(());
    }
    toast.seconds_left -= time.delta_secs();
    awake.stir();
    let text = if preferences.comfort.muted { "Sound off" } else { "Sound on" };
    let area = widgets::anchored("toast", Align2::CENTER_TOP, [0.0, 84.0])
        .order(Order::Tooltip)
        .interactable(false);
    area.show(contexts.ctx_mut()?, |ui| {
        widgets::panel(Margin::symmetric(24, 10))
            .show(ui, |ui| ui.add(Label::new(strong(text, 26.0)).extend()))
    });
    Ok(())
}
