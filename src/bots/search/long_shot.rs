//! For a last branch on which no likely play wins: the picks that still could, if rivals set
//! unlikely dice and shared badly.

use super::analysis::{Analysis, Stashes};
use super::lookahead::{Revealed, RollOff};
use super::payoffs::portions;
use crate::bots::odds::{Row, ZEROS};
use crate::rules::{MAX_SEATS, Spot, Treat};

/// At six seats there are too many sets of dice, so it takes every fifth.
const STRIDE_AT_SIX: usize = 5;
/// How many ways of sharing it tries for one pick.
const MOST_SPLITS: u32 = 4000;

/// For each pick, in proportion to the number of ways in which it wins.
pub fn chances(analysis: &Analysis) -> Row {
    let view = analysis.view;
    let seats = view.seat_count();
    let mut chances = ZEROS;
    let profiles = seats.pow(seats as u32 - 1);
    for spot in view.spots() {
        let mut effort = MOST_SPLITS;
        for profile in (0..profiles).step_by(if seats == MAX_SEATS { STRIDE_AT_SIX } else { 1 }) {
            let mut picks = [spot; MAX_SEATS];
            for (digit, rival) in view.rivals().enumerate() {
                picks[rival.index()] = Spot((profile / seats.pow(digit as u32) % seats) as u8);
            }
            let revealed = Revealed::by(analysis, &picks);
            let chance = at_best(analysis, revealed.stashes, revealed.roll_offs(), &mut effort);
            chances[spot.index()] += chance / profiles as f32;
        }
    }
    chances
}

/// The chance to win after the luckiest way of sharing at each of these locations.
fn at_best(analysis: &Analysis, stashes: Stashes, roll_offs: &[RollOff], effort: &mut u32) -> f32 {
    let view = analysis.view;
    let ceiling = ceiling(analysis, stashes, roll_offs);
    let Some((&(spot, pair), rest)) = roll_offs.split_first().filter(|_| ceiling > 0.0) else {
        return ceiling;
    };
    let portions = portions(view.location(spot));
    let mut best = 0.0;
    // Each bit gives a portion to one of the pair. Taking turns, the two get about as many.
    let is_fair = |split: &u32| (2 * split.count_ones() as usize).abs_diff(portions.len()) <= 1;
    for split in (0..1 << portions.len()).filter(is_fair) {
        let Some(left) = effort.checked_sub(1) else { break };
        *effort = left;
        let mut stashes = stashes;
        for (index, &portion) in portions.iter().enumerate() {
            let stash = &mut stashes[pair[(split >> index & 1) as usize].index()];
            *stash = stash.plus(portion);
        }
        best = at_best(analysis, stashes, rest, effort).max(best);
    }
    best
}

/// A chance to win that no way of sharing can beat. With nothing to share, it is the true one.
fn ceiling(analysis: &Analysis, mut stashes: Stashes, roll_offs: &[RollOff]) -> f32 {
    let view = analysis.view;
    let me = view.seat();
    let mut are_flowers_at_stake = false;
    for &(spot, pair) in roll_offs {
        let all = view.location(spot).total();
        are_flowers_at_stake |= all.count(Treat::Flowers) > 0;
        if pair.contains(&me) {
            stashes[me.index()] = stashes[me.index()].plus(all);
        }
    }
    let stashes = &stashes[..view.seat_count()];
    let mut scores = analysis.evaluator.scores(stashes);
    if are_flowers_at_stake {
        // A rival's flowers can take the leader's prize away.
        scores[me.index()] +=
            view.rules().flower_prizes.iter().max().map_or(0.0, |&prize| prize as f32);
    }
    analysis.evaluator.win_chance(me, stashes, &scores)
}
