//! From the stashes and what is still to come, to final scores and the chance to win. With nothing
//! to come, the scores are the rules' own, and only the bugs' flips are estimated.

use super::supply::{Estimate, Rates, Supply};
use crate::bots::odds::{Row, ZEROS, add_scaled, row};
use crate::rules::{Category, MAX_SEATS, Rules, Seat, Stash, Treat, berry_points, track_prize};

/// A logistic curve is closest to a normal one when its scale is the deviation over this.
const NORMAL_TO_LOGISTIC: f32 = 1.7;
/// The lead scale when nothing is uncertain: a lead of one point wins, and a tie is shared.
const LEAST_SCALE: f32 = 0.02;

/// The bots' evaluation function: it turns stashes into expected scores and chances to win.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub rules: &'a Rules,
    pub rates: Rates,
    pub to_come: Supply,
    /// What each seat is expected to gain on the others in the rounds to come.
    pub future_gains: Row,
}

impl Evaluator<'_> {
    /// Each seat's final score, less the future gains that all expect alike.
    pub fn scores(&self, stashes: &[Stash]) -> Row {
        let mut scores =
            row(stashes.len(), |seat| self.own_points(stashes[seat]) + self.future_gains[seat]);
        for track in [Category::Oops, Category::Flowers] {
            add_scaled(&mut scores, &self.prizes(track, stashes.len(), track.counts(stashes)), 1.0);
        }
        scores
    }

    pub fn win_chance(&self, seat: Seat, stashes: &[Stash], scores: &Row) -> f32 {
        if self.is_out_of_reach(seat, stashes, scores) {
            return 0.0;
        }
        1.0 / (1.0 + self.threats(seat, stashes, scores).iter().sum::<f32>())
    }

    /// With nothing to come, whether the luckiest flips would still leave a seat behind.
    fn is_out_of_reach(&self, seat: Seat, stashes: &[Stash], scores: &Row) -> bool {
        let luck = |seat: usize| stashes[seat].count(Treat::Bugs) as f32 * self.flip_deviation();
        let best = scores[seat.index()] + luck(seat.index());
        self.to_come.point_variance == 0.0
            && (0..stashes.len()).any(|rival| scores[rival] - luck(rival) > best + 0.25)
    }

    /// How far a bug's points fall from their mean.
    fn flip_deviation(&self) -> f32 {
        self.rules.ladybug.abs_diff(self.rules.dark_bug) as f32 / 2.0
    }

    /// The odds on each rival's ending above `seat`.
    pub fn threats(&self, seat: Seat, stashes: &[Stash], scores: &Row) -> Row {
        let own = seat.index();
        row(stashes.len(), |rival| {
            let lead =
                (scores[rival] - scores[own]) / self.lead_scale([stashes[own], stashes[rival]]);
            if rival == own { 0.0 } else { libm::expf(lead.min(50.0)) }
        })
    }

    /// How many points of lead between two seats change the odds by a factor of e.
    pub fn lead_scale(&self, pair: [Stash; 2]) -> f32 {
        let bugs = pair[0].count(Treat::Bugs) + pair[1].count(Treat::Bugs);
        self.lead_scale_with(bugs as f32)
    }

    /// The same between two seats with the table's mean number of bugs.
    pub fn table_lead_scale(&self, stashes: &[Stash]) -> f32 {
        let bugs: u32 = stashes.iter().map(|stash| stash.count(Treat::Bugs)).sum();
        self.lead_scale_with(2.0 * bugs as f32 / stashes.len() as f32)
    }

    fn lead_scale_with(&self, bugs: f32) -> f32 {
        let variance = 2.0 * self.to_come.point_variance
            + bugs * self.flip_deviation() * self.flip_deviation();
        (variance.sqrt() / NORMAL_TO_LOGISTIC).max(LEAST_SCALE)
    }

    /// The points that do not depend on rivals. Spare berries count for as long as more may come.
    pub fn own_points(&self, stash: Stash) -> f32 {
        let at_rate = |treat| self.rates.of(treat) * stash.count(treat) as f32;
        let in_sets = berry_points(&self.rules.berry_sets, stash.count(Treat::Berries)) as f32;
        let more = self.to_come.of(Category::Berries).any;
        at_rate(Treat::Nuts)
            + at_rate(Treat::Bugs)
            + more * at_rate(Treat::Berries)
            + (1.0 - more) * in_sets
    }

    /// What `gain` adds to the [`Self::own_points`] of a seat that has `held`.
    pub fn own_gain(&self, held: Stash, gain: Stash) -> f32 {
        self.own_points(held.plus(gain)) - self.own_points(held)
    }

    /// What each seat can expect from the Oops or the flower track.
    pub fn prizes(&self, track: Category, seats: usize, counts: [u32; MAX_SEATS]) -> Row {
        let rules = self.rules;
        let prizes =
            if track == Category::Oops { &rules.oops_prizes } else { &rules.flower_prizes };
        let estimate = self.to_come.of(track);
        if estimate.variance < 1e-3 {
            return row(seats, |seat| {
                track_prize(prizes, rules.ties_skip_places, &counts, counts[seat]) as f32
            });
        }
        let expected = mean_prizes(prizes, seats, counts.map(|count| count as f32), estimate);
        row(seats, |seat| expected[seat] * if counts[seat] == 0 { estimate.any } else { 1.0 })
    }
}

/// The mean prize over three sizes of a seat's own gain. For each, the number of rivals who end
/// above it is built up one rival at a time. All seats are worked out side by side.
fn mean_prizes(prizes: &[u32], seats: usize, counts: Row, estimate: Estimate) -> Row {
    let deviation = estimate.variance.sqrt();
    // A smoothstep of this width has the estimate's variance.
    let slope = 1.0 / (20f32.sqrt() * deviation);
    let mut expected = ZEROS;
    for own_luck in [-1.22, 0.0, 1.22] {
        let mut in_place = [ZEROS; MAX_SEATS];
        in_place[0] = [1.0; MAX_SEATS];
        for rival in 0..seats {
            let mut is_above = counts.map(|own| {
                // A rival must be a whole step ahead, since a tie shares the prize.
                let t = (0.5 + slope * (counts[rival] - own - own_luck * deviation - 0.5))
                    .clamp(0.0, 1.0);
                t * t * (3.0 - 2.0 * t)
            });
            is_above[rival] = 0.0;
            let mut pushed_down = ZEROS;
            for place in in_place.iter_mut().take(prizes.len()) {
                for seat in 0..MAX_SEATS {
                    let leaves = place[seat] * is_above[seat];
                    place[seat] += pushed_down[seat] - leaves;
                    pushed_down[seat] = leaves;
                }
            }
        }
        for (place, &prize) in in_place.iter().zip(prizes) {
            add_scaled(&mut expected, place, prize as f32 / 3.0);
        }
    }
    expected
}
