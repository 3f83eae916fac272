//! How well a bot plays. The three levels share one method, and differ in effort and in care.

use serde::{Deserialize, Serialize};

use super::search::pick_types::Habit;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

/// A level's settings. Effort is counted, never timed, so a seed gives one game on any machine.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Steps towards the round's equilibrium, for its pick and for each remark that it weighs.
    pub steps: u32,
    pub talk_steps: u32,
    /// How many invitees it weighs for each location.
    pub invitees: usize,
    /// About how many sets of rivals' dice it plays out on the last branch. With none, it goes by its edges alone.
    pub profiles: u32,
    /// How much worse an option may be and still get a third of the best one's odds, as a share of
    /// a usual location's worth.
    pub temperature: f32,
    pub talk_temperature: f32,
    /// With no talk to go by, it makes this share of its picks by a habit, without thinking.
    pub habit: Habit,
    pub habit_share: f32,
    /// The chance that it misses what a rival has said.
    pub inattention: f32,
    /// How much it learns from a rival's past picks, from 0 to 1.
    pub learning_rate: f32,
    /// The least that breaking its word costs it, as a share of a usual location's worth.
    pub least_promise_cost: f32,
    /// Its dislike of a co-op where it has no reason to expect a partner, in the same terms.
    pub lonely_coop_cost: f32,
    /// Multiplies a character's shyness, which is slight enough for high temperatures to hide.
    pub shyness_scale: f32,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }

    pub(super) fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill {
                steps: 0,
                talk_steps: 0,
                invitees: 2,
                profiles: 0,
                temperature: 0.4,
                talk_temperature: 0.55,
                habit: Habit::RichestDouble,
                habit_share: 0.5,
                inattention: 0.4,
                learning_rate: 0.3,
                least_promise_cost: 0.8,
                lonely_coop_cost: 4.0,
                shyness_scale: 4.0,
            },
            Self::Normal => Skill {
                steps: 6,
                talk_steps: 1,
                invitees: 2,
                profiles: 0,
                temperature: 0.25,
                talk_temperature: 0.08,
                habit: Habit::Tempted,
                habit_share: 0.4,
                inattention: 0.0,
                learning_rate: 1.0,
                least_promise_cost: 0.3,
                lonely_coop_cost: 0.0,
                shyness_scale: 1.0,
            },
            Self::Expert => Skill {
                steps: 30,
                talk_steps: 4,
                invitees: 5,
                profiles: 300,
                temperature: 0.05,
                talk_temperature: 0.04,
                habit: Habit::Careless,
                habit_share: 0.0,
                inattention: 0.0,
                learning_rate: 1.0,
                least_promise_cost: 0.0,
                lonely_coop_cost: 0.0,
                shyness_scale: 1.0,
            },
        }
    }
}
