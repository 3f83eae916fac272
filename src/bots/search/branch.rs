//! A branch at face value: what anyone can tell from its cards, with no thought of the scores.

use super::supply::Rates;
use crate::bots::odds::{Row, ZEROS, normalised, row};
use crate::rules::{LocationKind, MAX_SEATS, Seat, Spot, Talk, View};

const EQUILIBRIUM_STEPS: usize = 8;

/// The kind and worth of each location on a branch.
pub struct BranchInfo {
    pub seats: usize,
    pub kinds: [LocationKind; MAX_SEATS],
    pub worths: Row,
    /// The odds of each spot when nobody talks, and everyone plays well for face values.
    pub even_odds: Row,
}

impl BranchInfo {
    pub fn at(view: View, round: usize, rates: Rates) -> Self {
        let seats = view.seat_count();
        let mut kinds = [LocationKind::Single; MAX_SEATS];
        let mut worths = ZEROS;
        for (spot, location) in view.scouted(round).enumerate() {
            kinds[spot] = location.kind;
            worths[spot] = rates.worth(location);
        }
        let mut branch = Self { seats, kinds, worths, even_odds: normalised(worths) };
        for _ in 0..EQUILIBRIUM_STEPS {
            branch.improve_even_odds();
        }
        branch
    }

    /// One step of the replicator dynamics: a spot that pays more than the mean gains odds.
    fn improve_even_odds(&mut self) {
        let rivals = self.seats - 1;
        let odds = self.even_odds;
        self.even_odds = normalised(row(self.seats, |spot| {
            let comes = odds[spot];
            let all_but_one_away: f32 = (1..rivals).map(|_| 1.0 - comes).product();
            let alone = all_but_one_away * (1.0 - comes);
            let mut company = ZEROS;
            company[0] = alone;
            company[1] = rivals as f32 * comes * all_but_one_away;
            let odds_on = comes / (1.0 - comes).max(1e-6);
            for count in 2..self.kinds[spot].room().min(self.seats) {
                let ways = (self.seats - count) as f32 / count as f32;
                company[count] = company[count - 1] * ways * odds_on;
            }
            comes * self.expected_points(spot, company).max(1e-6).sqrt()
        }));
    }

    /// What a spot pays, given the chance of each number of rivals coming too.
    pub fn expected_points(&self, spot: usize, company: Row) -> f32 {
        let kind = self.kinds[spot];
        let share = |visitors: usize| {
            let sharers = if kind.takes_turns() { visitors } else { 1 };
            company[visitors - 1] / sharers as f32
        };
        self.worths[spot] * (kind.least()..=kind.room()).map(share).sum::<f32>()
    }

    pub fn needs_company(&self, spot: usize) -> bool {
        self.kinds[spot].needs_company()
    }

    /// Whether a location would still have too few, with this seat and all who have named it.
    pub fn is_short(&self, talk: &Talk, seat: Seat, spot: Spot) -> bool {
        let kind = self.kinds[spot.index()];
        kind.needs_company() && talk.rivals_bound_for(spot, seat) + 1 < kind.least()
    }

    /// Whether others have promised to take all the room at a location.
    pub fn is_full(&self, talk: &Talk, seat: Seat, spot: Spot) -> bool {
        talk.rivals_bound_for(spot, seat) >= self.kinds[spot.index()].room()
    }

    /// Whether a seat would get an Oops at a location if everyone else kept their promise.
    pub fn is_doomed(&self, talk: &Talk, seat: Seat, spot: Spot) -> bool {
        self.is_full(talk, seat, spot) || self.is_short(talk, seat, spot)
    }

    /// Whether a seat was there first, at a spot that rivals have since overbooked.
    pub fn is_gate_crashed(&self, talk: &Talk, seat: Seat) -> bool {
        talk.promise(seat).is_some_and(|promise| {
            self.is_full(talk, seat, promise.spot)
                && talk.promises_before(seat) < self.kinds[promise.spot.index()].room()
        })
    }

    /// How much each spot appeals to a seat that heeds what the others have said.
    pub fn appeal(&self, talk: &Talk, seat: Seat) -> Row {
        row(self.seats, |spot| {
            let kind = self.kinds[spot];
            let visitors = 1 + talk.rivals_bound_for(Spot(spot as u8), seat);
            let welcome = match visitors {
                _ if visitors > kind.room() || kind.least() > self.seats => 0.12,
                _ if visitors < kind.least() => 0.35 * visitors as f32,
                _ if kind.needs_company() => 2.0,
                2.. if kind.takes_turns() => 1.2 / visitors as f32,
                _ => 1.0,
            };
            self.worths[spot] * welcome
        })
    }
}
