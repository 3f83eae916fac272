//! Each seat's chance to win at each point of a game, by playing the rest of it out many times.

use rayon::prelude::*;

use crate::bots::series::{Totals, play_game};
use crate::bots::{Bot, Level};
use crate::rules::{Chance, Game, MAX_SEATS, RandomStream, Record, Seat};

const BATCHES: u64 = 10;
/// With 1,000 in all, a chance is within about 3 points in 100.
const MOST_PLAYOUTS_A_BATCH: u64 = 100;
/// In bots' picks. It is what a batch costs at six seats on the usual tree, so that a taller tree
/// gets fewer playouts and no longer a wait.
const BUDGET_A_BATCH: u64 = 6 * 21 * MOST_PLAYOUTS_A_BATCH;
const PLAYOUT_BOTS: [Bot; MAX_SEATS] = [Bot::Player(Level::Normal, None); MAX_SEATS];

/// Each seat's chance to win at the start, after each branch, and once the bugs are flipped.
#[derive(Clone, Debug)]
pub struct Chances {
    /// At each point but the start, where all are level.
    games: Vec<Game>,
    totals: Vec<Vec<Totals>>,
    batch: u64,
    playouts: u64,
}

impl Chances {
    /// A first rough answer, for a game that is over.
    pub fn new(record: &Record) -> Self {
        let setup = record.game().setup();
        let settled = (1..=setup.tree.len())
            .map(|round| record.until(record.entries_before(round)).game().clone());
        let games: Vec<Game> = settled.chain([record.game().clone()]).collect();
        let totals = vec![vec![Totals::default(); setup.seats]; games.len()];
        let picks = setup.seats * (0..setup.tree.len()).sum::<usize>();
        let batch = (BUDGET_A_BATCH / picks.max(1) as u64).clamp(10, MOST_PLAYOUTS_A_BATCH);
        let mut chances = Self { games, totals, batch, playouts: 0 };
        chances.play_more();
        chances
    }

    /// Plays one more batch from each point.
    pub fn play_more(&mut self) {
        let numbers = self.playouts..self.playouts + self.batch;
        self.games.par_iter().zip(&mut self.totals).for_each(|(game, totals)| {
            for number in numbers.clone() {
                // Not the game's own seed, which knows what was to come.
                let seed = Chance::new(0, RandomStream::Series(number)).seed();
                let mut game = game.redealt(seed);
                play_game(&mut game, &PLAYOUT_BOTS, seed, &mut Vec::new());
                for (total, more) in totals.iter_mut().zip(Totals::of_game(&game, &[])) {
                    *total = *total + more;
                }
            }
        });
        self.playouts = numbers.end;
    }

    pub fn is_complete(&self) -> bool {
        self.playouts >= BATCHES * self.batch
    }

    /// From each point.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// A seat's chance at each point. A shared win is split.
    pub fn of(&self, seat: Seat) -> Vec<f64> {
        let later = self.totals.iter().map(|totals| totals[seat.index()].win_share());
        std::iter::once(1.0 / self.totals[0].len() as f64).chain(later).collect()
    }

    /// The round that raised a winner's chance the most, and that winner. One past the top branch,
    /// it was the bugs.
    pub fn turning_point(&self, winners: &[Seat]) -> Option<(usize, Seat)> {
        let rises = winners.iter().flat_map(|&seat| {
            let chances = self.of(seat);
            (1..chances.len())
                .map(move |point| (chances[point] - chances[point - 1], point - 1, seat))
        });
        let rises = rises.filter(|&(rise, ..)| rise > 0.0);
        let (_, round, seat) = rises.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((round, seat))
    }
}
