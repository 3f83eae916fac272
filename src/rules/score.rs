//! The five scores at the end of a game.

use serde::Serialize;

use super::{BerrySet, MAX_SEATS, Rules, Seat, Stash, Treat};

/// One of the five things that score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Oops,
    Flowers,
    Berries,
    Nuts,
    Bugs,
}

impl Category {
    /// In the order that they are scored.
    pub const ALL: [Self; 5] = [Self::Oops, Self::Flowers, Self::Berries, Self::Nuts, Self::Bugs];

    pub fn name(self) -> &'static str {
        match self {
            Self::Oops => "Oops",
            Self::Flowers => "Flowers",
            Self::Berries => "Berries",
            Self::Nuts => "Nuts",
            Self::Bugs => "Bugs",
        }
    }

    /// How many of the thing that is scored a stash holds.
    pub fn count(self, stash: &Stash) -> u32 {
        match self {
            Self::Oops => stash.oops,
            Self::Flowers => stash.count(Treat::Flowers),
            Self::Berries => stash.count(Treat::Berries),
            Self::Nuts => stash.count(Treat::Nuts),
            Self::Bugs => stash.count(Treat::Bugs),
        }
    }

    /// Every seat's count. A seat that is not at the table has none, which takes no place.
    pub fn counts(self, stashes: &[Stash]) -> [u32; MAX_SEATS] {
        std::array::from_fn(|seat| stashes.get(seat).map_or(0, |stash| self.count(stash)))
    }
}

impl From<Treat> for Category {
    fn from(treat: Treat) -> Self {
        match treat {
            Treat::Nuts => Self::Nuts,
            Treat::Berries => Self::Berries,
            Treat::Bugs => Self::Bugs,
            Treat::Flowers => Self::Flowers,
        }
    }
}

/// One seat's points, by category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    points: [u32; Category::ALL.len()],
    /// How many of the bugs came up as ladybugs.
    pub ladybugs: u32,
}

impl Score {
    pub fn points(&self, category: Category) -> u32 {
        self.points[category as usize]
    }

    pub fn total(&self) -> u32 {
        self.points.iter().sum()
    }
}

pub fn score_table(rules: &Rules, stashes: &[Stash], ladybugs: &[u32]) -> Vec<Score> {
    let oops = Category::Oops.counts(stashes);
    let flowers = Category::Flowers.counts(stashes);
    let score = |(stash, &ladybugs): (&Stash, &u32)| {
        let points = Category::ALL.map(|category| {
            let count = category.count(stash);
            let prize = |prizes, track| track_prize(prizes, rules.ties_skip_places, track, count);
            match category {
                Category::Oops => prize(&rules.oops_prizes, &oops),
                Category::Flowers => prize(&rules.flower_prizes, &flowers),
                Category::Berries => berry_points(&rules.berry_sets, count),
                Category::Nuts => count * rules.nut,
                Category::Bugs => rules.bug_points(ladybugs, count - ladybugs),
            }
        });
        Score { points, ladybugs }
    };
    stashes.iter().zip(ladybugs).map(score).collect()
}

/// The scores if the game ended now, with each bug at the mean of its two faces.
pub fn standings(rules: &Rules, stashes: &[Stash]) -> Vec<Score> {
    let mut scores = score_table(rules, stashes, &vec![0; stashes.len()]);
    for (score, stash) in scores.iter_mut().zip(stashes) {
        score.points[Category::Bugs as usize] =
            stash.count(Treat::Bugs) * (rules.ladybug + rules.dark_bug) / 2;
    }
    scores
}

/// The prize for standing at `count` on a track where the markers stand at `track`.
pub fn track_prize(prizes: &[u32], ties_skip_places: bool, track: &[u32], count: u32) -> u32 {
    if count == 0 {
        return 0;
    }
    let takes_a_place = |index: usize| ties_skip_places || !track[..index].contains(&track[index]);
    let place =
        (0..track.len()).filter(|&index| track[index] > count && takes_a_place(index)).count();
    prizes.get(place).copied().unwrap_or(0)
}

pub fn berry_points(sets: &[BerrySet], berries: u32) -> u32 {
    let Some(largest) = sets.last() else { return 0 };
    let spare = berries % largest.berries;
    let last_set = sets.iter().rev().find(|set| set.berries <= spare);
    berries / largest.berries * largest.points + last_set.map_or(0, |set| set.points)
}

/// Every seat with the highest total: a tie is a shared win.
pub fn winners(scores: &[Score]) -> Vec<Seat> {
    let best = scores.iter().map(Score::total).max();
    Seat::first(scores.len()).filter(|seat| Some(scores[seat.index()].total()) == best).collect()
}
