//! What a bot makes of each seat from this game so far: whose word is good, and who is
//! predictable. Each is a mix of a few types of player, weighed by Bayes' rule.

use super::supply::Rates;
use crate::bots::odds::{Row, ZEROS, add_scaled, normalised, row};
use crate::rules::{LocationKind, MAX_SEATS, PastRound, Seat, Spot, Talk, View};

/// A type of player, by how it treats its word.
struct PromiseType {
    prior: f32,
    /// The chance that it keeps it, and the chance once rivals' words have filled the spot.
    keeps: [f32; 2],
    /// Whether it keeps it for its own good, and so may be talked out of it.
    calculates: bool,
}

const PROMISE_TYPES: [PromiseType; 4] = [
    PromiseType { prior: 0.30, keeps: [0.98, 0.95], calculates: false },
    PromiseType { prior: 0.50, keeps: [0.92, 0.50], calculates: true },
    PromiseType { prior: 0.15, keeps: [0.55, 0.35], calculates: false },
    PromiseType { prior: 0.05, keeps: [0.05, 0.05], calculates: false },
];

/// How a type of player chooses where to go.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// Heeds the talk, and is pulled towards the round's equilibrium.
    Thoughtful,
    Careless,
    Tempted,
    Greedy,
    /// Greedy, but never at a co-op.
    Loner,
    /// Sets the same number as last time.
    Repeating,
}

/// A type of player, by how it picks and how often it speaks.
struct PickType {
    habit: Habit,
    prior: f32,
    /// The chance that it gives its word in a round.
    speaks: f32,
}

const PICK_TYPES: [PickType; 7] = [
    PickType { habit: Habit::Thoughtful, prior: 0.56, speaks: 0.9 },
    PickType { habit: Habit::Thoughtful, prior: 0.10, speaks: 0.15 },
    PickType { habit: Habit::Careless, prior: 0.08, speaks: 0.15 },
    PickType { habit: Habit::Tempted, prior: 0.16, speaks: 0.25 },
    PickType { habit: Habit::Greedy, prior: 0.04, speaks: 0.25 },
    PickType { habit: Habit::Loner, prior: 0.04, speaks: 0.6 },
    PickType { habit: Habit::Repeating, prior: 0.02, speaks: 0.25 },
];

/// The share of its picks that any type of player makes at random.
const NOISE: f32 = 0.06;

/// A bot's beliefs about one seat: the probability of each type of player.
#[derive(Clone, Copy)]
pub struct PlayerModel {
    promise_types: [f32; PROMISE_TYPES.len()],
    pick_types: [f32; PICK_TYPES.len()],
    last_pick: Option<Spot>,
    accepted: f32,
    declined: f32,
}

/// Where a seat is expected to go before any search: piKL's anchor. The two rows add up to 1.
#[derive(Clone, Copy, Default)]
pub struct Anchor {
    /// The part that no reasoning moves.
    pub fixed: Row,
    /// The part that the equilibrium may pull elsewhere.
    pub open: Row,
}

/// The kind and worth of each location on a branch, before any thought of rivals.
pub struct BranchInfo {
    seats: usize,
    kinds: [LocationKind; MAX_SEATS],
    pub worths: Row,
    richest: Row,
    richest_alone: Row,
}

impl BranchInfo {
    pub fn at(view: View, round: usize, rates: Rates) -> Self {
        let seats = view.seat_count();
        let mut kinds = [LocationKind::Single; MAX_SEATS];
        let mut worths = ZEROS;
        let mut alone = ZEROS;
        for (spot, location) in view.scouted(round).enumerate() {
            kinds[spot] = location.kind;
            worths[spot] = rates.worth(location);
            alone[spot] = worths[spot] * if location.is_coop() { 0.01 } else { 1.0 };
        }
        // Nearly all on the highest, since a rival's idea of worth is not quite ours.
        let peak = |worths: Row| {
            let play_more = |odds: Row| normalised(odds.map(|odds| odds * odds));
            play_more(play_more(play_more(normalised(worths))))
        };
        Self { seats, kinds, worths, richest: peak(worths), richest_alone: peak(alone) }
    }

    /// Whether others have promised to take all the room at a location.
    pub fn is_full(&self, talk: &Talk, seat: Seat, spot: Spot) -> bool {
        others_at(talk, seat, spot) >= self.kinds[spot.index()].room()
    }

    fn odds(&self, habit: Habit, talk: &Talk, seat: Seat, last_pick: Option<Spot>) -> Row {
        let weights = match (habit, last_pick) {
            (Habit::Thoughtful, _) => row(self.seats, |spot| {
                let welcome = match (self.kinds[spot], others_at(talk, seat, Spot(spot as u8))) {
                    (LocationKind::Single | LocationKind::Double, 0) => 1.0,
                    (LocationKind::Double, 1) => 0.6,
                    (LocationKind::Coop { .. }, 0) => 0.35,
                    (LocationKind::Coop { .. }, 1) => 2.0,
                    _ => 0.12,
                };
                self.worths[spot] * welcome
            }),
            (Habit::Tempted, _) => self.worths,
            (Habit::Greedy, _) => self.richest,
            (Habit::Loner, _) => self.richest_alone,
            (Habit::Repeating, Some(last)) => {
                row(self.seats, |spot| f32::from(spot == last.index()))
            }
            (Habit::Careless | Habit::Repeating, _) => row(self.seats, |_| 1.0),
        };
        let odds = normalised(weights);
        row(self.seats, |spot| (1.0 - NOISE) * odds[spot] + NOISE / self.seats as f32)
    }
}

fn others_at(talk: &Talk, seat: Seat, spot: Spot) -> usize {
    talk.bound_for(spot).filter(|&other| other != seat).count()
}

