//! The search one round deep: rivals' dice are played out by the rules, and each result is judged
//! by the chance to win. This sees what edges miss, such as that only a long shot can still win.

use super::analysis::Analysis;
use super::sharing::{Stashes, all_stashes, give_oops, pay};
use crate::bots::odds::{Row, ZEROS, best};
use crate::rules::{MAX_SEATS, Meeting, Seat, SeatOrder, Side, Spot};

/// The spot that each seat goes to.
pub type Picks = [Spot; MAX_SEATS];
/// A spot, and the seats that share it once chance has said who chooses first.
pub type Share = (Spot, SeatOrder);

/// The share of an option's value that stays with its edge, so that a bot which is sure to win or
/// to lose still gathers treats.
const EDGE_SHARE: f32 = 0.1;

/// The bot's chance to win after each pick of its own, given each rival's odds of each spot.
pub fn win_chances(analysis: &Analysis, picks: &[Row; MAX_SEATS]) -> Row {
    let view = analysis.view;
    let mut chances = ZEROS;
    let least = 1.0 / analysis.skill.profiles as f32;
    let mut sampler = Sampler { analysis, picks, least, owed: [0.5; MAX_SEATS] };
    let mut total = 0.0;
    sampler.visit(0, [Spot(0); MAX_SEATS], 1.0, &mut |mut picks, weight| {
        total += weight;
        for spot in view.spots() {
            picks[view.seat().index()] = spot;
            let revealed = Revealed::by(analysis, &picks);
            chances[spot.index()] +=
                weight * after_shares(analysis, view.seat(), revealed.stashes, revealed.shares());
        }
    });
    chances.map(|chance| chance / total)
}

/// Puts the options' chances to win on the scale of their `edges`, with 0 for the likeliest.
pub fn in_points(analysis: &Analysis, chances: &[f32], edges: &mut [f32]) {
    let top = best(chances);
    let slope = chances[top] * (1.0 - chances[top]).max(1e-3);
    let is_decided = chances[top] == 0.0 || chances.iter().all(|&chance| chance > 0.9999);
    let top_edge = edges[top];
    for (edge, chance) in edges.iter_mut().zip(chances) {
        *edge -= top_edge;
        if !is_decided {
            *edge = EDGE_SHARE * *edge
                + (1.0 - EDGE_SHARE) * analysis.lead_scale * (chance - chances[top]) / slope;
        }
    }
}

/// Lists every likely set of rivals' dice, and an evenly spread sample of the unlikely ones.
struct Sampler<'a> {
    analysis: &'a Analysis<'a>,
    picks: &'a [Row; MAX_SEATS],
    /// Sets less likely than this are pooled, and one of them stands for each such weight.
    least: f32,
    /// By seat, the pooled weight so far, in units of `least`.
    owed: Row,
}

impl Sampler<'_> {
    fn visit(
        &mut self,
        seat: usize,
        mut picks: Picks,
        weight: f32,
        leaf: &mut impl FnMut(Picks, f32),
    ) {
        let view = self.analysis.view;
        if seat == view.seat_count() {
            leaf(picks, weight);
            return;
        }
        if seat == view.seat().index() {
            self.visit(seat + 1, picks, weight, leaf);
            return;
        }
        for spot in view.spots() {
            let weight = weight * self.picks[seat][spot.index()];
            if weight < self.least {
                self.owed[seat] += weight / self.least;
                if self.owed[seat] < 1.0 {
                    continue;
                }
                self.owed[seat] -= 1.0;
            }
            picks[seat] = spot;
            self.visit(seat + 1, picks, weight.max(self.least), leaf);
        }
    }
}

/// A round after the reveal, with all that needs no chance paid.
pub struct Revealed {
    pub stashes: Stashes,
    shares: [Share; MAX_SEATS / 2],
    count: usize,
}

impl Revealed {
    pub fn shares(&self) -> &[Share] {
        &self.shares[..self.count]
    }

    pub fn by(analysis: &Analysis, picks: &Picks) -> Self {
        let view = analysis.view;
        let mut stashes = all_stashes(view);
        let mut shares = [(Spot(0), SeatOrder::from_iter([])); MAX_SEATS / 2];
        let mut count = 0;
        for spot in view.spots() {
            let visitors =
                SeatOrder::from_iter(view.seats().filter(|it| picks[it.index()] == spot));
            let location = view.location(spot);
            match Meeting::at(location, visitors) {
                Meeting::Nobody => {}
                Meeting::EachTakesAll | Meeting::EvenSides(_) => {
                    for &seat in visitors.iter() {
                        pay(location, location.side_slots(Side(0)), seat, &mut stashes);
                    }
                }
                Meeting::Oops(_) => {
                    visitors.iter().for_each(|&seat| give_oops(view, seat, &mut stashes));
                }
                Meeting::RollOff(_) | Meeting::Draw => {
                    shares[count] = (spot, visitors);
                    count += 1;
                }
            }
        }
        Self { stashes, shares, count }
    }
}

/// The stashes once a location is shared as expected, with its visitors choosing in this order.
pub fn after_share(analysis: &Analysis, (spot, order): Share, mut stashes: Stashes) -> Stashes {
    for (&seat, slots) in order.iter().zip(analysis.payoffs.at(spot).sharing.shares(order)) {
        pay(analysis.view.location(spot), slots, seat, &mut stashes);
    }
    stashes
}

/// A seat's chance to win, over who chooses first in each of these shares.
pub fn after_shares(analysis: &Analysis, seat: Seat, stashes: Stashes, shares: &[Share]) -> f32 {
    let Some((&(spot, mut order), rest)) = shares.split_first() else {
        let stashes = &stashes[..analysis.view.seat_count()];
        return analysis.evaluator.win_chance(seat, stashes, &analysis.evaluator.scores(stashes));
    };
    let mut sum = 0.0;
    for _ in 0..order.len() {
        sum += after_shares(analysis, seat, after_share(analysis, (spot, order), stashes), rest);
        order = order.rotated();
    }
    sum / order.len() as f32
}
