//! The bots' play. Those that measure it print their figures with `--nocapture`.

mod baselines;
mod characters;
mod equilibrium;
mod fairness;
mod judgement;
mod last_word;
mod mods;
mod strength;
mod trust;

use std::sync::Arc;

use super::series::{Series, Totals, play_game};
use super::*;
use crate::rules::tests::*;
use crate::rules::*;

const EASY: Bot = Bot::Player(Level::Easy, None);
const NORMAL: Bot = Bot::Player(Level::Normal, None);
const EXPERT: Bot = Bot::EXPERT;

fn yardstick() -> Arc<Deck> {
    let bytes = include_bytes!("../../../tests/cases/yardstick.ron");
    Arc::new(crate::decks::parse("yardstick.ron", bytes).unwrap())
}

fn dealt(deck: &Arc<Deck>, seats: usize, seed: u64) -> Game {
    Game::new(Arc::new(Setup::deal(deck.clone(), seats, seed).with_talk(true)))
}

/// The totals of one bot among three of another.
fn among(one: Bot, others: Bot, talk: bool, games: u64) -> Totals {
    let bots = vec![one, others, others, others];
    Series { deck: yardstick(), bots, talk, seed: 1, games }.play(|_| ())[0]
}

/// The next move of a game in which `bot` has every seat.
fn next_move(game: &Game, bot: Bot, seed: u64) -> Command {
    game.seats().find_map(|seat| bot.play(game, seat, seed)).or(game.chance_command(seed)).unwrap()
}

/// So that a collision is never its own reward.
fn without_oops_prizes(game: &Game) -> Game {
    with_deck(game, |deck| deck.rules[Treat::OOPS].scoring = Scoring::Most(Vec::new()))
}

fn odds(bot: Bot, game: &Game, seat: u8) -> Vec<f32> {
    bot.advise(game.view(Seat(seat)), 1).unwrap().odds
}

fn single(reward: Reward) -> Location {
    Location::single(vec![reward])
}

/// A three-seat game with these locations on its branches, from the bottom.
fn climb(branches: &[[Location; 3]]) -> Game {
    let mut setup =
        game_on(std::array::from_fn(|_| single(nuts(1))), 3, branches.len()).setup().clone();
    let cards = Arc::make_mut(&mut setup.deck).cards.0[0].iter_mut().step_by(2);
    cards.zip(branches).for_each(|(card, locations)| card.locations = locations.clone());
    Game::new(Arc::new(setup))
}
