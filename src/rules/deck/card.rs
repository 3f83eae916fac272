//! Branch cards, and their events.

use serde::Serialize;

use crate::rules::{Location, PictureFile, Reward};

/// A branch card, with its three locations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub heading: CardHeading,
    /// How many of it are shuffled.
    pub copies: u8,
    pub locations: [Location; 3],
}

/// All that a card shows besides its locations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CardHeading {
    pub name: Option<String>,
    pub text: Option<String>,
    pub picture: Option<PictureFile>,
    /// It counts only where the card hangs on the left.
    pub event: Option<CardEvent>,
}

/// A rule that holds for one branch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum CardEvent {
    /// Every seat takes these as the branch begins.
    Everyone(Vec<Reward>),
    /// A seat whose pick gets an Oops takes these straight after it.
    OnOops(Vec<Reward>),
    NoTalk,
}

impl CardEvent {
    pub fn rewards(&self) -> &[Reward] {
        match self {
            Self::Everyone(rewards) | Self::OnOops(rewards) => rewards,
            Self::NoTalk => &[],
        }
    }
}

impl Card {
    /// One copy, with nothing but locations.
    pub fn plain(locations: [Location; 3]) -> Self {
        Self { heading: CardHeading::default(), copies: 1, locations }
    }

    /// Those of its locations, and of its event.
    pub fn rewards(&self) -> impl Iterator<Item = Reward> {
        let of_locations = self.locations.iter().flat_map(|location| &location.rewards);
        of_locations.chain(self.heading.event.iter().flat_map(CardEvent::rewards)).copied()
    }
}
