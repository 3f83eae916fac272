//! A player's achievements, whose hats can be worn, and their history against each character.

use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use super::heading;
use crate::bots::own_colour;
use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::tokens;
use crate::records::achievements::{ACHIEVEMENTS, Achievement};
use crate::records::history::Career;
use crate::rules::{Character, Hat};

const TILE_HEIGHT: f32 = 84.0;

/// Returns the hat that was pressed.
pub fn achievements(ui: &mut Ui, career: &Career, worn: Option<Hat>) -> Option<Hat> {
    let count = format!("{} of {}", career.hats.len(), ACHIEVEMENTS.len());
    let advice =
        if career.hats.is_empty() { "Each earns a hat." } else { "Press a hat to wear it." };
    heading(ui, format!("Achievements: {count}. {advice}"));
    let columns = ((ui.available_width() / 400.0) as usize).max(1);
    let size = vec2(widgets::share_of_row(ui, columns), TILE_HEIGHT);
    let mut pressed = None;
    for row in ACHIEVEMENTS.chunks(columns) {
        widgets::row(ui, TILE_HEIGHT, |ui| {
            for achievement in row {
                if tile(ui, size, achievement, career, worn) {
                    pressed = Some(achievement.hat);
                }
            }
        });
    }
    pressed
}

fn tile(
    ui: &mut Ui,
    size: Vec2,
    achievement: &Achievement,
    career: &Career,
    worn: Option<Hat>,
) -> bool {
    let Achievement { hat, name, task, .. } = *achievement;
    let is_earned = career.hats.contains(&hat);
    let button = Button::new(name, size.into()).unlettered().fill(Color32::WHITE);
    let shown = button.option(worn == Some(hat)).enabled(is_earned).show(ui);
    let picture = tokens::hat_thumbnail(hat, career.colour);
    let picture = if is_earned { picture } else { picture.faded() };
    pictures::paint_centred(
        ui,
        &picture,
        shown.rect.left_center() + vec2(44.0, 0.0),
        Vec2::splat(70.0),
    );
    two_lines(ui, shown.rect.shrink(12.0).with_min_x(shown.rect.left() + 86.0), name, task);
    shown.pressed
}

pub fn rivals(ui: &mut Ui, career: &Career) {
    heading(ui, "Finished ahead of");
    let columns = if ui.available_width() > 1100.0 { 6 } else { 3 };
    let size = vec2(widgets::share_of_row(ui, columns), 76.0);
    for row in Character::ALL.chunks(columns) {
        widgets::row(ui, size.y, |ui| {
            for &character in row {
                let band = widgets::band(ui, size, theme::SAND);
                let face = tokens::face(character, own_colour(character));
                pictures::paint_centred(
                    ui,
                    &face,
                    band.left_center() + vec2(38.0, 0.0),
                    Vec2::splat(60.0),
                );
                let words = match career.against.get(&character) {
                    Some(count) => format!("{} of {}", count.hits, count.tries),
                    None => "not met yet".into(),
                };
                two_lines(
                    ui,
                    band.shrink(8.0).with_min_x(band.left() + 74.0),
                    character.name(),
                    &words,
                );
            }
        });
    }
}

fn two_lines(ui: &Ui, room: Rect, title: &str, detail: &str) {
    let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
    widgets::fitted(ui, upper, title, theme::bold(22.0), theme::INK);
    widgets::fitted(ui, lower, detail, theme::regular(19.0), theme::INK);
}
