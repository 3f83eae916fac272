//! Treats: what each is called, and how it scores.

use serde::Serialize;

use crate::rules::Icon;
use crate::text::capitalised;

/// A deck has the published game's treats, and up to this many of its own.
pub const MOST_OWN_TREATS: usize = 4;
pub const MAX_TREATS: usize = Treat::PUBLISHED.len() + MOST_OWN_TREATS;

/// A thing that squirrels gather and score, by its place in a deck's rules. Steps on the Oops
/// track are gathered and scored in the same way, so they count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Treat(pub u8);

impl Treat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Whether a deck brought it, and not the published game.
    pub fn is_own(self) -> bool {
        self.index() >= Self::PUBLISHED.len()
    }
}

/// All that a deck says of one treat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TreatRules {
    /// What a deck's file calls it.
    pub word: String,
    /// What the screen calls it.
    pub one: String,
    pub many: String,
    /// With none, its token shows its initial.
    pub icon: Option<Icon>,
    pub scoring: Scoring,
}

impl TreatRules {
    /// One that the screen calls by its word.
    pub fn new(word: &str, scoring: Scoring) -> Self {
        Self { word: word.into(), one: word.into(), many: word.into(), icon: None, scoring }
    }

    /// The word that follows the number `count`.
    pub fn noun(&self, count: u32) -> &str {
        if count == 1 { &self.one } else { &self.many }
    }

    /// "3 nuts".
    pub fn counted(&self, count: u32) -> String {
        format!("{count} {}", self.noun(count))
    }

    /// Its name as a heading.
    pub fn title(&self) -> String {
        capitalised(&self.many)
    }
}

/// The way in which a treat turns into points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Scoring {
    Each(i32),
    /// Rising in size. The count starts again after the last.
    Sets(Vec<Set>),
    /// Prizes for those who have the most, on a track.
    Most(Vec<i32>),
    /// Each is flipped like a coin at the end. Exactly one treat of any deck scores so.
    Flipped(Faces),
}

impl Scoring {
    pub fn is_on_track(&self) -> bool {
        matches!(self, Self::Most(_))
    }

    pub fn is_flipped(&self) -> bool {
        matches!(self, Self::Flipped(_))
    }

    /// Whether having more of it is meant to hurt.
    pub fn is_hazard(&self) -> bool {
        match self {
            Self::Each(points) => *points < 0,
            Self::Most(prizes) => prizes.first().is_some_and(|&prize| prize < 0),
            Self::Sets(_) | Self::Flipped(_) => false,
        }
    }
}

/// A number of one treat, and the points that they score together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Set {
    pub size: u32,
    pub points: i32,
}

/// The points on the two faces of a bug.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Faces {
    pub ladybug: i32,
    pub dark: i32,
}

impl Faces {
    pub fn points(self, ladybugs: u32, dark: u32) -> i32 {
        ladybugs as i32 * self.ladybug + dark as i32 * self.dark
    }
}
