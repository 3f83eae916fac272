//! Each seat's chance to win at each point of a game, by playing the rest of it out many times.

use rayon::prelude::*;

use super::{Totals, series::play_game};
use crate::{
    bots::{Bot, Level},
    files::record::Record,
    rules::{Chance, Game, MAX_SEATS, Purpose, Seat},
};

const PLAYOUTS_A_BATCH: u64 = 100;
/// With 1,000 playouts, a chance is within about 3 points in 100.
const MOST_BATCHES: u64 = 10;
/// In bots' picks. It is the cost of all the batches at six seats on the usual tree, so that a
/// taller tree gets fewer.
const BUDGET: u64 = 6 * 21 * PLAYOUTS_A_BATCH * MOST_BATCHES;
const STAND_INS: [Bot; MAX_SEATS] = [Bot::Player(Level::Normal, None); MAX_SEATS];

/// Its points are the start, the end of each branch, and the end of the game, once the bugs are flipped.
#[derive(Clone, Debug)]
pub struct Chances {
    /// At each point but the start, where all are level.
    games: Vec<Game>,
    totals: Vec<Vec<Totals>>,
    batches: u64,
}

impl Chances {
    /// A first rough answer, for a game that is over.
    pub fn new(record: &Record) -> Self {
        let setup = record.game().setup();
        let settled = (1..=setup.tree.len())
            .map(|round| record.until(record.entries_before(round)).game().clone());
        let games: Vec<Game> = settled.chain([record.game().clone()]).collect();
        let totals = vec![vec![Totals::default(); setup.seats]; games.len()];
        let mut chances = Self { games, totals, batches: 0 };
        chances.sharpen();
        chances
    }

    /// Plays one more batch from each point.
    pub fn sharpen(&mut self) {
        let numbers = self.playouts()..self.playouts() + PLAYOUTS_A_BATCH;
        self.games.par_iter().zip(&mut self.totals).for_each(|(game, totals)| {
            for number in numbers.clone() {
                // Not the game's own seed, which knows what was to come.
                let seed = Chance::new(0, Purpose::Series(number)).seed();
                let mut game = game.imagined(seed);
                play_game(&mut game, &STAND_INS, seed, &mut Vec::new());
                for (total, more) in totals.iter_mut().zip(Totals::of_game(&game, &[])) {
                    *total = *total + more;
                }
            }
        });
        self.batches += 1;
    }

    pub fn is_sharp(&self) -> bool {
        let rounds = self.games.len() as u64 - 1;
        let picks = self.seats() as u64 * rounds * (rounds - 1) / 2;
        self.batches == MOST_BATCHES
            || picks * (self.playouts() + PLAYOUTS_A_BATCH) > BUDGET && self.batches > 1
    }

    /// From each point.
    pub fn playouts(&self) -> u64 {
        self.batches * PLAYOUTS_A_BATCH
    }

    /// A seat's chance at each point. A shared win is split.
    pub fn of(&self, seat: Seat) -> Vec<f64> {
        let later = self.totals.iter().map(|totals| totals[seat.index()].win_share());
        std::iter::once(1.0 / self.seats() as f64).chain(later).collect()
    }

    /// The round that raised a winner's chance the most, and that winner. One past the top branch,
    /// it was the bugs.
    pub fn turning_point(&self, winners: &[Seat]) -> Option<(usize, Seat)> {
        let rises = winners.iter().flat_map(|&seat| {
            let chances = self.of(seat);
            (1..chances.len())
                .map(move |point| (chances[point] - chances[point - 1], point - 1, seat))
        });
        rises
            .filter(|rise| rise.0 > 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, round, seat)| (round, seat))
    }

    fn seats(&self) -> usize {
        self.totals[0].len()
    }
}
