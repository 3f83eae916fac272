//! Whose choice it is, and what they can do. All that the screen shows of a choice comes from here.

use bevy::prelude::*;

use crate::rules::{Reward, Seat, Slot, Spot};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub step: Step,
    pub nudge: Option<Nudge>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Step {
    /// The table is playing something out.
    #[default]
    Watch,
    /// Everyone looks at the branch before `first` sets a die.
    Talk {
        first: Seat,
    },
    HandOver {
        seat: Seat,
        may_cancel: bool,
    },
    /// An open pick: by a lone player, or with the others looking away.
    Pick {
        seat: Seat,
        chosen: Option<Spot>,
    },
    /// It says only that some valid digit was pressed.
    Blind {
        seat: Seat,
        entered: bool,
        may_cancel: bool,
    },
    LookAgain,
    /// Who of the people wants to set their die again, as an index among them.
    WhoAgain {
        chosen: Option<usize>,
    },
    /// A reward of a double, or a side of a co-op.
    Share {
        seat: Seat,
        partner: Seat,
        spot: Spot,
        sides: bool,
        portions: Vec<Portion>,
        chosen: Option<usize>,
    },
    /// The round is settled, and waits to be read.
    Summary,
    Over,
}

/// The rewards that go together as one option of a share.
pub type Portion = Vec<(Slot, Reward)>;

/// Why the last intent was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// The options run from 1 to this.
    OutOfRange(usize),
    ChooseFirst,
    ConfirmByMouse,
}

impl From<Step> for Prompt {
    fn from(step: Step) -> Self {
        Self { step, nudge: None }
    }
}

impl Step {
    /// The one seat that the game waits for.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::HandOver { seat, .. }
            | Self::Pick { seat, .. }
            | Self::Blind { seat, .. }
            | Self::Share { seat, .. } => Some(seat),
            _ => None,
        }
    }
}
