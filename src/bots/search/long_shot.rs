//! For a last branch on which no likely play wins: the picks that still could, if rivals set
//! unlikely dice and shared badly.

use super::analysis::Analysis;
use super::lookahead::{Revealed, Share, after_share};
use super::sharing::{Stashes, pay, portions};
use crate::bots::odds::{Row, ZEROS};
use crate::rules::{Action, MAX_SEATS, Scoring, Slots, Spot, Treat};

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
            let chance = at_best(analysis, revealed.stashes, revealed.shares(), &mut effort);
            chances[spot.index()] += chance / profiles as f32;
        }
    }
    chances
}

/// The chance to win after the luckiest way of sharing at each of these locations.
fn at_best(analysis: &Analysis, stashes: Stashes, shares: &[Share], effort: &mut u32) -> f32 {
    let ceiling = ceiling(analysis, stashes, shares);
    let Some((&share, rest)) = shares.split_first().filter(|_| ceiling > 0.0) else {
        return ceiling;
    };
    let mut best = 0.0;
    for stashes in ways_to_share(analysis, share, stashes) {
        let Some(left) = effort.checked_sub(1) else { break };
        *effort = left;
        best = at_best(analysis, stashes, rest, effort).max(best);
    }
    best
}

/// Every way for a pair. More visitors have too many, so for them it is each one choosing first.
fn ways_to_share(analysis: &Analysis, (spot, visitors): Share, stashes: Stashes) -> Vec<Stashes> {
    if visitors.len() > 2 {
        let orders = std::iter::successors(Some(visitors), |order| Some(order.rotated()));
        let orders = orders.take(visitors.len());
        return orders.map(|order| after_share(analysis, (spot, order), stashes)).collect();
    }
    let location = analysis.view.location(spot);
    let portions = portions(location);
    // Each bit gives a portion to one of the pair. Taking turns, the two get about as many.
    let is_fair = |split: &u32| (2 * split.count_ones() as usize).abs_diff(portions.len()) <= 1;
    let after = |split: u32| {
        let mut stashes = stashes;
        for (index, &portion) in portions.iter().enumerate() {
            pay(location, portion, visitors[(split >> index & 1) as usize], &mut stashes);
        }
        stashes
    };
    (0..1 << portions.len()).filter(is_fair).map(after).collect()
}

/// A chance to win that no way of sharing can beat. With nothing to share, it is the true one.
fn ceiling(analysis: &Analysis, mut stashes: Stashes, shares: &[Share]) -> f32 {
    let view = analysis.view;
    let me = view.seat();
    let at_stake = || shares.iter().flat_map(|&(spot, _)| &view.location(spot).rewards);
    let is_hazard = |treat: Treat| view.rules()[treat].scoring.is_hazard();
    if at_stake().any(|reward| reward.action != Action::Gain || is_hazard(reward.treat)) {
        // Taking everything is then not the best that can happen.
        return 1.0;
    }
    for &(spot, _) in shares.iter().filter(|(_, visitors)| visitors.contains(&me)) {
        let location = view.location(spot);
        pay(location, Slots::all(location.rewards.len()), me, &mut stashes);
    }
    let stashes = &stashes[..view.seat_count()];
    let mut scores = analysis.evaluator.scores(stashes);
    for treat in view.rules().all_treats().filter(|&treat| at_stake().any(|it| it.treat == treat)) {
        // A rival's steps on a track can take the leader's prize away.
        if let Scoring::Most(prizes) = &view.rules()[treat].scoring {
            let (least, most) = prizes.iter().fold((0, 0), |(a, b), &it| (it.min(a), it.max(b)));
            scores[me.index()] += (most - least) as f32;
        }
    }
    analysis.evaluator.win_chance(me, stashes, &scores)
}
