//! A few words at the top of the screen, for what nothing else would show.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Margin, Order, Sense};

use super::{theme, widgets};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::requests::Toast;
use crate::desktop::platform::Redraw;

const LEAST_SECONDS: f32 = 1.2;
const SECONDS_A_LETTER: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownToast>().add_observer(start);
}

fn start(toast: On<Toast>, mut shown: ResMut<ShownToast>) {
    shown.text.clone_from(&toast.0);
    shown.seconds_left = LEAST_SECONDS + SECONDS_A_LETTER * toast.0.chars().count() as f32;
}

/// The latest toast, which is on the screen while it has time left.
#[derive(Resource, Default)]
pub struct ShownToast {
    text: String,
    seconds_left: f32,
}

pub fn show(
    mut contexts: EguiContexts,
    mut toast: ResMut<ShownToast>,
    time: Res<Time>,
    pages: Res<Pages>,
    mut redraw: ResMut<Redraw>,
) -> Result {
    if toast.seconds_left <= 0.0 {
        return Ok(());
    }
    toast.seconds_left -= time.delta_secs();
    redraw.request();
    let top = if pages.top().is_some() { 12.0 } else { 84.0 };
    let area = widgets::anchored("toast", Align2::CENTER_TOP, [0.0, top]);
    area.order(Order::Tooltip).interactable(false).show(contexts.ctx_mut()?, |ui| {
        let room = ui.ctx().content_rect().width() - 90.0;
        let line = widgets::fit(ui, &toast.text, theme::bold(26.0), theme::INK, room);
        widgets::panel(Margin::symmetric(24, 10)).fill(theme::GLOW).show(ui, |ui| {
            let (place, _) = ui.allocate_exact_size(line.size(), Sense::hover());
            ui.painter().galley(place.min, line, theme::INK);
        })
    });
    Ok(())
}
