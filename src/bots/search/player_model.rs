//! What a bot makes of each seat from this game so far: whose word is good, and who is
//! predictable. Each is a mix of a few kinds of player, weighed by Bayes' rule.

use super::supply::Rates;
use crate::bots::odds::{Row, ZEROS, add_scaled, normalised, row};
use crate::rules::{LocationKind, MAX_SEATS, PastRound, Seat, Spot, Talk, View};

/// How a kind of player treats its word.
struct Keeper {
    prior: f32,
    /// The chance that it keeps it, and the chance once rivals' words have filled the place.
    keeps: [f32; 2],
    /// Whether it keeps it for its own good, and so may be talked out of it.
    calculates: bool,
}

const KEEPERS: [Keeper; 4] = [
    Keeper { prior: 0.30, keeps: [0.98, 0.95], calculates: false },
    Keeper { prior: 0.50, keeps: [0.92, 0.50], calculates: true },
    Keeper { prior: 0.15, keeps: [0.55, 0.35], calculates: false },
    Keeper { prior: 0.05, keeps: [0.05, 0.05], calculates: false },
];

/// How a kind of player chooses where to go.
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

/// A kind of player, by how it picks and how often it speaks.
struct PickType {
    habit: Habit,
    prior: f32,
    /// The chance that it gives its word in a round.
    speaks: f32,
}

const HABITS: [PickType; 7] = [
    PickType { habit: Habit::Thoughtful, prior: 0.56, speaks: 0.9 },
    PickType { habit: Habit::Thoughtful, prior: 0.10, speaks: 0.15 },
    PickType { habit: Habit::Careless, prior: 0.08, speaks: 0.15 },
    PickType { habit: Habit::Tempted, prior: 0.16, speaks: 0.25 },
    PickType { habit: Habit::Greedy, prior: 0.04, speaks: 0.25 },
    PickType { habit: Habit::Loner, prior: 0.04, speaks: 0.6 },
    PickType { habit: Habit::Repeating, prior: 0.02, speaks: 0.25 },
];

/// The share of its picks in which any kind of player acts out of character.
const WHIM: f32 = 0.06;

#[derive(Clone, Copy)]
pub struct Reading {
    keepers: [f32; KEEPERS.len()],
    habits: [f32; HABITS.len()],
    last_pick: Option<Spot>,
    accepted: f32,
    declined: f32,
}

/// Where a seat is expected to go. The two rows together add up to 1.
#[derive(Clone, Copy, Default)]
pub struct Leaning {
    /// The part that no reasoning moves.
    pub fixed: Row,
    /// The part that the equilibrium may pull elsewhere.
    pub open: Row,
}

/// A branch as it looks before any thought of rivals.
pub struct Glance {
    seats: usize,
    kinds: [LocationKind; MAX_SEATS],
    pub lures: Row,
    richest: Row,
    richest_alone: Row,
}

impl Glance {
    pub fn at(view: View, round: usize, rates: Rates) -> Self {
        let seats = view.seat_count();
        let mut kinds = [LocationKind::Single; MAX_SEATS];
        let mut lures = ZEROS;
        let mut alone = ZEROS;
        for (spot, location) in view.scouted(round).enumerate() {
            kinds[spot] = location.kind;
            lures[spot] = rates.lure(location);
            alone[spot] = lures[spot] * if location.is_coop() { 0.01 } else { 1.0 };
        }
        // Nearly all on the highest, since a rival's idea of worth is not quite ours.
        let peak = |lures: Row| {
            let sharpen = |odds: Row| normalised(odds.map(|odds| odds * odds));
            sharpen(sharpen(sharpen(normalised(lures))))
        };
        Self { seats, kinds, lures, richest: peak(lures), richest_alone: peak(alone) }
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
                self.lures[spot] * welcome
            }),
            (Habit::Tempted, _) => self.lures,
            (Habit::Greedy, _) => self.richest,
            (Habit::Loner, _) => self.richest_alone,
            (Habit::Repeating, Some(last)) => {
                row(self.seats, |spot| f32::from(spot == last.index()))
            }
            (Habit::Careless | Habit::Repeating, _) => row(self.seats, |_| 1.0),
        };
        let odds = normalised(weights);
        row(self.seats, |spot| (1.0 - WHIM) * odds[spot] + WHIM / self.seats as f32)
    }
}

fn others_at(talk: &Talk, seat: Seat, spot: Spot) -> usize {
    talk.bound_for(spot).filter(|&other| other != seat).count()
}

