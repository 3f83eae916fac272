//! Solo, Two of us, Family and Phones: one press fills the table.

use bevy_egui::egui::Ui;

use crate::bots::{Bot, Level, give_own_colours};
use crate::desktop::ui::{Button, widgets};
use crate::rules::{MAX_SEATS, Player, PlayerKind};

/// Each with its number of people at this screen. Bots make the table up to [`SEATS`].
const PRESETS: [(&str, usize); 3] = [("Solo", 1), ("Two of us", 2), ("Family", 3)];
const SEATS: usize = 4;

pub fn show(ui: &mut Ui, players: &mut Vec<Player>, phones: &mut [bool; MAX_SEATS]) {
    let seated = players.iter().filter(|player| player.is_human()).count();
    let has_phones = players.iter().zip(*phones).any(|(player, phone)| phone && player.is_human());
    let size = [widgets::share_of_row(ui, PRESETS.len() + 1), 68.0];
    widgets::row(ui, size[1], |ui| {
        for (label, people) in PRESETS {
            let is_chosen = people == seated.min(PRESETS.len()) && !has_phones;
            if Button::new(label, size).option(is_chosen).pressed(ui) && !is_chosen {
                *players = filled(players, people);
                phones.fill(false);
            }
        }
        if Button::new("Phones", size).option(has_phones).pressed(ui) && !has_phones {
            // A table of several people stays as it is, and each takes up a phone.
            if seated < 2 {
                *players = filled(players, PRESETS.len());
            }
            phones.fill(true);
        }
    });
}

/// Whoever is seated already keeps their place, for as long as there is one.
fn filled(seated: &[Player], people: usize) -> Vec<Player> {
    let (mut table, mut bots): (Vec<_>, Vec<_>) =
        seated.iter().cloned().partition(Player::is_human);
    table.truncate(people);
    bots.truncate(SEATS - people);
    let kept_people = table.len();
    table.extend(bots);
    for seat in kept_people..people {
        table.insert(seat, Player::joining(&table, PlayerKind::Human));
    }
    while table.len() < SEATS {
        table.push(Player::joining(&table, Bot::Player(Level::Easy, None).into()));
    }
    give_own_colours(&mut table);
    table
}

#[cfg(test)]
#[test]
fn a_preset_keeps_the_names_that_were_typed_and_fills_four_seats() {
    let mut table = crate::storage::settings::Settings::default().players;
    table[0].name = "Gran".into();
    let names = |table: &[Player]| Vec::from_iter(table.iter().map(|player| player.name.clone()));
    let family = filled(&table, 3);
    assert_eq!(names(&family), ["Gran", "Acorn", "Clover", "Hazel"]);
    assert_eq!(super::seat_list::check(&family), Ok(()));
    assert_eq!(filled(&family, 1), table);
}
