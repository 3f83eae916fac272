//! The seats of a new game: each a person or a bot, with a name and a colour.

use bevy_egui::egui::Ui;

use crate::bots::{Bot, Level, free_characters, give_own_colours};
use crate::desktop::ui::{Button, aside, widgets};
use crate::media::art::{Drawing, palette, tokens};
use crate::rules::{Character, Colour, LONGEST_NAME, MAX_SEATS, Player, PlayerKind, SEAT_COUNTS};
use crate::text::names::{is_blank, is_same_name};

/// `phones` says by seat whether its person will play on a phone.
pub fn show(ui: &mut Ui, players: &mut Vec<Player>, phones: &mut [bool; MAX_SEATS]) {
    let mut leaving = None;
    let mut about = "Three to six play. Press a colour, a role or a face to change it.".to_owned();
    for index in 0..players.len() {
        widgets::row(ui, 62.0, |ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            let marker = tokens::marker(players[index].colour, 56.0);
            if Button::new("", [66.0, 62.0]).icon(marker).option(false).pressed(ui) {
                next_colour(players, index);
            }
            let can_leave = players.len() > *SEAT_COUNTS.start();
            let player = &mut players[index];
            if phones[index] && player.is_human() {
                widgets::caption(ui, "Whoever joins", 186.0);
            } else {
                widgets::text_field(ui, &mut player.name, "name", LONGEST_NAME, 186.0);
            }
            let (role, about_role) = role(player);
            let shown = Button::new(role, [144.0, 50.0]).option(false).show(ui);
            if shown.hovered {
                about = about_role.into();
            }
            if shown.pressed {
                next_role(players, index);
            }
            if let Some(character) = players[index].character() {
                let face = tokens::face(character, players[index].colour);
                let button =
                    Button::new(character.epithet(), [180.0, 56.0]).icon(face).option(false);
                let shown = button.enabled(free_characters(players).next().is_some()).show(ui);
                if shown.hovered {
                    about = format!("{} {}, at any level.", character.name(), character.nature());
                }
                if shown.pressed {
                    next_character(players, index);
                }
            } else if players[index].is_human() {
                let place = if phones[index] { "On a phone" } else { "At this screen" };
                let shown = Button::new(place, [180.0, 56.0]).option(false).show(ui);
                if shown.hovered {
                    about = "With a phone each, everyone sets their die at once.".into();
                }
                phones[index] ^= shown.pressed;
            } else {
                ui.add_space(188.0);
            }
            if Button::new("", [50.0, 50.0]).icon(cross()).enabled(can_leave).pressed(ui) {
                leaving = Some(index);
            }
        });
    }
    if let Some(index) = leaving {
        players.remove(index);
        phones[index..].rotate_left(1);
        give_own_colours(players);
    }
    if players.len() < *SEAT_COUNTS.end()
        && Button::new("Add a squirrel", [ui.available_width() - 4.0, 52.0]).pressed(ui)
    {
        let level = players.iter().rev().find_map(Player::level).unwrap_or(Level::Easy);
        players.push(Player::joining(players, Bot::Player(level, None).into()));
        give_own_colours(players);
    }
    ui.label(aside(about));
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
    if players[index].is_human() {
        give_own_colours(players);
    }
}

/// The name of a player's role, and what it means.
fn role(player: &Player) -> (&'static str, &'static str) {
    match player.level() {
        Some(Level::Easy) => ("Easy bot", "It makes mistakes: a good match for a child."),
        Some(Level::Normal) => ("Normal bot", "It bargains, and plays to win."),
        Some(Level::Expert) => ("Expert bot", "It thinks hard, and learns your habits."),
        None if player.is_human() => ("Person", "Somebody here, or on a phone. Press for a bot."),
        None => ("Other bot", "A bot that is named in the settings file."),
    }
}

/// From a person through the levels, and round again.
fn next_role(players: &mut [Player], index: usize) {
    let next = players[index].level().map_or(0, |level| level as usize + 1);
    let character = players[index].character().or(free_characters(players).next());
    let bot = Level::ALL.get(next).map(|&level| Bot::Player(level, character));
    set_kind(players, index, bot.map_or(PlayerKind::Human, PlayerKind::from));
}

/// Takes the next character that nobody plays.
fn next_character(players: &mut [Player], index: usize) {
    let (Some(old), Some(level)) = (players[index].character(), players[index].level()) else {
        return;
    };
    let steps = |new: &Character| {
        (*new as usize + Character::ALL.len() - old as usize) % Character::ALL.len()
    };
    if let Some(new) = free_characters(players).min_by_key(steps) {
        set_kind(players, index, Bot::Player(level, Some(new)).into());
    }
}

/// A name that was typed stays. A default name changes with the kind of player.
fn set_kind(players: &mut [Player], index: usize, kind: PlayerKind) {
    let mut others = players.to_vec();
    others.remove(index);
    let player = &mut players[index];
    player.kind = kind;
    if player.has_default_name() {
        player.name = player.default_name(&others).into();
    }
    give_own_colours(players);
}

pub fn check(players: &[Player]) -> Result<(), String> {
    for (index, player) in players.iter().enumerate() {
        let name = player.name.trim();
        if is_blank(name) {
            return Err(format!("Squirrel {} needs a name.", index + 1));
        }
        if players[..index].iter().any(|other| is_same_name(&other.name, name)) {
            return Err(format!("Two squirrels are called {name}."));
        }
        if let Some(Err(error)) = player.bot() {
            return Err(format!("Choose a role for {name}: {error}."));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::settings::Settings;

    fn cast(players: &[Player]) -> Vec<String> {
        let part =
            |player: &Player| player.bot().map_or("person".into(), |bot| bot.unwrap().to_string());
        players.iter().map(|player| format!("{} {}", player.name, part(player))).collect()
    }

    #[test]
    fn a_table_needs_names_that_can_be_seen_and_told_apart() {
        let mut players = Settings::default().players;
        players[0].name = "Ann".into();
        for (name, verdict) in [
            ("ann", Err("Two squirrels are called ann.")),
            ("\u{200b}", Err("Squirrel 2 needs a name.")),
            ("Anne", Ok(())),
        ] {
            players[1].name = name.into();
            assert_eq!(check(&players), verdict.map_err(String::from));
        }
    }

    #[test]
    fn a_given_name_follows_the_character_and_a_typed_one_stays() {
        let mut players = Settings::default().players;
        players[3].name = "Gran".into();
        next_character(&mut players, 1);
        next_character(&mut players, 3);
        next_role(&mut players, 3);
        next_role(&mut players, 0);
        assert_eq!(
            cast(&players),
            ["Hazel easy:hazel", "Conker easy:conker", "Moss easy:moss", "Gran normal:bramble"]
        );
        (0..3).for_each(|_| next_role(&mut players, 0));
        assert_eq!(cast(&players)[0], "Acorn person");
    }
}
