//! Branch cards, their locations and the rewards on them.

use serde::Serialize;

use std::fmt;

use super::{Side, Slot, Stash};

/// A kind of thing that squirrels gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Treat {
    Nuts,
    Berries,
    Bugs,
    Flowers,
}

impl Treat {
    pub const ALL: [Self; 4] = [Self::Nuts, Self::Berries, Self::Bugs, Self::Flowers];

    /// The word that follows the number `count`.
    pub fn noun(self, count: u32) -> &'static str {
        let (one, many) = match self {
            Self::Nuts => ("nut", "nuts"),
            Self::Berries => ("berry", "berries"),
            Self::Bugs => ("bug", "bugs"),
            Self::Flowers => ("flower", "flowers"),
        };
        if count == 1 { one } else { many }
    }
}

/// An amount of one treat: one icon on a card, with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Reward {
    pub treat: Treat,
    pub amount: u32,
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.treat.noun(self.amount))
    }
}

/// The rule for how many squirrels a location pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LocationKind {
    Single,
    Double,
    /// The second side starts at the reward with this index.
    Coop {
        split: usize,
    },
}

impl LocationKind {
    /// How many squirrels it has room for.
    pub fn room(self) -> usize {
        if self == Self::Single { 1 } else { 2 }
    }
}

/// A place on a card where squirrels gather rewards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    pub kind: LocationKind,
    pub rewards: Vec<Reward>,
}

impl Location {
    pub fn single(rewards: Vec<Reward>) -> Self {
        Self { kind: LocationKind::Single, rewards }
    }

    pub fn double(rewards: Vec<Reward>) -> Self {
        Self { kind: LocationKind::Double, rewards }
    }

    pub fn coop(first: &[Reward], second: &[Reward]) -> Self {
        Self { kind: LocationKind::Coop { split: first.len() }, rewards: [first, second].concat() }
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, Reward)> {
        Slot::first(self.rewards.len()).zip(self.rewards.iter().copied())
    }

    /// The rewards on one side of a co-op. Any other location is all first side.
    pub fn side(&self, side: Side) -> impl Iterator<Item = (Slot, Reward)> {
        let split = match self.kind {
            LocationKind::Coop { split } => split,
            _ => self.rewards.len(),
        };
        self.slots().filter(move |(slot, _)| usize::from(slot.index() >= split) == side.index())
    }

    pub fn total(&self) -> Stash {
        self.rewards.iter().copied().collect()
    }

    pub fn is_coop(&self) -> bool {
        matches!(self.kind, LocationKind::Coop { .. })
    }

    pub fn room(&self) -> usize {
        self.kind.room()
    }

    pub fn side_total(&self, side: Side) -> Stash {
        self.side(side).map(|(_, reward)| reward).collect()
    }
}

/// A branch card, with its three locations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: Option<String>,
    pub locations: [Location; 3],
}
