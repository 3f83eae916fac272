//! The submenus that lie below a tale's first options.

use crate::tales::{AttemptTarget, FacedThreat, TagId};

/// A submenu, under either kind of Master.
#[derive(Clone, Copy)]
pub enum Submenu {
    Computer(ComputerMenu),
    Person(PersonMenu),
}

/// A submenu with the computer as Master.
#[derive(Clone, Copy)]
pub enum ComputerMenu {
    /// `actor` is `None` unless one beast was chosen.
    Ideas {
        aim: Aim,
        actor: Option<usize>,
    },
    Tags {
        aim: Aim,
        answer: usize,
        actor: Option<usize>,
    },
    Actors(Aim),
    /// The rarer ways to meet a Threat.
    LastResorts(FacedThreat),
}

/// What an attempt is for: to be made at once, or to be held as a plan.
#[derive(Clone, Copy)]
pub enum Aim {
    Now(AttemptTarget),
    /// Against the Threat with this index.
    Plan(usize),
}

/// A submenu with a person as Master.
#[derive(Clone, Copy)]
pub enum PersonMenu {
    Who(AttemptTarget),
    /// For the beast that acts.
    Rulings(AttemptTarget, usize),
    /// For the beast that acts, and then the one whose tags they are.
    Tags(AttemptTarget, usize, usize),
    Ticks,
    Tools,
    Tool(TagId),
    Story,
    Challenge,
}
