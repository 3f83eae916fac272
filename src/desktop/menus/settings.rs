//! The page of the player's preferences. Each takes effect, and is stored, at once.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Direction, Layout, Ui, vec2};

use crate::desktop::navigation::Pages;
use crate::desktop::platform::{AnimationClock, UserSettings};
use crate::desktop::ui::{Button, page, strong, widgets};
use crate::storage::preferences::{SCALES, Speed, VOLUMES};

const ROW: f32 = 54.0;
const NAME_WIDTH: f32 = 172.0;

pub fn show(
    mut contexts: EguiContexts,
    mut settings: ResMut<UserSettings>,
    mut clock: ResMut<AnimationClock>,
    mut pages: ResMut<Pages>,
) -> Result {
    let mut preferences = settings.preferences;
    page::show(contexts.ctx_mut()?, "Settings", 760.0, |ui| {
        page::form(ui, 0.0, |ui| {
            setting(ui, "Interface size", |ui| {
                stepper(ui, &mut preferences.interface_scale, SCALES, 25)
            });
            setting(ui, "Full screen", |ui| {
                switch(ui, &mut preferences.full_screen, ["Off", "On"])
            });
            setting(ui, "Motion", |ui| {
                switch(ui, &mut preferences.reduced_motion, ["Full", "Reduced"])
            });
            setting(ui, "Speed", |ui| {
                for speed in Speed::ALL {
                    let is_chosen = clock.speed == speed;
                    if Button::radio(speed.name(), [128.0, 50.0], is_chosen).pressed(ui) {
                        clock.speed = speed;
                        preferences.speed = speed;
                    }
                }
            });
            setting(ui, "Standings", |ui| {
                switch(ui, &mut preferences.hide_standings, ["Shown", "Hidden"])
            });
            setting(ui, "Sound", |ui| switch(ui, &mut preferences.muted, ["On", "Muted"]));
            setting(ui, "Music", |ui| stepper(ui, &mut preferences.music_volume, VOLUMES, 10));
            setting(ui, "Effects", |ui| stepper(ui, &mut preferences.effects_volume, VOLUMES, 10));
        });
        if page::closing_footer(ui, "Done") {
            pages.back();
        }
    });
    if preferences != settings.preferences {
        settings.preferences = preferences;
    }
    Ok(())
}

fn setting(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui)) {
    widgets::row(ui, ROW, |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        widgets::cell(ui, vec2(NAME_WIDTH, ROW), Layout::left_to_right(Align::Center), |ui| {
            ui.label(strong(name, 24.0));
        });
        control(ui);
    });
}

/// `names` are for false and for true.
fn switch(ui: &mut Ui, value: &mut bool, names: [&str; 2]) {
    for (meaning, name) in [false, true].into_iter().zip(names) {
        if Button::radio(name, [150.0, 50.0], *value == meaning).pressed(ui) {
            *value = meaning;
        }
    }
}

fn stepper(ui: &mut Ui, per_cent: &mut u64, range: RangeInclusive<u64>, step: u64) {
    let (least, most) = range.into_inner();
    if Button::new("Less", [96.0, 50.0]).option(false).enabled(*per_cent > least).pressed(ui) {
        *per_cent = per_cent.saturating_sub(step).max(least);
    }
    widgets::cell(ui, vec2(100.0, ROW), Layout::centered_and_justified(Direction::TopDown), |ui| {
        ui.label(strong(format!("{per_cent}%"), 24.0));
    });
    if Button::new("More", [96.0, 50.0]).option(false).enabled(*per_cent < most).pressed(ui) {
        *per_cent = (*per_cent + step).min(most);
    }
}