impl PlayerModel {
    /// A model of each seat. `learning_rate` is how much each pick counts, from 0 to 1.
    pub fn of_table(view: View, rates: Rates, learning_rate: f32) -> [Self; MAX_SEATS] {
        let unobserved = Self {
            promise_types: PROMISE_TYPES.map(|kind| kind.prior),
            pick_types: PICK_TYPES.map(|kind| kind.prior),
            last_pick: None,
            accepted: 0.0,
            declined: 0.0,
        };
        let mut models = [unobserved; MAX_SEATS];
        for (round, past) in view.past().iter().enumerate() {
            let branch = BranchInfo::at(view, round, rates);
            for seat in view.seats() {
                let model = &mut models[seat.index()];
                model.learn_promise(seat, past, &branch);
                model.learn_habit(seat, past, &branch, view.is_talk_on(), learning_rate);
                model.accepted += f32::from(past.talk.has_deal(seat));
                let inviters =
                    view.seats().filter(|&inviter| past.talk.declined_by(inviter) == Some(seat));
                model.declined += inviters.count() as f32;
            }
        }
        models
    }

    fn learn_promise(&mut self, seat: Seat, past: &PastRound, branch: &BranchInfo) {
        let Some(promise) = past.talk.promise(seat) else { return };
        let contested = usize::from(branch.is_full(&past.talk, seat, promise.spot));
        for (weight, kind) in self.promise_types.iter_mut().zip(PROMISE_TYPES) {
            let keeps = kind.keeps[contested];
            *weight *= if past.pick(seat) == promise.spot { keeps } else { 1.0 - keeps };
        }
        rescale(&mut self.promise_types);
    }

    fn learn_habit(
        &mut self,
        seat: Seat,
        past: &PastRound,
        branch: &BranchInfo,
        is_talk_on: bool,
        learning_rate: f32,
    ) {
        let pick = past.pick(seat);
        let promise = past.talk.promise(seat);
        let broken_promise = promise.map(|promise| promise.spot).filter(|&spot| spot != pick);
        for (weight, PickType { habit, speaks, .. }) in self.pick_types.iter_mut().zip(PICK_TYPES) {
            let odds = branch.odds(habit, &past.talk, seat, self.last_pick);
            let fit =
                odds[pick.index()] / (1.0 - broken_promise.map_or(0.0, |spot| odds[spot.index()]));
            *weight *= learning_rate * fit + (1.0 - learning_rate) / branch.seats as f32;
            if is_talk_on {
                *weight *= if promise.is_some() { speaks } else { 1.0 - speaks };
            }
        }
        rescale(&mut self.pick_types);
        self.last_pick = Some(pick);
    }

    /// The chance that it keeps a word which nobody contests.
    pub fn trust(&self) -> f32 {
        let types = self.promise_types.iter().zip(PROMISE_TYPES);
        types.map(|(weight, kind)| weight * kind.keeps[0]).sum()
    }

    /// The chance that it takes the richest location that needs no partner, whatever is said.
    pub fn pushiness(&self) -> f32 {
        let loners =
            self.pick_types.iter().zip(PICK_TYPES).filter(|(_, kind)| kind.habit == Habit::Loner);
        loners.map(|(weight, _)| weight).sum()
    }

    /// The chance that it accepts an invitation which suits it.
    pub fn willingness(&self) -> f32 {
        (self.accepted + 1.6) / (self.accepted + self.declined + 2.0)
    }

    /// `is_heard` is false if whatever it said in this talk was missed, or there is no talk.
    pub fn anchor(&self, seat: Seat, talk: &Talk, is_heard: bool, branch: &BranchInfo) -> Anchor {
        let promise = talk.promise(seat).filter(|_| is_heard);
        let kept_quiet = is_heard && promise.is_none() && !talk.has_turn_left(seat);
        let mut anchor = Anchor::default();
        let mut total = 0.0;
        let thoughtful = branch.odds(Habit::Thoughtful, talk, seat, None);
        for (&weight, PickType { habit, speaks, .. }) in self.pick_types.iter().zip(PICK_TYPES) {
            let weight = match promise {
                Some(_) => weight * speaks,
                None if kept_quiet => weight * (1.0 - speaks),
                None => weight,
            };
            let (part, mut odds) = match habit {
                Habit::Thoughtful => (&mut anchor.open, thoughtful),
                _ => (&mut anchor.fixed, branch.odds(habit, talk, seat, self.last_pick)),
            };
            if let Some(promise) = promise {
                odds[promise.spot.index()] = 0.0;
            }
            add_scaled(part, &normalised(odds), weight);
            total += weight;
        }
        let mut kept = [0.0; 2];
        if let Some(promise) = promise {
            let contested = usize::from(branch.is_full(talk, seat, promise.spot));
            for (weight, kind) in self.promise_types.iter().zip(PROMISE_TYPES) {
                kept[usize::from(kind.calculates)] += weight * kind.keeps[contested];
            }
        }
        let free = (1.0 - kept[0] - kept[1]) / total;
        for (part, kept) in [&mut anchor.fixed, &mut anchor.open].into_iter().zip(kept) {
            *part = part.map(|odds| odds * free);
            if let Some(promise) = promise {
                part[promise.spot.index()] = kept;
            }
        }
        anchor
    }
}

/// Keeps every type possible, since people change their ways.
fn rescale(weights: &mut [f32]) {
    const LEAST: f32 = 0.005;
    let scale = (1.0 - LEAST * weights.len() as f32) / weights.iter().sum::<f32>();
    weights.iter_mut().for_each(|weight| *weight = scale * *weight + LEAST);
}
