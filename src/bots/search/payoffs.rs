//! What each meeting on this branch would mean to each seat.
//!
//! A seat's *edge* is what a meeting adds to its chance to win, counted from an Oops for those
//! who meet. Edges add up across locations, which makes the round quick to solve. Each seat's are
//! scaled so that a usual location is worth 1 to it, whatever the deck and however the game stands.

use super::evaluator::Evaluator;
use crate::bots::odds::{Row, ZEROS, add_scaled, normalised, row};
use crate::rules::{
    Category, Location, MAX_SEATS, Meeting, Seat, Side, Slot, Slots, Spot, Stash, Treat, View,
};

/// The weight of a lead in points, beside the chance to win. With it, a bot that is sure to win
/// or to lose still gathers treats.
const POINTS_WEIGHT: f32 = 0.003;

/// The share of a usual location's worth that a seat gains in a round, over an Oops.
const USUAL_SHARE: f32 = 0.6;

type BySeat<T> = [T; MAX_SEATS];

/// What each possible meeting on this branch adds to each edge.
pub struct Payoffs {
    pub spots: Vec<SpotPayoffs>,
    pub rivalry: Rivalry,
    /// What an Oops adds to each seat's own score.
    pub oops_worth: Row,
    /// By seat, the change in its chance to win that makes an edge of 1.
    pub stakes: Row,
}

/// The weight of each rival in each seat's edge. A row adds up to 1.
#[derive(Clone, Copy)]
pub struct Rivalry(pub BySeat<Row>);

impl Rivalry {
    pub fn edge(&self, seat: usize, scores: &Row) -> f32 {
        scores[seat]
            - self.0[seat].iter().zip(scores).map(|(weight, score)| weight * score).sum::<f32>()
    }
}

/// The payoffs at one spot.
pub struct SpotPayoffs {
    /// Everyone's edge if that seat comes alone.
    pub alone: BySeat<Row>,
    /// Everyone's edge if just those two come.
    pub together: BySeat<BySeat<Row>>,
    /// By who wins the roll and who loses it: what each of them would get.
    pub splits: BySeat<BySeat<[Stash; 2]>>,
}

impl Payoffs {
    /// `settled` judges from the end of this round, and `open` from its start. A usual location
    /// is worth `unit` points.
    pub fn new(view: View, settled: Evaluator, open: Evaluator, unit: f32) -> Self {
        let stashes = view.stashes();
        let seats = view.seat_count();
        let scores = open.scores(stashes);
        let mut rivalry = Rivalry([ZEROS; MAX_SEATS]);
        for seat in view.seats() {
            let threats = open.threats(seat, stashes, &scores);
            rivalry.0[seat.index()] = normalised(row(seats, |rival| {
                if rival == seat.index() { 0.0 } else { threats[rival].max(1e-20) }
            }));
        }
        let prizes = |track: Category| open.prizes(track, seats, track.counts(stashes));
        let lead_scale = open.table_lead_scale(stashes);
        let top = scores[..seats].iter().copied().fold(f32::MIN, f32::max);
        let mut builder = PayoffBuilder {
            lead_scale,
            win_odds: row(seats, |seat| exp((scores[seat] - top) / lead_scale)),
            oops_factor: exp(-USUAL_SHARE * unit / lead_scale),
            stashes,
            settled,
            open,
            rivalry,
            oops: [ZEROS; MAX_SEATS],
            flower_prizes: prizes(Category::Flowers),
            known_flowers: Default::default(),
        };
        let oops_prizes = prizes(Category::Oops);
        for seat in 0..seats {
            builder.oops[seat] = builder.advance(Category::Oops, seat, 1, &oops_prizes);
        }
        let mut spots =
            Vec::from_iter(view.spots().map(|spot| builder.spot_payoffs(view.location(spot))));
        let stakes = stakes(&spots);
        for edges in spots.iter_mut().flat_map(SpotPayoffs::rows) {
            *edges = std::array::from_fn(|seat| edges[seat] / stakes[seat]);
        }
        Self { spots, rivalry, oops_worth: row(seats, |seat| builder.oops[seat][seat]), stakes }
    }

    pub fn at(&self, spot: Spot) -> &SpotPayoffs {
        &self.spots[spot.index()]
    }
}

impl SpotPayoffs {
    fn rows(&mut self) -> impl Iterator<Item = &mut Row> {
        self.alone.iter_mut().chain(self.together.iter_mut().flatten())
    }
}

/// For each seat, the root mean square over the spots of the most that can change there.
fn stakes(spots: &[SpotPayoffs]) -> Row {
    let mut sum = ZEROS;
    for spot in spots {
        let rows = spot.alone.iter().chain(spot.together.iter().flatten());
        let most = rows.fold(ZEROS, |most, edges| {
            std::array::from_fn(|seat| most[seat].max(edges[seat] * edges[seat]))
        });
        add_scaled(&mut sum, &most, 1.0 / spots.len() as f32);
    }
    sum.map(|mean| mean.sqrt().max(1e-9))
}

/// Bounded, so that sums of these are finite and above zero.
fn exp(power: f32) -> f32 {
    libm::expf(power.clamp(-25.0, 25.0))
}

