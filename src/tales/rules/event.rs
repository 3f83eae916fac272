//! What has happened, in the order that it is told.

use serde::{Deserialize, Serialize};

use crate::tales::{Clock, Die, Loss, Outcome, Setting, TagId};

/// One thing that happened in an adventure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Entered(Setting),
    /// Prose, with its names filled in.
    Told(String),
    Tip(String),
    Chose(String),
    Gained(String),
    Tried {
        beast: usize,
        tag: Option<TagId>,
        idea: String,
    },
    Rolled {
        beast: usize,
        die: Die,
        faces: Vec<u8>,
        outcome: Outcome,
    },
    WasLikely(usize),
    SkillTold(TagId),
    ShowedGuts(usize),
    Failed(usize),
    /// Over a Quality.
    Tripped,
    /// Each with the clock as it then stands.
    Ticked(Cause, Clock),
    Eased(Clock),
    Shrank(Clock),
    /// The roll of a full clock at d4.
    Teetered(u8),
    Rested,
    CrossedOut(TagId, Loss),
    Restored(TagId),
    Challenged(String),
    Rewritten,
    Dropped,
    /// With the name of the Threat or Triumph at that number, if there is one.
    MasterRolled {
        die: Die,
        face: u8,
        name: Option<String>,
    },
    /// This beast's tag does not fit the hidden Threat after all.
    Misguessed(usize),
    Faced(usize),
    Hit {
        marked: u8,
        needed: u8,
    },
    Triumphed(usize, String),
    Suffered {
        beast: usize,
        is_mild: bool,
    },
    Retreated,
    SteppedIn {
        helper: usize,
        friend: usize,
    },
    Encouraged {
        helper: usize,
        friend: usize,
    },
    Ended(Ending),
}

/// The reason for a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Complication,
    Hijinx,
    Guts,
    Milestone,
    Dithering,
    Mishap,
    /// A slow way, or a hard one.
    Effort,
    Rest,
}

/// How an adventure ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Reached(Die),
    Failed,
    Awful,
}

impl Ending {
    pub fn all() -> impl Iterator<Item = Self> {
        Die::ALL.into_iter().map(Self::Reached).chain([Self::Failed, Self::Awful])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Reached(die) => die.epilogue(),
            Self::Failed => "Not This Time",
            Self::Awful => "Something Awful",
        }
    }

    pub fn is_exerted_or_better(self) -> bool {
        self <= Self::Reached(Die::D8)
    }
}
