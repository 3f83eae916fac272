//! Under the final scores: the game's awards, and the hats that people have earned by it.

use bevy_egui::egui::{Ui, Vec2, vec2};

use crate::desktop::ui::{Button, pictures, theme, widgets};
use crate::media::art::tokens;
use crate::records::achievements::earned;
use crate::records::awards::awards;
use crate::records::deeds::Deeds;
use crate::rules::{Hat, Player};
use crate::storage::settings::Settings;
use crate::text::listed;

const AWARD_HEIGHT: f32 = 84.0;

pub fn show_awards(ui: &mut Ui, table: &[Deeds], players: &[Player]) {
    let awards = awards(table);
    let size = vec2(widgets::share_of_row(ui, awards.len().max(2)), AWARD_HEIGHT);
    widgets::row(ui, size.y, |ui| {
        for award in &awards {
            let band = widgets::band(ui, size, theme::SAND);
            let winners = award.seats.iter().map(|seat| &players[seat.index()]);
            let portrait = tokens::portrait(&players[award.seats[0].index()]);
            pictures::paint_centred(
                ui,
                &portrait,
                band.left_center() + vec2(30.0, 0.0),
                Vec2::splat(50.0),
            );
            let names = listed(winners.map(|player| &player.name), "and");
            let lines = [
                (award.title, theme::bold(21.0)),
                (&names, theme::regular(19.0)),
                (&award.reason, theme::regular(18.0)),
            ];
            for (index, (text, font)) in lines.into_iter().enumerate() {
                let top = band.top() + 5.0 + 24.0 * index as f32;
                let room =
                    band.with_min_x(band.left() + 60.0).with_min_y(top).with_max_y(top + 24.0);
                widgets::fitted(ui, room, text, font, theme::INK);
            }
        }
    });
}

/// Returns a hat that was pressed, and whose it is.
pub fn show_hats<'a>(
    ui: &mut Ui,
    table: &[Deeds],
    players: &'a [Player],
    settings: &Settings,
) -> Option<(&'a str, Hat)> {
    let mut pressed = None;
    for (player, deeds) in players.iter().zip(table).filter(|(player, _)| player.is_human()) {
        for achievement in earned(deeds) {
            let hat = achievement.hat;
            let is_worn = settings.hat_of(&player.name) == Some(hat);
            widgets::row(ui, 54.0, |ui| {
                let label = if is_worn { "Worn" } else { "Wear it" };
                let button = Button::new(label, [170.0, 52.0])
                    .icon(tokens::hat_thumbnail(hat, player.colour));
                if button.option(is_worn).pressed(ui) {
                    pressed = Some((player.name.as_str(), hat));
                }
                let words =
                    format!("{} earns “{}”. {}", player.name, achievement.name, achievement.task);
                widgets::fitted(
                    ui,
                    ui.available_rect_before_wrap(),
                    &words,
                    theme::regular(20.0),
                    theme::INK,
                );
            });
        }
    }
    pressed
}
