//! Separate streams of chance, each fixed by the seed and by what it is for.
//!
//! The draws are our own because rand's shuffles and ranges may change between its releases,
//! and a seed must give the same game for good.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::{Seat, Spot, Tier};

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Deal(Tier),
    Roll {
        round: usize,
        spot: Spot,
        attempt: u32,
    },
    Flip(Seat),
    /// Only the order in which the flips are shown.
    FlipOrder(Seat),
    Bot {
        round: usize,
        seat: Seat,
    },
}

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let (tag, round, place, attempt) = match purpose {
            Purpose::Deal(tier) => (1, 0, tier as u8, 0),
            Purpose::Roll { round, spot, attempt } => (2, round, spot.0, attempt),
            Purpose::Flip(seat) => (3, 0, seat.0, 0),
            Purpose::Bot { round, seat } => (4, round, seat.0, 0),
            Purpose::FlipOrder(seat) => (5, 0, seat.0, 0),
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&(round as u64).to_le_bytes());
        key[16..20].copy_from_slice(&attempt.to_le_bytes());
        key[20..22].copy_from_slice(&[tag, place]);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number under `bound`. With 64 bits behind it, the bias is far too small to measure.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn die(&mut self) -> u8 {
        self.below(6) as u8 + 1
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// An index, drawn in proportion to its weight.
    pub fn weighted(&mut self, weights: &[f64]) -> usize {
        let fraction = f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0);
        let mut rest = fraction * weights.iter().sum::<f64>();
        let drawn = weights.iter().position(|weight| {
            rest -= weight;
            rest < 0.0
        });
        drawn.unwrap_or(0)
    }
}