impl Reading {
    /// `study` is how much is made of each pick, from 0 to 1.
    pub fn of_table(view: View, rates: Rates, study: f32) -> [Self; MAX_SEATS] {
        let stranger = Self {
            keepers: KEEPERS.map(|keeper| keeper.prior),
            habits: HABITS.map(|kind| kind.prior),
            last_pick: None,
            accepted: 0.0,
            declined: 0.0,
        };
        let mut readings = [stranger; MAX_SEATS];
        for (round, past) in view.past().iter().enumerate() {
            let glance = Glance::at(view, round, rates);
            for seat in view.seats() {
                let reading = &mut readings[seat.index()];
                reading.learn_word(seat, past, &glance);
                reading.learn_habit(seat, past, &glance, view.is_talk_on(), study);
                reading.accepted += f32::from(past.talk.has_deal(seat));
                let hosts = view.seats().filter(|&host| past.talk.declined_by(host) == Some(seat));
                reading.declined += hosts.count() as f32;
            }
        }
        readings
    }

    fn learn_word(&mut self, seat: Seat, past: &PastRound, glance: &Glance) {
        let Some(word) = past.talk.word(seat) else { return };
        let contested = usize::from(glance.is_full(&past.talk, seat, word.spot));
        for (weight, keeper) in self.keepers.iter_mut().zip(KEEPERS) {
            let keeps = keeper.keeps[contested];
            *weight *= if past.pick(seat) == word.spot { keeps } else { 1.0 - keeps };
        }
        rescale(&mut self.keepers);
    }

    fn learn_habit(
        &mut self,
        seat: Seat,
        past: &PastRound,
        glance: &Glance,
        is_talk_on: bool,
        study: f32,
    ) {
        let pick = past.pick(seat);
        let word = past.talk.word(seat);
        let forsaken = word.map(|word| word.spot).filter(|&spot| spot != pick);
        for (weight, PickType { habit, speaks, .. }) in self.habits.iter_mut().zip(HABITS) {
            let odds = glance.odds(habit, &past.talk, seat, self.last_pick);
            let fit = odds[pick.index()] / (1.0 - forsaken.map_or(0.0, |spot| odds[spot.index()]));
            *weight *= study * fit + (1.0 - study) / glance.seats as f32;
            if is_talk_on {
                *weight *= if word.is_some() { speaks } else { 1.0 - speaks };
            }
        }
        rescale(&mut self.habits);
        self.last_pick = Some(pick);
    }

    /// The chance that it keeps a word which nobody contests.
    pub fn trust(&self) -> f32 {
        self.keepers.iter().zip(KEEPERS).map(|(weight, keeper)| weight * keeper.keeps[0]).sum()
    }

    /// The chance that it takes the richest place that needs no partner, whatever is said.
    pub fn pushiness(&self) -> f32 {
        let loners = self.habits.iter().zip(HABITS).filter(|(_, kind)| kind.habit == Habit::Loner);
        loners.map(|(weight, _)| weight).sum()
    }

    /// The chance that it accepts an invitation which suits it.
    pub fn willingness(&self) -> f32 {
        (self.accepted + 1.6) / (self.accepted + self.declined + 2.0)
    }

    /// `is_heard` is false if whatever it said in this talk was missed, or there is no talk.
    pub fn leaning(&self, seat: Seat, talk: &Talk, is_heard: bool, glance: &Glance) -> Leaning {
        let word = talk.word(seat).filter(|_| is_heard);
        let kept_quiet = is_heard && word.is_none() && !talk.has_turn_left(seat);
        let mut leaning = Leaning::default();
        let mut total = 0.0;
        let thoughtful = glance.odds(Habit::Thoughtful, talk, seat, None);
        for (&weight, PickType { habit, speaks, .. }) in self.habits.iter().zip(HABITS) {
            let weight = match word {
                Some(_) => weight * speaks,
                None if kept_quiet => weight * (1.0 - speaks),
                None => weight,
            };
            let (part, mut odds) = match habit {
                Habit::Thoughtful => (&mut leaning.open, thoughtful),
                _ => (&mut leaning.fixed, glance.odds(habit, talk, seat, self.last_pick)),
            };
            if let Some(word) = word {
                odds[word.spot.index()] = 0.0;
            }
            add_scaled(part, &normalised(odds), weight);
            total += weight;
        }
        let mut kept = [0.0; 2];
        if let Some(word) = word {
            let contested = usize::from(glance.is_full(talk, seat, word.spot));
            for (weight, keeper) in self.keepers.iter().zip(KEEPERS) {
                kept[usize::from(keeper.calculates)] += weight * keeper.keeps[contested];
            }
        }
        let free = (1.0 - kept[0] - kept[1]) / total;
        for (part, kept) in [&mut leaning.fixed, &mut leaning.open].into_iter().zip(kept) {
            *part = part.map(|odds| odds * free);
            if let Some(word) = word {
                part[word.spot.index()] = kept;
            }
        }
        leaning
    }
}

/// Keeps every kind possible, since people change their ways.
fn rescale(weights: &mut [f32]) {
    const LEAST: f32 = 0.005;
    let scale = (1.0 - LEAST * weights.len() as f32) / weights.iter().sum::<f32>();
    weights.iter_mut().for_each(|weight| *weight = scale * *weight + LEAST);
}
