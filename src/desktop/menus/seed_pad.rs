//! A keypad, so that a seed can be entered with only a mouse.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::new_game::{LONGEST_SEED, NewGameForm};
use crate::desktop::navigation::Pages;
use crate::desktop::ui::{Button, page, widgets};

const KEYS: [[&str; 3]; 4] =
    [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"], ["Clear", "0", "Erase"]];
const KEY: [f32; 2] = [112.0, 64.0];
const WIDTH: f32 = 3.0 * KEY[0] + 60.0;

pub fn show(
    mut contexts: EguiContexts,
    mut form: ResMut<NewGameForm>,
    mut pages: ResMut<Pages>,
) -> Result {
    let seed = &mut form.seed;
    page::show(contexts.ctx_mut()?, "Seed", WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(widgets::strong(if seed.is_empty() { "random" } else { seed.as_str() }, 28.0))
        });
        page::form(ui, 0.0, |ui| {
            for keys in KEYS {
                widgets::row(ui, KEY[1], |ui| {
                    for key in keys {
                        if Button::new(key, KEY).option(false).pressed(ui) {
                            type_key(seed, key);
                        }
                    }
                });
            }
        });
        if page::closing_footer(ui, "Done") {
            pages.back();
        }
    });
    Ok(())
}

fn type_key(seed: &mut String, key: &str) {
    if key == "Clear" {
        seed.clear();
    } else if key == "Erase" {
        seed.pop();
    } else if seed.chars().count() < LONGEST_SEED {
        seed.push_str(key);
    }
}
