//! A deck: its cards by colour, and the rule values that it sets.

use serde::Serialize;

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Card;

/// A card's colour, which says how high in the tree it hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Tier {
    Blue,
    Yellow,
    Pink,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Blue, Self::Yellow, Self::Pink];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Pink => "pink",
        }
    }

    /// Its name, to start a line with.
    pub fn title(self) -> &'static str {
        match self {
            Self::Blue => "Blue",
            Self::Yellow => "Yellow",
            Self::Pink => "Pink",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each [`Tier`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ByTier<T>(pub [T; 3]);

impl<T> Index<Tier> for ByTier<T> {
    type Output = T;

    fn index(&self, tier: Tier) -> &T {
        &self.0[tier as usize]
    }
}

impl<T> IndexMut<Tier> for ByTier<T> {
    fn index_mut(&mut self, tier: Tier) -> &mut T {
        &mut self.0[tier as usize]
    }
}

impl ByTier<usize> {
    /// The colour of each branch, from the bottom.
    pub fn climb(self) -> impl Iterator<Item = Tier> {
        Tier::ALL.into_iter().flat_map(move |tier| std::iter::repeat_n(tier, self[tier]))
    }
}

/// A number of berries, and the points that they score together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BerrySet {
    pub berries: u32,
    pub points: u32,
}

/// The rule values that a deck sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rules {
    pub branches: ByTier<usize>,
    pub oops_prizes: Vec<u32>,
    pub flower_prizes: Vec<u32>,
    /// Rising in size. The count starts again after the last.
    pub berry_sets: Vec<BerrySet>,
    pub nut: u32,
    pub ladybug: u32,
    pub dark_bug: u32,
    pub ties_skip_places: bool,
}

impl Rules {
    pub const USUAL_CLIMB: ByTier<usize> = ByTier([4, 2, 1]);
    pub const LONG_CLIMB: ByTier<usize> = ByTier([6, 3, 1]);

    pub fn bug_points(&self, ladybugs: u32, dark: u32) -> u32 {
        ladybugs * self.ladybug + dark * self.dark_bug
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            branches: Self::USUAL_CLIMB,
            oops_prizes: vec![10, 5],
            flower_prizes: vec![20, 10, 5],
            berry_sets: [(3, 7), (5, 15), (7, 20)]
                .map(|(berries, points)| BerrySet { berries, points })
                .to_vec(),
            nut: 1,
            ladybug: 3,
            dark_bug: 1,
            ties_skip_places: false,
        }
    }
}

/// A named set of cards, with its rule values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub name: String,
    pub author: Option<String>,
    pub about: Option<String>,
    pub rules: Rules,
    pub cards: ByTier<Vec<Card>>,
}

/// A location of a deck, by indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocationId {
    pub tier: Tier,
    pub card: usize,
    pub location: usize,
}

impl fmt::Display for LocationId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "location {} of {} card {}", self.location + 1, self.tier, self.card + 1)
    }
}

/// A colour with too few cards to give each of its branches two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("needs {needed} {tier} cards, and this deck has {held}")]
pub struct Shortage {
    pub tier: Tier,
    pub needed: usize,
    pub held: usize,
}

impl Shortage {
    pub fn of(tier: Tier, branches: usize, held: usize) -> Option<Self> {
        let needed = 2 * branches;
        (held < needed).then_some(Self { tier, needed, held })
    }
}

impl Deck {
    /// "16 blue, 8 yellow and 4 pink cards".
    pub fn card_counts(&self) -> String {
        let [blue, yellow, pink] = Tier::ALL.map(|tier| self.cards[tier].len());
        format!("{blue} blue, {yellow} yellow and {pink} pink cards")
    }

    /// "Blue 3", and its name if it has one.
    pub fn caption(&self, tier: Tier, card: usize) -> String {
        self.caption_with(tier, card, str::to_owned)
    }

    /// The same, with the name as `write_name` gives it.
    pub fn caption_with(&self, tier: Tier, card: usize, write_name: fn(&str) -> String) -> String {
        let name =
            self.cards[tier][card].name.as_ref().map(|name| format!(" · {}", write_name(name)));
        format!("{} {}{}", tier.title(), card + 1, name.unwrap_or_default())
    }

    /// What keeps this deck from filling a tree of these branches.
    pub fn shortage(&self, branches: ByTier<usize>) -> Option<Shortage> {
        let in_tier = |tier| Shortage::of(tier, branches[tier], self.cards[tier].len());
        Tier::ALL.into_iter().find_map(in_tier)
    }
}
