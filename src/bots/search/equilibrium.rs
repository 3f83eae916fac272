//! Solves a round as a soft equilibrium that is pulled towards each seat's [`Anchor`].
//!
//! This is piKL's hedge: each step finds every seat's edge at each location against the others'
//! present odds, and tilts the open part of its anchor by the mean of those edges so far.

use super::payoffs::Payoffs;
use super::player_model::Anchor;
use crate::bots::odds::{Row, ZEROS, add_scaled, row};
use crate::rules::{MAX_SEATS, Seat};

/// Nobody is ever quite sure to come, which also keeps the odds against it finite.
const SUREST: f32 = 0.99;

/// The expected play of a round: where each seat goes, and what each spot is worth to it.
pub struct Forecast {
    /// By seat, the chance of each location.
    pub picks: [Row; MAX_SEATS],
    /// By seat, its edge after the round if it goes to each location.
    pub edges: [Row; MAX_SEATS],
}

impl Forecast {
    /// An edge of `temperature` points multiplies the odds of a location by e.
    pub fn solve(payoffs: &Payoffs, anchors: &[Anchor], iterations: u32, temperature: f32) -> Self {
        let seats = anchors.len();
        let mut forecast = Self { picks: [ZEROS; MAX_SEATS], edges: [ZEROS; MAX_SEATS] };
        let mut sums = [ZEROS; MAX_SEATS];
        for step in 0..=iterations {
            for (seat, anchor) in anchors.iter().enumerate() {
                forecast.picks[seat] =
                    tilt(anchor, &sums[seat][..seats], temperature * step.max(1) as f32);
            }
            forecast.edges = edges(payoffs, &forecast.picks);
            for (sum, edges) in sums.iter_mut().zip(&forecast.edges) {
                add_scaled(sum, edges, 1.0);
            }
        }
        forecast
    }

    /// The chances that no rival of `seat` comes to a location, and that exactly one does.
    pub fn company(&self, seat: Seat, spot: usize) -> [f32; 2] {
        let rivals = (0..MAX_SEATS).filter(|&rival| rival != seat.index());
        rivals.fold([1.0, 0.0], |[none, one], rival| {
            let comes = self.picks[rival][spot];
            [none * (1.0 - comes), one * (1.0 - comes) + none * comes]
        })
    }
}

fn tilt(anchor: &Anchor, edges: &[f32], temperature: f32) -> Row {
    let top = edges.iter().copied().fold(f32::MIN, f32::max);
    let tilted = row(edges.len(), |spot| {
        anchor.open[spot] * libm::expf(((edges[spot] - top) / temperature).max(-20.0))
    });
    let mut picks = anchor.fixed;
    add_scaled(&mut picks, &tilted, anchor.open.iter().sum::<f32>() / tilted.iter().sum::<f32>());
    picks
}

/// Only a lone visitor or a pair changes any edge, so a location needs no list of all who might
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
        let mut with_partner = ZEROS;
        for a in 0..seats {
            add_scaled(&mut meetings, &payoff.alone[a], r[a]);
            for b in 0..a {
                let together = &payoff.together[a][b];
                add_scaled(&mut meetings, together, r[a] * r[b]);
                with_partner[a] += r[b] * together[a];
                with_partner[b] += r[a] * together[b];
            }
        }
        for seat in 0..seats {
            let no_rival = nobody / stays_away[seat];
            let present = payoff.alone[seat][seat] + with_partner[seat];
            let absent = meetings[seat] - r[seat] * present;
            edges[seat][spot] = no_rival * (present - absent);
            if_nowhere[seat] += no_rival * absent;
        }
    }
    std::array::from_fn(|seat| row(seats, |spot| edges[seat][spot] + if_nowhere[seat]))
}
