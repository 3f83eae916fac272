//! Ways of playing that earn a hat. They are read from the records, so old games count.

use super::deeds::Deeds;
use crate::rules::{Hat, Treat};

/// Something to do in one game, and the hat that it earns.
pub struct Achievement {
    pub hat: Hat,
    pub name: &'static str,
    pub task: &'static str,
    is_earned: fn(&Deeds) -> bool,
}

pub const ACHIEVEMENTS: [Achievement; 12] = [
    Achievement {
        hat: Hat::DaisyChain,
        name: "True to your word",
        task: "Win with five promises or more, all kept.",
        is_earned: |it| it.has_won && it.promises.kept >= 5 && it.lies() == 0,
    },
    Achievement {
        hat: Hat::Topper,
        name: "Silver tongue",
        task: "Win after breaking three promises.",
        is_earned: |it| it.has_won && it.lies() >= 3,
    },
    Achievement {
        hat: Hat::Bowler,
        name: "Deal maker",
        task: "Make deals on five branches of one game.",
        is_earned: |it| it.deals >= 5,
    },
    Achievement {
        hat: Hat::Laurel,
        name: "Never a stumble",
        task: "Climb seven branches with no Oops.",
        is_earned: |it| it.branches >= 7 && it.oops() == 0,
    },
    Achievement {
        hat: Hat::Colander,
        name: "Falling upwards",
        task: "Win with four Oops or more.",
        is_earned: |it| it.has_won && it.oops() >= 4,
    },
    Achievement {
        hat: Hat::Chef,
        name: "Jam maker",
        task: "Gather twelve berries in one game.",
        is_earned: |it| it.stash.count(Treat::BERRIES) >= 12,
    },
    Achievement {
        hat: Hat::AcornCap,
        name: "Nut hoarder",
        task: "Gather forty nuts in one game.",
        is_earned: |it| it.stash.count(Treat::NUTS) >= 40,
    },
    Achievement {
        hat: Hat::Beanie,
        name: "The quiet one",
        task: "With table talk on, win without a single promise.",
        is_earned: |it| it.has_won && it.has_talk && it.promises.made == 0,
    },
    Achievement {
        hat: Hat::Aviator,
        name: "From the bottom",
        task: "Win after standing last at halfway.",
        is_earned: |it| it.has_won && it.was_last_at_halfway,
    },
    Achievement {
        hat: Hat::Crown,
        name: "Giant killer",
        task: "Win at a table of expert bots.",
        is_earned: |it| it.has_won && it.are_rivals_experts,
    },
    Achievement {
        hat: Hat::Pirate,
        name: "Light paws",
        task: "Steal three times in one game.",
        is_earned: |it| it.thefts >= 3,
    },
    Achievement {
        hat: Hat::Party,
        name: "A bit of everything",
        task: "Win, and score with every kind of treat.",
        is_earned: |it| it.has_won && it.has_scored_all,
    },
];

pub fn earned(deeds: &Deeds) -> impl Iterator<Item = &'static Achievement> {
    ACHIEVEMENTS.iter().filter(|achievement| (achievement.is_earned)(deeds))
}
