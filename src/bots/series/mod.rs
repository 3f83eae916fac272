//! A run of games between bots. Each game follows from the seed and its own number alone, and all
//! totals are whole numbers, so the threads that play them cannot change the result.

pub mod totals;

use std::sync::Arc;

use rayon::prelude::*;

pub use self::totals::Totals;
use super::Bot;
use crate::rules::{Awaiting, Chance, Deck, Event, Game, RandomStream, Seat, Setup};

/// A run of games between the same bots, with the seats rotated.
pub struct Series {
    pub deck: Arc<Deck>,
    pub bots: Vec<Bot>,
    pub talk: bool,
    pub seed: u64,
    pub games: u64,
}

impl Series {
    /// Each bot's totals, in their order. `progress` is told of games as they end.
    pub fn play(&self, progress: impl Fn(u64) + Sync) -> Vec<Totals> {
        let count = self.bots.len();
        let nothing = || vec![Totals::default(); count];
        (0..self.games.div_ceil(count as u64))
            .into_par_iter()
            .fold(
                || (nothing(), Vec::new()),
                |(mut totals, mut events), deal| {
                    progress(self.play_deal(deal, &mut totals, &mut events));
                    (totals, events)
                },
            )
            .map(|(totals, _)| totals)
            .reduce(nothing, |sum, more| sum.into_iter().zip(more).map(|(a, b)| a + b).collect())
    }

    /// Plays one tree once with each bot in each seat, and returns how many games that was.
    fn play_deal(&self, deal: u64, totals: &mut [Totals], events: &mut Vec<Event>) -> u64 {
        let count = self.bots.len();
        let mut seeds = Chance::new(self.seed, RandomStream::Series(deal));
        let setup =
            Arc::new(Setup::deal(self.deck.clone(), count, seeds.seed()).with_talk(self.talk));
        let games = (self.games - deal * count as u64).min(count as u64);
        let mut seated = self.bots.clone();
        for shift in 0..games as usize {
            let mut game = Game::new(setup.clone());
            events.clear();
            play_game(&mut game, &seated, seeds.seed(), events);
            for (seat, result) in Totals::of_game(&game, events).enumerate() {
                let bot = &mut totals[(seat + shift) % count];
                *bot = *bot + result;
            }
            seated.rotate_left(1);
        }
        games
    }
}

/// Plays to the end with these bots in seat order.
pub fn play_game(game: &mut Game, bots: &[Bot], seed: u64, events: &mut Vec<Event>) {
    let play = |game: &mut Game, seat: Option<Seat>, events: &mut Vec<Event>| {
        let command = match seat {
            Some(seat) => bots[seat.index()].play(game, seat, seed),
            None => game.chance_command(seed),
        };
        if let Some(command) = command {
            game.apply(command, events).expect("bots and chance keep to the rules");
        }
    };
    loop {
        match game.awaiting() {
            Awaiting::Nothing => return,
            Awaiting::Picks => game.seats().for_each(|seat| play(game, Some(seat), events)),
            awaiting => play(game, awaiting.chooser(), events),
        }
    }
}
