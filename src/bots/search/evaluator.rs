//! From the stashes and what is still to come, to final scores and the chance to win. With nothing
//! to come, the scores are the rules' own, and only the bugs' flips are estimated.

use super::supply::{Estimate, Rates, Supply};
use crate::bots::odds::{Row, ZEROS, add_scaled, row};
use crate::rules::{
    Faces, MAX_SEATS, Rules, Scoring, Seat, Stash, Treat, set_points, track, track_prize,
};

/// A logistic curve is closest to a normal one when its scale is the deviation over this.
const NORMAL_TO_LOGISTIC: f32 = 1.7;
/// The lead scale when nothing is uncertain: a lead of one point wins, and a tie is shared.
const LEAST_SCALE: f32 = 0.02;

/// The bots' evaluation function: it turns stashes into expected scores and chances to win.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub rules: &'a Rules,
    /// The rules' flipped treat, which is asked for too often to look up each time.
    pub bugs: (Treat, Faces),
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
        for treat in self.tracks() {
            add_scaled(&mut scores, &self.prizes(treat, stashes.len(), track(treat, stashes)), 1.0);
        }
        scores
    }

    /// The treats that are scored on a track.
    pub fn tracks(&self) -> impl Iterator<Item = Treat> {
        self.rules.all_treats().rev().filter(|&treat| self.rules[treat].scoring.is_on_track())
    }

    pub fn win_chance(&self, seat: Seat, stashes: &[Stash], scores: &Row) -> f32 {
        if self.is_out_of_reach(seat, stashes, scores) {
            return 0.0;
        }
        1.0 / (1.0 + self.threats(seat, stashes, scores).iter().sum::<f32>())
    }

    /// With nothing to come, whether the luckiest flips would still leave a seat behind.
    fn is_out_of_reach(&self, seat: Seat, stashes: &[Stash], scores: &Row) -> bool {
        let luck = |seat: usize| stashes[seat].count(self.bugs.0) as f32 * self.flip_deviation();
        let best = scores[seat.index()] + luck(seat.index());
        self.to_come.point_variance == 0.0
            && (0..stashes.len()).any(|rival| scores[rival] - luck(rival) > best + 0.25)
    }

    /// How far a bug's points fall from their mean.
    fn flip_deviation(&self) -> f32 {
        let (_, faces) = self.bugs;
        faces.ladybug.abs_diff(faces.dark) as f32 / 2.0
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
        let bugs = pair[0].count(self.bugs.0) + pair[1].count(self.bugs.0);
        self.lead_scale_with(bugs as f32)
    }

    /// The same between two seats with the table's mean number of bugs.
    pub fn table_lead_scale(&self, stashes: &[Stash]) -> f32 {
        let bugs: u32 = stashes.iter().map(|stash| stash.count(self.bugs.0)).sum();
        self.lead_scale_with(2.0 * bugs as f32 / stashes.len() as f32)
    }

    fn lead_scale_with(&self, bugs: f32) -> f32 {
        let variance = 2.0 * self.to_come.point_variance
            + bugs * self.flip_deviation() * self.flip_deviation();
        (variance.sqrt() / NORMAL_TO_LOGISTIC).max(LEAST_SCALE)
    }

    /// The points that do not depend on rivals. Treats that fall short of a set count for as long
    /// as more may come.
    pub fn own_points(&self, stash: Stash) -> f32 {
        let at_rate = |treat| self.rates.of(treat) * stash.count(treat) as f32;
        let treats = || self.rules.all_treats().zip(&self.rules.treats);
        let mut points = 0.0;
        for (treat, rules) in treats() {
            if let Scoring::Each(_) | Scoring::Flipped(_) = rules.scoring {
                points += at_rate(treat);
            }
        }
        for (treat, rules) in treats() {
            if let Scoring::Sets(sets) = &rules.scoring {
                let more = self.to_come.of(treat).any;
                points += more * at_rate(treat);
                points += (1.0 - more) * set_points(sets, stash.count(treat)) as f32;
            }
        }
        points
    }

    /// What each seat can expect from a treat's track.
    pub fn prizes(&self, treat: Treat, seats: usize, counts: [u32; MAX_SEATS]) -> Row {
        let rules = self.rules;
        let Scoring::Most(prizes) = &rules[treat].scoring else { return ZEROS };
        let estimate = self.to_come.of(treat);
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
fn mean_prizes(prizes: &[i32], seats: usize, counts: Row, estimate: Estimate) -> Row {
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
