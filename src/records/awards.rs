//! The few awards that the results hand out. Each is true of its game.

use super::deeds::Deeds;
use crate::rules::Seat;

const MOST_AWARDS: usize = 3;

/// An award, and who won it.
#[derive(Debug, PartialEq)]
pub struct Award {
    pub title: &'static str,
    /// One seat, or two that are level.
    pub seats: Vec<Seat>,
    /// What they did, to follow their names.
    pub reason: String,
    pub is_flattering: bool,
}

/// An award goes to whoever has the highest `count`, if that is at least `least`.
pub(super) struct Contest {
    pub title: &'static str,
    is_flattering: bool,
    least: i32,
    count: fn(&Deeds) -> i32,
    reason: fn(i32) -> String,
}

/// The best stories come first.
pub(super) const CONTESTS: [Contest; 9] = [
    Contest {
        title: "Biggest fibber",
        is_flattering: false,
        least: 2,
        count: |it| it.lies() as i32,
        reason: |count| format!("broke {count} promises"),
    },
    Contest {
        title: "Most stood up",
        is_flattering: false,
        least: 2,
        count: |it| it.lonely_waits as i32,
        reason: |count| format!("waited in vain {count} times"),
    },
    Contest {
        title: "Master thief",
        is_flattering: false,
        least: 2,
        count: |it| it.thefts as i32,
        reason: |count| format!("stole {count} times"),
    },
    Contest {
        title: "Luckiest bugs",
        is_flattering: true,
        least: 3,
        count: |it| it.bug_luck,
        reason: |count| format!("had {count} more bright than dark"),
    },
    Contest {
        title: "Best company",
        is_flattering: true,
        least: 3,
        count: |it| it.deals as i32,
        reason: |count| format!("made {count} deals"),
    },
    Contest {
        title: "Most bumps",
        is_flattering: false,
        least: 3,
        count: |it| it.collisions as i32,
        reason: |count| format!("collided {count} times"),
    },
    Contest {
        title: "Most trusted",
        is_flattering: true,
        least: 4,
        count: |it| if it.lies() == 0 { it.promises.kept as i32 } else { 0 },
        reason: |count| format!("kept all {count} promises"),
    },
    Contest {
        title: "Surest feet",
        is_flattering: true,
        least: 2,
        count: |it| (it.branches - it.oops()) as i32,
        reason: |count| format!("had no Oops on {count} branches"),
    },
    Contest {
        title: "Fullest stash",
        is_flattering: true,
        least: 2,
        count: |it| it.treats as i32,
        reason: |count| format!("gathered {count} treats"),
    },
];

impl Contest {
    pub(super) fn judge(&self, table: &[Deeds]) -> Option<Award> {
        let most = table.iter().map(self.count).max().filter(|&most| most >= self.least)?;
        let has_most = |seat: &Seat| (self.count)(&table[seat.index()]) == most;
        let seats = Vec::from_iter(Seat::first(table.len()).filter(has_most));
        (seats.len() <= 2).then(|| Award {
            title: self.title,
            seats,
            reason: (self.reason)(most),
            is_flattering: self.is_flattering,
        })
    }
}

/// They are spread over as many seats as can be, and a shared one is the last resort.
pub fn awards(table: &[Deeds]) -> Vec<Award> {
    let mut won = Vec::from_iter(CONTESTS.iter().filter_map(|contest| contest.judge(table)));
    let mut given: Vec<Award> = Vec::new();
    while given.len() < MOST_AWARDS {
        let is_honoured = |seat: &Seat| given.iter().any(|award| award.seats.contains(seat));
        let rank = |award: &Award| (award.seats.len(), award.seats.iter().any(is_honoured));
        let Some(next) = (0..won.len()).min_by_key(|&index| rank(&won[index])) else { break };
        given.push(won.remove(next));
    }
    given
}
