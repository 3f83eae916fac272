//! The lists that lie below a tale's first options.

use crate::tales::{AttemptTarget, TagId};

#[derive(Clone, Copy)]
pub enum Drill {
    Computer(ComputerDrill),
    Person(PersonDrill),
}

#[derive(Clone, Copy)]
pub enum ComputerDrill {
    Ideas(Aim),
    /// For an answer, or for none against a hidden Threat; and for one beast, if it was chosen.
    Ways(Aim, Option<usize>, Option<usize>),
    Actors(Aim, Option<usize>),
    Guts,
}

#[derive(Clone, Copy)]
pub enum Aim {
    Now(AttemptTarget),
    /// Against this Threat.
    Plan(usize),
}

#[derive(Clone, Copy)]
pub enum PersonDrill {
    Who(AttemptTarget),
    Rulings(AttemptTarget, usize),
    /// For the beast that acts, and then the one whose tags they are.
    Tags(AttemptTarget, usize, usize),
    Ticks,
    Tools,
    Tool(TagId),
    Story,
    Challenge,
}
