//! Solves a round for a mixed equilibrium, by magnetic mirror descent.
//!
//! A seat's odds are a *magnet* tilted by its own mean edge at each spot. The seats that have
//! promised nothing share one magnet, which follows the mean of their odds. Where they are alike,
//! the result is the symmetric Nash equilibrium. Where they differ, each leans towards what it
//! needs, but they never divide the spots among them, as only players who had talked could.

use super::payoffs::Payoffs;
use crate::bots::odds::{Row, ZEROS, add_scaled, count_odds, normalised, row};
use crate::rules::{MAX_SEATS, Seat};

/// Nobody is ever quite sure to come, which also keeps the odds against it finite.
const SUREST: f32 = 0.99;
/// The edge that multiplies a thinking seat's odds of a location by e.
const TEMPERATURE: f32 = 0.15;
/// How far the shared magnet moves in a step, and the mean edges at the least. With larger steps
/// the odds swing from one spot to another, and never settle.
const MAGNET_RATE: f32 = 0.5;
const LEAST_EDGE_RATE: f32 = 0.15;

/// What is known of one seat before the round is solved.
#[derive(Clone, Copy, Default)]
pub struct Anchor {
    /// The part of its odds that no reasoning moves. It adds up to 1 at most.
    pub fixed: Row,
    /// The odds that the rest starts from.
    pub start: Row,
    /// What its promise adds to its edge at each spot.
    pub bias: Row,
    pub has_promised: bool,
}

/// The expected play of a round: where each seat goes, and what each spot is worth to it.
pub struct Forecast {
    /// By seat, the chance of each location.
    pub picks: [Row; MAX_SEATS],
    /// By seat, its edge after the round if it goes to each location.
    pub edges: [Row; MAX_SEATS],
    /// The magnet of the seats that have promised nothing.
    shared_magnet: Row,
    /// That of the others.
    plain_magnet: Row,
}

impl Forecast {
    /// There is one anchor for each seat. `magnet` is the odds that a seat has with no edge anywhere.
    pub fn solve(payoffs: &Payoffs, anchors: &[Anchor], magnet: Row, steps: u32) -> Self {
        let seats = anchors.len();
        let mut forecast = Self {
            picks: [ZEROS; MAX_SEATS],
            edges: [ZEROS; MAX_SEATS],
            shared_magnet: magnet,
            plain_magnet: magnet,
        };
        for step in 0..=steps {
            let mut unpromised = ZEROS;
            for (seat, anchor) in anchors.iter().enumerate() {
                let odds = if step == 0 {
                    anchor.start
                } else {
                    let mut values = forecast.edges[seat];
                    add_scaled(&mut values, &anchor.bias, 1.0);
                    tilt(forecast.magnet(anchor.has_promised), &values[..seats], TEMPERATURE)
                };
                let open = (1.0 - anchor.fixed.iter().sum::<f32>()).max(1e-3);
                forecast.picks[seat] = anchor.fixed;
                add_scaled(&mut forecast.picks[seat], &odds, open);
                if !anchor.has_promised {
                    add_scaled(&mut unpromised, &odds, open);
                }
            }
            if step > 0 && unpromised != ZEROS {
                move_towards(&mut forecast.shared_magnet, &normalised(unpromised), MAGNET_RATE);
            }
            let rate = (1.0 / (step + 1) as f32).max(LEAST_EDGE_RATE);
            for (mean, edges) in forecast.edges.iter_mut().zip(&edges(payoffs, &forecast.picks)) {
                move_towards(mean, edges, rate);
            }
        }
        forecast
    }

    pub fn magnet(&self, has_promised: bool) -> &Row {
        if has_promised { &self.plain_magnet } else { &self.shared_magnet }
    }

    /// The chance of each number of `seat`'s rivals coming to a location, from none.
    pub fn company(&self, seat: Seat, spot: usize) -> Row {
        let rivals = (0..MAX_SEATS).filter(|&rival| rival != seat.index());
        count_odds(rivals.map(|rival| self.picks[rival][spot]))
    }
}

/// The odds of `magnet`, each multiplied by e for every `temperature` of its value.
pub fn tilt(magnet: &Row, values: &[f32], temperature: f32) -> Row {
    let top = values.iter().copied().fold(f32::MIN, f32::max);
    normalised(row(values.len(), |spot| {
        magnet[spot].max(1e-9) * libm::expf((values[spot] - top) / temperature)
    }))
}

fn move_towards(mean: &mut Row, latest: &Row, rate: f32) {
    mean.iter_mut().zip(latest).for_each(|(mean, latest)| *mean += rate * (latest - *mean));
}

/// Only visitors who are paid change any edge, so most locations need no list of all who might
/// come. With each seat's odds `r` of coming, a set of visitors has the chance that nobody comes
/// times the product of its `r`.
fn edges(payoffs: &Payoffs, picks: &[Row; MAX_SEATS]) -> [Row; MAX_SEATS] {
    let seats = payoffs.spots.len();
    let mut edges = [ZEROS; MAX_SEATS];
    let mut if_nowhere = ZEROS;
    for (spot, payoff) in payoffs.spots.iter().enumerate() {
        let stays_away = picks.map(|picks| 1.0 - picks[spot].min(SUREST));
        let nobody: f32 = stays_away.iter().product();
        let r = stays_away.map(|away| 1.0 / away - 1.0);
        let mut meetings = ZEROS;
        let mut with_company = ZEROS;
        for a in 0..seats {
            add_scaled(&mut meetings, &payoff.alone[a], r[a]);
            for b in 0..a {
                let together = &payoff.together[a][b];
                add_scaled(&mut meetings, together, r[a] * r[b]);
                with_company[a] += r[b] * together[a];
                with_company[b] += r[a] * together[b];
            }
        }
        for (group, group_edges) in &payoff.groups {
            let weight_without = |absent: Option<Seat>| -> f32 {
                let present = group.iter().filter(|&&seat| Some(seat) != absent);
                present.map(|seat| r[seat.index()]).product()
            };
            add_scaled(&mut meetings, group_edges, weight_without(None));
            for &seat in group.iter() {
                with_company[seat.index()] +=
                    weight_without(Some(seat)) * group_edges[seat.index()];
            }
        }
        for seat in 0..seats {
            let no_rival = nobody / stays_away[seat];
            let present = payoff.alone[seat][seat] + with_company[seat];
            let absent = meetings[seat] - r[seat] * present;
            edges[seat][spot] = no_rival * (present - absent);
            if_nowhere[seat] += no_rival * absent;
        }
    }
    std::array::from_fn(|seat| row(seats, |spot| edges[seat][spot] + if_nowhere[seat]))
}
