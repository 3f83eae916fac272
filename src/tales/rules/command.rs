//! What the party, the Master and the dice can do. A record's log holds these, counting from 1.

use std::num::NonZeroUsize;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::tales::{Cause, Loss, Setting, TagId};

/// One input to an adventure: a decision or a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Choose(#[serde(with = "from_one")] usize),
    /// At an obstacle or a Threat; under a person, at anything.
    Try(Attempt),
    Guts(#[serde(with = "from_one")] usize),
    Rest,
    /// A beast holds one plan, and a Threat has one, so it may replace two.
    Plan(#[serde(with = "from_one")] usize, Attempt),
    /// The planning is over.
    Ready,
    /// The planning time ran out.
    Dither,
    /// The beast takes the milder form of the Threat.
    Endure,
    Retreat(Attempt),
    /// This beast spends its bond, to take the Threat in its friend's place.
    StepIn(#[serde(with = "from_one")] usize),
    /// This beast spends its bond, to give its friend a fresh roll.
    Encourage(#[serde(with = "from_one")] usize),
    /// The roll stands.
    Accept,
    Roll(Vec<u8>),
    Rule(Ruling),
}

/// A beast's try at something, with or without a tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    #[serde(with = "from_one")]
    pub beast: usize,
    /// Its own, or one that is lent.
    pub tag: Option<TagId>,
    /// Which of the tale's. There is none under a person, or against a hidden Threat.
    #[serde(with = "maybe_from_one")]
    pub answer: Option<usize>,
}

/// What only a person as Master may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Note(String),
    Scene(Setting),
    TurnTo(#[serde(with = "from_one")] usize),
    Likely(#[serde(with = "from_one")] usize),
    Fails(#[serde(with = "from_one")] usize),
    Tick(Cause),
    Hit,
    CrossOut(TagId, Loss),
    Restore(TagId),
    /// Starts one, or rewrites the one in play.
    Challenge(Sketch),
    Drop,
    /// An exit plan that needs no roll.
    Retreat,
    End {
        is_won: bool,
    },
}

/// A Challenge as a person types it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sketch {
    pub goal: String,
    pub hits: u8,
    pub qualities: Vec<String>,
    pub threats: Vec<SketchedThreat>,
}

/// A Threat as a person types it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SketchedThreat {
    pub name: String,
    /// With one, it is hidden.
    pub hint: Option<String>,
    /// Its milder form costs one fewer.
    pub ticks: u8,
    pub is_triumph: bool,
}

/// Why the rules forbid a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that cannot be done now")]
    NotNow,
    #[error("there is no such {0}")]
    NoSuch(&'static str),
    #[error("that tag is spent, crossed out or part of another plan")]
    TagUnready,
    #[error("that tag does not fit")]
    TagUnfit,
    #[error("that is not this beast's plan")]
    Unplanned,
    #[error("that beast has no such bond left to spend")]
    NoBond,
    #[error("the dice cannot show that")]
    BadRoll,
    #[error("a Challenge needs {0}")]
    BadSketch(&'static str),
}

pub(super) mod from_one {
    use super::*;

    pub fn serialize<S: Serializer>(index: &usize, to: S) -> Result<S::Ok, S::Error> {
        (index + 1).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<usize, D::Error> {
        NonZeroUsize::deserialize(from).map(|position| position.get() - 1)
    }
}

mod maybe_from_one {
    use super::*;

    pub fn serialize<S: Serializer>(index: &Option<usize>, to: S) -> Result<S::Ok, S::Error> {
        index.map(|index| index + 1).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<usize>, D::Error> {
        Ok(Option::<NonZeroUsize>::deserialize(from)?.map(|position| position.get() - 1))
    }
}
