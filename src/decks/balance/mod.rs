//! The balance report: what bots' games at every seat count say of a deck.

mod findings;
mod mean;
mod tally;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

pub use self::findings::{Finding, LEAST_SAMPLES, NO_FINDINGS, Outlier, Verdict};
pub use self::mean::{Estimate, Histogram, Mean};
pub use self::tally::{LocationTally, TableTally};
use crate::bots::series::{Totals, play_game};
use crate::bots::{Bot, Level};
use crate::rules::{
    Chance, Deck, Event, Game, LocationId, MAX_SEATS, RandomStream, SEAT_COUNTS, Setup,
};

/// So many games are enough to judge a deck of the usual size.
pub const DEFAULT_GAMES: u64 = 2000;
/// So that the window and the command agree.
pub const USUAL_SEED: u64 = 1;
/// Enough to keep every core busy, and few enough for a progress bar.
pub const GAMES_A_BATCH: u64 = 200;
/// For so many games between equals, there is one more that measures skill.
const GAMES_A_SKILL_TRIAL: u64 = 4;
const NORMAL: Bot = Bot::Player(Level::Normal, None);
const EASY: Bot = Bot::Player(Level::Easy, None);

/// The results of bots' games with one deck. Each game follows from the seed and its own number
/// alone, and games are added up in order, so neither threads nor batch sizes can change a report.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub deck: Arc<Deck>,
    seed: u64,
    /// By seat count.
    pub tables: BTreeMap<usize, TableTally>,
}

impl Report {
    pub fn new(deck: Arc<Deck>, seed: u64) -> Self {
        let tables = SEAT_COUNTS.map(|seats| (seats, TableTally::default())).collect();
        Self { deck, seed, tables }
    }

    /// Between `normal` bots, at all seat counts together.
    pub fn games(&self) -> u64 {
        self.tables.values().map(TableTally::games).sum()
    }

    /// Plays so many more games, the seat counts in turn.
    pub fn play_more(&mut self, games: u64) {
        let numbers = self.games()..self.games() + games;
        let played: Vec<_> = numbers.into_par_iter().map(|number| self.play(number)).collect();
        for (game, events, trial) in played {
            let table = self.tables.entry(game.setup().seats).or_default();
            table.add(&game, &events);
            trial.into_iter().for_each(|share| table.skill.add(share));
        }
    }

    /// Each location that was in play, over all seat counts.
    pub fn locations(&self) -> BTreeMap<LocationId, LocationTally> {
        let mut all: BTreeMap<LocationId, LocationTally> = BTreeMap::new();
        for (&place, tally) in self.tables.values().flat_map(|table| &table.locations) {
            all.entry(place).or_default().merge(tally);
        }
        all
    }

    /// A game, its events, and now and then the share of a win that a `normal` bot took on the same
    /// tree from `easy` ones.
    fn play(&self, number: u64) -> (Game, Vec<Event>, Option<f64>) {
        let counts = SEAT_COUNTS.count() as u64;
        let seats = SEAT_COUNTS.start() + (number % counts) as usize;
        let turn = number / counts;
        let mut seeds = Chance::new(self.seed, RandomStream::Series(number));
        let start =
            Game::new(Setup::deal(self.deck.clone(), seats, seeds.seed()).with_talk(true).into());
        let mut finish = |bots: &[Bot]| {
            let mut game = start.clone();
            let mut events = Vec::new();
            play_game(&mut game, bots, seeds.seed(), &mut events);
            (game, events)
        };
        let (game, events) = finish(&[NORMAL; MAX_SEATS]);
        let trial = turn.is_multiple_of(GAMES_A_SKILL_TRIAL).then(|| {
            let mut bots = [EASY; MAX_SEATS];
            let seat = (turn / GAMES_A_SKILL_TRIAL) as usize % seats;
            bots[seat] = NORMAL;
            let (game, _) = finish(&bots);
            Totals::of_game(&game, &[]).nth(seat).map_or(0.0, |totals| totals.win_share())
        });
        (game, events, trial)
    }
}