/// Works out how one seat's gain moves everyone's scores.
struct PayoffBuilder<'a> {
    stashes: &'a [Stash],
    settled: Evaluator<'a>,
    /// Judges the tracks, on which rivals move this round too.
    open: Evaluator<'a>,
    rivalry: Rivalry,
    lead_scale: f32,
    /// In proportion to each seat's chance to win, if all gain alike this round.
    win_odds: Row,
    /// What an Oops multiplies those odds by, in place of a usual round's gain.
    oops_factor: f32,
    oops: BySeat<Row>,
    flower_prizes: Row,
    /// By seat and number of flowers. A branch has few different ones.
    known_flowers: BySeat<Vec<(u32, Row)>>,
}

impl PayoffBuilder<'_> {
    fn advance(&self, track: Category, seat: usize, steps: u32, before: &Row) -> Row {
        let mut counts = track.counts(self.stashes);
        counts[seat] += steps;
        let mut change = self.open.prizes(track, self.stashes.len(), counts);
        add_scaled(&mut change, before, -1.0);
        change
    }

    fn flowers(&mut self, seat: usize, flowers: u32) -> Row {
        if flowers == 0 {
            return ZEROS;
        }
        if let Some(&(_, change)) = self.known_flowers[seat].iter().find(|known| known.0 == flowers)
        {
            return change;
        }
        let change = self.advance(Category::Flowers, seat, flowers, &self.flower_prizes);
        self.known_flowers[seat].push((flowers, change));
        change
    }

    /// The change in every score when a seat gets `gain` in place of an Oops.
    fn effect(&mut self, seat: usize, gain: Stash) -> Row {
        let mut change = self.flowers(seat, gain.count(Treat::Flowers));
        change[seat] += self.settled.own_gain(self.stashes[seat], gain);
        add_scaled(&mut change, &self.oops[seat], -1.0);
        change
    }

    /// What a `change` in the scores adds to each edge, where otherwise the `visitors` get an Oops
    /// and everyone else has a usual round.
    fn edges(&self, change: Row, visitors: &[usize]) -> Row {
        let seats = self.stashes.len();
        let mut before = self.win_odds;
        for &visitor in visitors {
            before[visitor] *= self.oops_factor;
        }
        let after =
            normalised(row(seats, |seat| before[seat] * exp(change[seat] / self.lead_scale)));
        let before = normalised(before);
        row(seats, |seat| {
            let lead = self.rivalry.edge(seat, &change) / self.lead_scale;
            after[seat] - before[seat] + POINTS_WEIGHT * lead
        })
    }

    fn spot_payoffs(&mut self, location: &Location) -> SpotPayoffs {
        let mut payoff = SpotPayoffs {
            alone: [ZEROS; MAX_SEATS],
            together: [[ZEROS; MAX_SEATS]; MAX_SEATS],
            splits: Default::default(),
        };
        let seats = self.stashes.len();
        let is_oops =
            |visitors| matches!(Meeting::at(location, Seat::first(visitors)), Meeting::Oops(_));
        if !is_oops(1) {
            for seat in 0..seats {
                let change = self.effect(seat, location.total());
                payoff.alone[seat] = self.edges(change, &[seat]);
            }
        }
        if is_oops(2) {
            return payoff;
        }
        let portions = portions(location);
        let mut preferences = [ZEROS; MAX_SEATS];
        for (seat, preference) in preferences.iter_mut().enumerate().take(seats) {
            *preference = row(portions.len(), |portion| self.effect(seat, portions[portion])[seat]);
        }
        for (a, b) in (0..seats).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut change = ZEROS;
            for [winner, loser] in [[a, b], [b, a]] {
                let split = take_turns(&portions, [&preferences[winner], &preferences[loser]]);
                add_scaled(&mut change, &self.effect(winner, split[0]), 0.5);
                add_scaled(&mut change, &self.effect(loser, split[1]), 0.5);
                payoff.splits[winner][loser] = split;
            }
            payoff.together[a][b] = self.edges(change, &[a, b]);
            payoff.together[b][a] = payoff.together[a][b];
        }
        payoff
    }
}

/// What two visitors take one at a time: a co-op's sides, or a double's rewards.
pub fn portions(location: &Location) -> Vec<Stash> {
    if location.is_coop() {
        Side::first(2).map(|side| location.side_total(side)).collect()
    } else {
        location.rewards.iter().map(|&reward| Stash::from_iter([reward])).collect()
    }
}

/// Each in turn takes the portion that they like best.
fn take_turns(portions: &[Stash], preferences: [&Row; 2]) -> [Stash; 2] {
    let mut left = Slots::all(portions.len());
    let mut split = [Stash::default(); 2];
    for turn in 0..portions.len() {
        let preference = |slot: &Slot| preferences[turn % 2][slot.index()];
        let Some(slot) = left.iter().max_by(|a, b| preference(a).total_cmp(&preference(b))) else {
            break;
        };
        split[turn % 2] = split[turn % 2].plus(portions[slot.index()]);
        left = left.without(slot);
    }
    split
}
