//! Bots that exist only to find weaknesses in the others. `scripts/bench-bots` builds them in.

mod best_reply;
mod habits;
mod one_lie;

use self::habits::HABITS;
use super::odds::Row;
use super::{Baseline, Bot, Decision};
use crate::rules::{Chance, Remark, View};

/// A bot that tests the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sparring {
    /// By its index among the habits.
    Habit(usize),
    /// It knows that its rivals are experts, and runs their code.
    BestReply,
    /// An honest expert, but for one lie in a game.
    OneLie,
}

impl Sparring {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..HABITS.len()).map(Self::Habit).chain([Self::BestReply, Self::OneLie])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Habit(index) => HABITS[index].name,
            Self::BestReply => "best-reply",
            Self::OneLie => "one-lie",
        }
    }

    pub(super) fn remarks(self, view: View, chance: &mut Chance) -> Vec<(Remark, f32)> {
        match self {
            Self::Habit(index) => vec![(HABITS[index].remark(view), 1.0)],
            Self::BestReply => vec![(best_reply::remark(view, chance), 1.0)],
            Self::OneLie => one_lie::HONEST.remarks(view, chance),
        }
    }

    pub(super) fn odds(self, view: View, decision: Decision, chance: &mut Chance) -> Row {
        match (self, decision) {
            (Self::Habit(index), Decision::Pick) => HABITS[index].odds(view),
            (Self::Habit(_), _) => Baseline::Greedy.odds(view, decision),
            (Self::BestReply, Decision::Pick) => best_reply::odds(view, chance),
            (Self::OneLie, Decision::Pick) => one_lie::odds(view, chance),
            _ => Bot::EXPERT.odds(view, decision, chance),
        }
    }
}
