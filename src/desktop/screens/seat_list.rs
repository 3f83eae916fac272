//! The seats of a new game: each a person or a bot, with a name and a colour.

use bevy_egui::egui::Ui;

use super::{
    button::Button,
    widgets::{self, aside, strong},
};
use crate::{
    art::{Drawing, palette, tokens},
    bots::Bot,
    files::{Colour, LONGEST_NAME, Player, PlayerKind},
    rules::SEAT_COUNTS,
};

pub fn show(ui: &mut Ui, players: &mut Vec<Player>) {
    ui.label(strong("Squirrels", 26.0));
    let mut leaving = None;
    for index in 0..players.len() {
        widgets::row(ui, 64.0, |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            if Button::new("", [66.0, 64.0])
                .icon(tokens::marker(players[index].colour, 56.0))
                .option(false)
                .pressed(ui)
            {
                next_colour(players, index);
            }
            let can_leave = players.len() > *SEAT_COUNTS.start();
            let player = &mut players[index];
            if widgets::text_field(ui, &mut player.name, "name", LONGEST_NAME, 306.0).changed() {
                player.name.retain(|character| !character.is_control());
            }
            if Button::radio("Person", [132.0, 50.0], player.is_human()).pressed(ui) {
                player.kind = PlayerKind::Human;
            }
            if Button::radio("Bot", [100.0, 50.0], !player.is_human()).pressed(ui) {
                player.kind = Bot::Easy.into();
            }
            if Button::new("", [50.0, 50.0]).icon(cross()).enabled(can_leave).pressed(ui) {
                leaving = Some(index);
            }
        });
    }
    if let Some(index) = leaving {
        players.remove(index);
    }
    if players.len() < *SEAT_COUNTS.end()
        && Button::new("Add a squirrel", [ui.available_width() - 4.0, 52.0]).pressed(ui)
    {
        players.push(Player::joining(players, Bot::Easy.into()));
    }
    ui.label(aside("Three to six play. Press a squirrel to change its colour."));
}

fn cross() -> Drawing {
    let stroke = format!(r#"stroke="{}" stroke-width="4" stroke-linecap="round""#, palette::INK);
    Drawing::new(36.0, 36.0).markup(format!(r#"<path d="M10 10 26 26M26 10 10 26" {stroke}/>"#))
}

/// Takes the next colour. Whoever had it gets the one given up.
fn next_colour(players: &mut [Player], index: usize) {
    let old = players[index].colour;
    let new = Colour::ALL[(old as usize + 1) % Colour::ALL.len()];
    players.iter_mut().filter(|player| player.colour == new).for_each(|player| player.colour = old);
    players[index].colour = new;
}

pub fn check(players: &[Player]) -> Result<(), String> {
    for (index, player) in players.iter().enumerate() {
        let name = player.name.trim();
        if name.is_empty() {
            return Err(format!("Squirrel {} needs a name.", index + 1));
        }
        if players[..index].iter().any(|other| other.name.trim() == name) {
            return Err(format!("Two squirrels are called {name}."));
        }
        if let PlayerKind::Bot(bot) = &player.kind {
            bot.parse::<Bot>().map_err(|error| format!("Press Bot beside {name}: {error}."))?;
        }
    }
    Ok(())
}
