//! Streams of random numbers, each fixed by the seed and its purpose, and the rolls that they give.
//!
//! The draws are our own because rand's shuffles and ranges may change between its releases,
//! and a seed must give the same game for good.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Awaiting, Command, Game, Seat, Spot, Tier};

/// What a stream of random numbers is for. Each purpose has a stream of its own.
#[derive(Clone, Copy, Debug)]
pub enum RandomStream {
    Deal(Tier),
    Roll {
        round: usize,
        spot: Spot,
        attempt: u32,
    },
    Draw {
        round: usize,
        spot: Spot,
    },
    Flip(Seat),
    /// Only the order in which the flips are shown.
    FlipOrder(Seat),
    Bot {
        round: usize,
        seat: Seat,
        /// Tells a round's decisions apart. The pick's is 0, whatever was said before it.
        decision: u32,
    },
    /// Only which of its lines a character speaks.
    Voice(Seat),
    /// The seeds of one game in a long run.
    Series(u64),
    /// The seed and the rivals of a daily tree.
    Daily,
    /// By how many rolls of the adventure came before.
    TaleRoll(u64),
    /// A party made by chance, and what it decides when it plays by itself.
    Party(u64),
}

/// A seeded stream of random numbers.
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: u64, purpose: RandomStream) -> Self {
        let (tag, round, place, attempt) = match purpose {
            RandomStream::Deal(tier) => (1, 0, tier as u8, 0),
            RandomStream::Roll { round, spot, attempt } => (2, round as u64, spot.0, attempt),
            RandomStream::Flip(seat) => (3, 0, seat.0, 0),
            RandomStream::Bot { round, seat, decision } => (4, round as u64, seat.0, decision),
            RandomStream::FlipOrder(seat) => (5, 0, seat.0, 0),
            RandomStream::Voice(seat) => (6, 0, seat.0, 0),
            RandomStream::Series(game) => (7, game, 0, 0),
            RandomStream::Daily => (8, 0, 0, 0),
            RandomStream::TaleRoll(roll) => (9, roll, 0, 0),
            RandomStream::Party(run) => (10, run, 0, 0),
            RandomStream::Draw { round, spot } => (11, round as u64, spot.0, 0),
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&round.to_le_bytes());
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

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0, and under 1.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// An index, drawn by weights that add up to 1. One with no weight is never drawn.
    pub fn weighted(&mut self, weights: &[f32]) -> usize {
        // A stream's first draw is its slowest, and a certain result needs none.
        if let Some(sure) = weights.iter().position(|&weight| weight == 1.0) {
            return sure;
        }
        let mut rest = self.fraction();
        let drawn = weights.iter().position(|weight| {
            rest -= weight;
            rest < 0.0
        });
        // Rounding may leave a sliver past the last weight.
        drawn.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
    }
}

impl Game {
    /// The roll, draw or flip that the game waits for, as `seed` decides it.
    pub fn chance_command(&self, seed: u64) -> Option<Command> {
        match self.awaiting() {
            Awaiting::Roll { spot, attempt, .. } => {
                let mut chance =
                    Chance::new(seed, RandomStream::Roll { round: self.round(), spot, attempt });
                Some(Command::Roll { spot, dice: [chance.die(), chance.die()] })
            }
            Awaiting::Draw { spot, visitors: mut order } => {
                let stream = RandomStream::Draw { round: self.round(), spot };
                Chance::new(seed, stream).shuffle(&mut order);
                Some(Command::Draw { spot, order })
            }
            Awaiting::Flip { seat } => {
                let mut chance = Chance::new(seed, RandomStream::Flip(seat));
                let ladybugs = (0..self.bugs(seat)).map(|_| chance.below(2) as u32).sum();
                Some(Command::Flip { seat, ladybugs })
            }
            _ => None,
        }
    }
}

/// A random seed, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

/// A seed for a game with guests, who could find a short one by trying each against the cards.
pub fn secret_seed() -> u64 {
    rand::random()
}
