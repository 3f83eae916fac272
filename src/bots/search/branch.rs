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
            let in_pair = rivals as f32 * comes * all_but_one_away;
            comes * self.expected_points(spot, [alone, in_pair]).max(1e-6).sqrt()
        }));
    }

    /// What a spot pays, given the chances that no rival comes and that exactly one does.
    pub fn expected_points(&self, spot: usize, [alone, in_pair]: [f32; 2]) -> f32 {
        let share = match self.kinds[spot] {
            LocationKind::Single => alone,
            LocationKind::Double => alone + in_pair / 2.0,
            LocationKind::Coop { .. } => in_pair,
        };
        self.worths[spot] * share
    }

    pub fn is_coop(&self, spot: usize) -> bool {
        matches!(self.kinds[spot], LocationKind::Coop { .. })
    }

    /// Whether others have promised to take all the room at a location.
    pub fn is_full(&self, talk: &Talk, seat: Seat, spot: Spot) -> bool {
        talk.rivals_bound_for(spot, seat) >= self.kinds[spot.index()].room()
    }

    /// Whether a seat would get an Oops at a location if everyone else kept their promise.
    pub fn is_doomed(&self, talk: &Talk, seat: Seat, spot: Spot) -> bool {
        self.is_full(talk, seat, spot)
            || self.is_coop(spot.index()) && talk.rivals_bound_for(spot, seat) == 0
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
            let welcome = match (self.kinds[spot], talk.rivals_bound_for(Spot(spot as u8), seat)) {
                (LocationKind::Single | LocationKind::Double, 0) => 1.0,
                (LocationKind::Double, 1) => 0.6,
                (LocationKind::Coop { .. }, 0) => 0.35,
                (LocationKind::Coop { .. }, 1) => 2.0,
                _ => 0.12,
            };
            self.worths[spot] * welcome
        })
    }
}
