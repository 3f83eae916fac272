//! Set games for one person: the daily tree and the ladder. Their decks are their own, so that
//! tuning the others changes no day's deal and no rung.

pub mod daily;
pub mod ladder;
mod ladder_file;
#[cfg(test)]
mod tests;

use crate::bots::Bot;
use crate::rules::{Mode, Player, PlayerKind};
use crate::text::names::{is_same_name, tidied};

pub fn title(mode: &Mode) -> String {
    match (mode, ladder::rung_of(Some(mode))) {
        (_, Some(rung)) => format!("Rung {}: {}", rung + 1, ladder::RUNGS[rung].name),
        (Mode::Ladder(_), None) => "The ladder".into(),
        (Mode::Daily(day), _) => format!("Daily tree, {}", day.strftime("%-d %B")),
        (Mode::Practice, _) => "Practice".into(),
    }
}

/// The player sits first.
pub fn table(name: &str, rivals: &[Bot]) -> Vec<Player> {
    let kinds = std::iter::once(PlayerKind::Human).chain(rivals.iter().map(|&bot| bot.into()));
    let mut players = Player::table(kinds.collect());
    players[0].name = tidied(name);
    // A rival gives its name up to a player who has the same.
    if let Some(namesake) = players.iter().rposition(|other| is_same_name(&other.name, name))
        && namesake > 0
    {
        players[namesake].name = players[namesake].default_name(&players).into();
    }
    players
}
