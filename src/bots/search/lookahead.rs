//! The search one round deep: rivals' dice are played out by the rules, and each result is judged
//! by the chance to win. This sees what edges miss, such as that only a long shot can still win.

use super::analysis::{Analysis, Stashes};
use crate::bots::odds::{Row, ZEROS, best};
use crate::rules::{MAX_SEATS, Meeting, Seat, Side, Spot, Stash};

/// The spot that each seat goes to.
pub type Picks = [Spot; MAX_SEATS];
/// A spot, and the two seats that must roll to share it.
pub type RollOff = (Spot, [Seat; 2]);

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
            chances[spot.index()] += weight
                * after_roll_offs(analysis, view.seat(), revealed.stashes, revealed.roll_offs());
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

/// A round after the reveal, with all that needs no roll paid.
pub struct Revealed {
    pub stashes: Stashes,
    roll_offs: [RollOff; MAX_SEATS / 2],
    count: usize,
}

impl Revealed {
    pub fn roll_offs(&self) -> &[RollOff] {
        &self.roll_offs[..self.count]
    }

    pub fn by(analysis: &Analysis, picks: &Picks) -> Self {
        let view = analysis.view;
        let mut stashes = analysis.stashes();
        let mut roll_offs = [(Spot(0), [Seat(0); 2]); MAX_SEATS / 2];
        let mut count = 0;
        for spot in view.spots() {
            let visitors = view.seats().filter(|seat| picks[seat.index()] == spot);
            let location = view.location(spot);
            let gain = match Meeting::at(location, visitors.clone()) {
                Meeting::Nobody => continue,
                Meeting::TakesAll(_) | Meeting::EvenSides(_) => location.side_total(Side(0)),
                Meeting::Oops(_) => Stash::ONE_OOPS,
                Meeting::RollOff(pair) => {
                    roll_offs[count] = (spot, pair);
                    count += 1;
                    continue;
                }
            };
            visitors.for_each(|seat| stashes[seat.index()] = stashes[seat.index()].plus(gain));
        }
        Self { stashes, roll_offs, count }
    }
}

/// A seat's chance to win, over both results of each of these roll-offs.
pub fn after_roll_offs(
    analysis: &Analysis,
    seat: Seat,
    stashes: Stashes,
    roll_offs: &[RollOff],
) -> f32 {
    let Some((&(spot, [a, b]), rest)) = roll_offs.split_first() else {
        let stashes = &stashes[..analysis.view.seat_count()];
        return analysis.evaluator.win_chance(seat, stashes, &analysis.evaluator.scores(stashes));
    };
    let chance = |[winner, loser]: [usize; 2]| {
        let split = analysis.payoffs.at(spot).splits[winner][loser];
        let mut stashes = stashes;
        stashes[winner] = stashes[winner].plus(split[0]);
        stashes[loser] = stashes[loser].plus(split[1]);
        after_roll_offs(analysis, seat, stashes, rest)
    };
    (chance([a.index(), b.index()]) + chance([b.index(), a.index()])) / 2.0
}
