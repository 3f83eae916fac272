//! The party's one die, and the clock that wears it down.

use std::fmt;

/// A size of the party's die, in the order that they are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Die {
    #[default]
    D12,
    D10,
    D8,
    D6,
    D4,
}

/// The result of a roll, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Hijinx,
    Complication,
    Success,
    Critical,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Hijinx, Self::Complication, Self::Success, Self::Critical];

    pub fn name(self) -> &'static str {
        ["Hijinx", "Complication", "Success", "Critical"][self as usize]
    }
}

impl Die {
    pub const ALL: [Self; 5] = [Self::D12, Self::D10, Self::D8, Self::D6, Self::D4];

    pub fn sides(self) -> u8 {
        12 - 2 * self as u8
    }

    /// The smallest with a face for each of so many Threats.
    pub fn covering(count: usize) -> Self {
        Self::ALL.into_iter().rfind(|die| usize::from(die.sides()) >= count).unwrap_or(Self::D12)
    }

    pub fn outcome(self, face: u8) -> Outcome {
        match face {
            _ if face == self.sides() => Outcome::Critical,
            4.. => Outcome::Success,
            2 | 3 => Outcome::Complication,
            _ => Outcome::Hijinx,
        }
    }

    /// The chance of each [`Outcome`], keeping the highest of so many rolls.
    pub fn odds(self, rolls: u8) -> [f64; 4] {
        let at_most = |face: u8| (f64::from(face) / f64::from(self.sides())).powi(rolls.into());
        [(0, 1), (1, 3), (3, self.sides() - 1), (self.sides() - 1, self.sides())]
            .map(|(below, top)| at_most(top) - at_most(below))
    }

    /// How the party feels, having reached its goal with this die.
    pub fn epilogue(self) -> &'static str {
        ["Motivated", "Driven", "Exerted", "Tired", "Worn Out"][self as usize]
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "d{}", self.sides())
    }
}

/// The party's die, and the ticks towards its next shrinking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub die: Die,
    pub ticks: u8,
}

impl Clock {
    pub const TICKS: u8 = 4;

    pub fn is_full(self) -> bool {
        self.ticks == Self::TICKS
    }

    /// The die that is left after so many more ticks.
    pub fn die_after(self, ticks: u8) -> Die {
        let shrinks = usize::from((self.ticks + ticks) / Self::TICKS);
        Die::ALL.get(self.die as usize + shrinks).copied().unwrap_or(Die::D4)
    }

    /// Empty, with the next die. A d4 has none.
    pub(super) fn shrunk(self) -> Option<Self> {
        Die::ALL.get(self.die as usize + 1).map(|&die| Self { die, ticks: 0 })
    }
}
