//! Who sits at the table. The rules of play and the bots' search never look at this.

pub mod character;
pub mod hat;

use serde::Serialize;

use super::{Character, Score, winners};
use crate::text::listed;

pub const LONGEST_NAME: usize = 20;

/// A player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub enum Colour {
    Orange,
    Pink,
    White,
    Teal,
    Violet,
    Gold,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Orange, Self::Pink, Self::White, Self::Teal, Self::Violet, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Orange => "Orange",
            Self::Pink => "Pink",
            Self::White => "White",
            Self::Teal => "Teal",
            Self::Violet => "Violet",
            Self::Gold => "Gold",
        }
    }

    /// The first colour that is not among `taken`.
    pub fn first_free(taken: &[Self]) -> Self {
        Self::ALL.into_iter().find(|colour| !taken.contains(colour)).unwrap_or(Self::Orange)
    }
}

/// Who controls a seat: a person or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum PlayerKind {
    Human,
    /// By name, so that a record with a bot we do not know still replays.
    Bot(String, Option<Character>),
}

/// A person or bot at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
    pub colour: Colour,
}

impl Player {
    pub fn is_human(&self) -> bool {
        self.kind == PlayerKind::Human
    }
}

/// Whether talk starts on: only with a bot, since people can talk without the game's help.
pub fn talk_by_default(table: &[Player]) -> bool {
    !table.iter().all(Player::is_human)
}

/// Who won, in a sentence.
pub fn winner_sentence(players: &[Player], scores: &[Score]) -> String {
    let winners = winners(scores);
    let names = listed(winners.iter().map(|seat| &players[seat.index()].name), "and");
    format!("{names} {}!", if winners.len() == 1 { "wins" } else { "share the win" })
}
