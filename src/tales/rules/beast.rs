//! A beast, its tags, and how it knows the others.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::command::from_one;
use crate::tales::Look;

pub const PARTY_SIZES: RangeInclusive<usize> = 1..=6;

/// The four kinds of tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TagKind {
    Tool,
    Talent,
    Trait,
    Skill,
}

impl TagKind {
    pub const ALL: [Self; 4] = [Self::Tool, Self::Talent, Self::Trait, Self::Skill];

    pub fn of(slot: usize) -> Self {
        Self::ALL[slot / 3]
    }

    /// Where a beast keeps its tags of this kind.
    pub fn slots(self) -> Range<usize> {
        let first = 3 * self as usize;
        first..Beast::TAGS.min(first + 3)
    }

    pub fn name(self) -> &'static str {
        ["tool", "talent", "trait", "skill"][self as usize]
    }
}

/// A tool, talent, trait or skill of a beast.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: String,
    /// In lower case.
    pub knacks: Vec<String>,
    /// What the story says when it is used. `{beast}` stands for its owner.
    pub line: Option<String>,
}

impl Tag {
    /// So that no invented tag answers everything.
    pub const KNACKS: RangeInclusive<usize> = 1..=2;

    pub fn has(&self, knack: &str) -> bool {
        self.knacks.iter().any(|own| own == knack)
    }
}

/// A player's character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beast {
    pub name: String,
    pub species: String,
    pub look: Look,
    pub guild: String,
    /// Three tools, three talents, three traits and the skill.
    pub tags: [Tag; Self::TAGS],
    /// A line for each tale that it has been in.
    pub history: Vec<String>,
}

impl Beast {
    pub const TAGS: usize = 10;
    pub const SKILL: usize = 9;
}

/// One tag of one beast in the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TagId {
    #[serde(with = "from_one")]
    pub owner: usize,
    #[serde(with = "from_one")]
    pub slot: usize,
}

impl TagId {
    pub fn kind(self) -> TagKind {
        TagKind::of(self.slot)
    }
}

/// A friendship between two beasts. It holds both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bond {
    pub beasts: [usize; 2],
    /// What follows their two names, as "grew up in one teapot".
    pub how: String,
}

impl Bond {
    pub fn other(&self, beast: usize) -> Option<usize> {
        let place = self.beasts.iter().position(|&own| own == beast)?;
        Some(self.beasts[1 - place])
    }
}
