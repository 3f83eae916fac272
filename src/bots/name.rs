//! Bots by name: `expert`, `easy:hazel` or `random`.

use std::fmt;
use std::str::FromStr;

use super::{Baseline, Bot, Level};
use crate::rules::Character;
use crate::text::listed;

/// The reason why a text is not a bot's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownBot {
    #[error("there is no bot called `{0}`; the bots are {names}", names = listed(Bot::plain(), "and"))]
    Name(String),
    #[error("there is no character called `{0}`; the characters are {names}", names = listed(Character::ALL.map(Character::name), "and"))]
    Character(String),
    #[error("`{0}` is a baseline, which takes no character")]
    Baseline(&'static str),
}

impl Bot {
    /// Every bot that has no character.
    pub fn plain() -> impl Iterator<Item = Self> {
        let players = Level::ALL.map(|level| Self::Player(level, None));
        let bots = players.into_iter().chain(Baseline::ALL.map(Self::Baseline));
        #[cfg(feature = "sparring")]
        let bots = bots.chain(super::sparring::Sparring::all().map(Self::Sparring));
        bots
    }

    /// Its name, without its character.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player(level, _) => level.name(),
            Self::Baseline(baseline) => baseline.name(),
            #[cfg(feature = "sparring")]
            Self::Sparring(sparring) => sparring.name(),
        }
    }

    pub fn character(self) -> Option<Character> {
        match self {
            Self::Player(_, character) => character,
            _ => None,
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.character() {
            Some(character) => write!(f, "{}:{}", self.name(), character.name().to_lowercase()),
            None => f.write_str(self.name()),
        }
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let mut words = text.splitn(2, ':').map(str::trim);
        let name = words.next().unwrap_or_default();
        let bot = Self::plain().find(|bot| bot.name().eq_ignore_ascii_case(name));
        match (bot.ok_or_else(|| UnknownBot::Name(name.into()))?, words.next()) {
            (bot, None) => Ok(bot),
            (Self::Player(level, _), Some(word)) => {
                let is_word = |name: &str| name.eq_ignore_ascii_case(word);
                let is_meant = |it: &Character| is_word(it.name()) || is_word(it.epithet());
                let character = Character::ALL.into_iter().find(is_meant);
                Ok(Self::Player(level, Some(character.ok_or(UnknownBot::Character(word.into()))?)))
            }
            (baseline, Some(_)) => Err(UnknownBot::Baseline(baseline.name())),
        }
    }
}
