//! The scores at the end of a game.

use serde::Serialize;

use super::{MAX_SEATS, MAX_TREATS, Rules, Scoring, Seat, Set, Stash, Treat};

/// One seat's points, by treat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    points: [i32; MAX_TREATS],
    /// How many of the bugs came up as ladybugs.
    pub ladybugs: u32,
}

impl Score {
    pub fn points(&self, treat: Treat) -> i32 {
        self.points[treat.index()]
    }

    pub fn total(&self) -> i32 {
        self.points.iter().sum()
    }
}

/// Every seat's count of a treat. A seat that is not at the table has none, which takes no place.
#[inline]
pub fn track(treat: Treat, stashes: &[Stash]) -> [u32; MAX_SEATS] {
    std::array::from_fn(|seat| stashes.get(seat).map_or(0, |stash| stash.count(treat)))
}

pub fn score_table(rules: &Rules, stashes: &[Stash], ladybugs: &[u32]) -> Vec<Score> {
    let unscored = |&ladybugs: &u32| Score { points: [0; MAX_TREATS], ladybugs };
    let mut scores = Vec::from_iter(ladybugs.iter().take(stashes.len()).map(unscored));
    for treat in rules.all_treats() {
        let counts = track(treat, stashes);
        for (score, count) in scores.iter_mut().zip(counts) {
            score.points[treat.index()] = match &rules[treat].scoring {
                Scoring::Each(points) => count as i32 * points,
                Scoring::Sets(sets) => set_points(sets, count),
                Scoring::Most(prizes) => {
                    track_prize(prizes, rules.ties_skip_places, &counts, count)
                }
                Scoring::Flipped(faces) => faces.points(score.ladybugs, count - score.ladybugs),
            };
        }
    }
    scores
}

/// The scores if the game ended now, with each bug at the mean of its two faces.
pub fn standings(rules: &Rules, stashes: &[Stash]) -> Vec<Score> {
    let mut scores = score_table(rules, stashes, &[0; MAX_SEATS]);
    let (bugs, faces) = rules.flipped();
    for (score, stash) in scores.iter_mut().zip(stashes) {
        let count = stash.count(bugs);
        score.points[bugs.index()] = faces.points(count, count) / 2;
    }
    scores
}

/// The prize for standing at `count` on a track where the markers stand at `track`.
pub fn track_prize(prizes: &[i32], ties_skip_places: bool, track: &[u32], count: u32) -> i32 {
    if count == 0 {
        return 0;
    }
    let takes_a_place = |index: usize| ties_skip_places || !track[..index].contains(&track[index]);
    let place =
        (0..track.len()).filter(|&index| track[index] > count && takes_a_place(index)).count();
    prizes.get(place).copied().unwrap_or(0)
}

pub fn set_points(sets: &[Set], count: u32) -> i32 {
    let Some(largest) = sets.last() else { return 0 };
    let spare = count % largest.size;
    let last_set = sets.iter().rev().find(|set| set.size <= spare);
    (count / largest.size) as i32 * largest.points + last_set.map_or(0, |set| set.points)
}

/// The count at which the next set is complete.
pub fn next_set(sets: &[Set], count: u32) -> Option<u32> {
    let spare = count % sets.last()?.size;
    sets.iter().find(|set| set.size > spare).map(|set| count - spare + set.size)
}

/// Every seat with the highest total: a tie is a shared win.
pub fn winners(scores: &[Score]) -> Vec<Seat> {
    let best = scores.iter().map(Score::total).max();
    Seat::first(scores.len()).filter(|seat| Some(scores[seat.index()].total()) == best).collect()
}
