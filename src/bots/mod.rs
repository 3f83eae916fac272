//! Computer players: a [`View`] in, a [`Command`] out.

mod easy;
mod worth;

use std::str::FromStr;

use crate::rules::{Chance, Command, Game, Purpose, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Easy,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called `{0}`; the bots are: {names}", names = Bot::ALL.map(Bot::name).join(", "))]
pub struct UnknownBot(String);

impl Bot {
    pub const ALL: [Self; 1] = [Self::Easy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
        }
    }

    /// What this bot does in `seat`, if the game waits on that seat. It is handed only the seat's
    /// view and a stream of chance of its own.
    pub fn play(self, game: &Game, seat: Seat, seed: u64) -> Option<Command> {
        let mut chance = Chance::new(seed, Purpose::Bot { round: game.round(), seat });
        self.decide(&game.view(seat), &mut chance)
    }

    fn decide(self, view: &View, chance: &mut Chance) -> Option<Command> {
        match self {
            Self::Easy => easy::decide(view, chance),
        }
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        let known = Self::ALL.into_iter().find(|bot| bot.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| UnknownBot(name.to_owned()))
    }
}

#[cfg(test)]
pub mod tests;
