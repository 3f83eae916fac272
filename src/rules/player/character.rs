//! The six characters that a bot can play.

use serde::Serialize;

/// A personality that a bot can play, with its own name, temper and lines.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize, Serialize,
)]
pub enum Character {
    Hazel,
    Moss,
    Sloe,
    Conker,
    Bramble,
    Birch,
}

impl Character {
    pub const ALL: [Self; 6] =
        [Self::Hazel, Self::Moss, Self::Sloe, Self::Conker, Self::Bramble, Self::Birch];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hazel => "Hazel",
            Self::Sloe => "Sloe",
            Self::Conker => "Conker",
            Self::Moss => "Moss",
            Self::Bramble => "Bramble",
            Self::Birch => "Birch",
        }
    }

    pub fn epithet(self) -> &'static str {
        match self {
            Self::Hazel => "Honest",
            Self::Sloe => "Trickster",
            Self::Conker => "Bully",
            Self::Moss => "Friendly",
            Self::Bramble => "Vengeful",
            Self::Birch => "Shy",
        }
    }

    /// Its style, as words that follow its name: "Hazel never breaks a promise".
    pub fn nature(self) -> &'static str {
        match self {
            Self::Hazel => "never breaks a promise",
            Self::Sloe => "loves a bluff",
            Self::Conker => "barges in on the best spot",
            Self::Moss => "is always up for a deal",
            Self::Bramble => "bears a grudge",
            Self::Birch => "says little and avoids crowds",
        }
    }
}
