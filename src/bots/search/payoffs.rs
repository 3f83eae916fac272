//! What each meeting on this branch would mean to each seat.
//!
//! A seat's *edge* is its own score less its rivals', each weighed by how likely they are to beat
//! it: the slope of its chance to win, in points. Edges add up across locations, which makes the
//! round quick to solve. They are counted from a round in which everyone gets an Oops.

use super::evaluator::Evaluator;
use crate::bots::odds::{Row, ZEROS, add_scaled, normalised, row};
use crate::rules::{
    Category, Location, MAX_SEATS, Meeting, Seat, Side, Slot, Slots, Spot, Stash, Treat, View,
};

type BySeat<T> = [T; MAX_SEATS];

/// What each possible meeting on this branch adds to each edge.
pub struct Payoffs {
    pub spots: Vec<SpotPayoffs>,
    pub rivalry: Rivalry,
    /// What an Oops adds to each seat's own score.
    pub oops_worth: Row,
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
    /// `settled` judges from the end of this round, and `open` from its start.
    pub fn new(view: View, settled: Evaluator, open: Evaluator) -> Self {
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
        let mut builder = PayoffBuilder {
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
        Self {
            spots: view.spots().map(|spot| builder.spot_payoffs(view.location(spot))).collect(),
            rivalry,
            oops_worth: row(seats, |seat| builder.oops[seat][seat]),
        }
    }

    pub fn at(&self, spot: Spot) -> &SpotPayoffs {
        &self.spots[spot.index()]
    }
}

/// Works out how one seat's gain moves everyone's scores.
struct PayoffBuilder<'a> {
    stashes: &'a [Stash],
    settled: Evaluator<'a>,
    /// Judges the tracks, on which rivals move this round too.
    open: Evaluator<'a>,
    rivalry: Rivalry,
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

    fn edges(&self, change: Row) -> Row {
        row(self.stashes.len(), |seat| self.rivalry.edge(seat, &change))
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
                payoff.alone[seat] = self.edges(change);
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
            payoff.together[a][b] = self.edges(change);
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
