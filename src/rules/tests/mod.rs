//! Tests of the rules, and the decks and games that other modules' tests borrow.

mod deal;
mod last_word;
mod mods;
mod properties;
mod scoring;
pub mod secrets;
mod stashing;
pub mod strategies;
mod talk;

use std::sync::Arc;

use super::*;

pub fn lose(reward: Reward) -> Reward {
    Reward { action: Action::Lose, ..reward }
}

pub fn steal(reward: Reward) -> Reward {
    Reward { action: Action::Steal, ..reward }
}

pub fn stash_of(rewards: impl IntoIterator<Item = Reward>) -> Stash {
    let mut stash = Stash::default();
    rewards.into_iter().for_each(|reward| stash.add(reward.treat, reward.amount));
    stash
}

/// The same deal from its start, with its deck changed.
pub fn with_deck(game: &Game, change: impl FnOnce(&mut Deck)) -> Game {
    let mut setup = game.setup().clone();
    change(Arc::make_mut(&mut setup.deck));
    Game::new(Arc::new(setup))
}

pub fn nuts(amount: u32) -> Reward {
    Reward::gain(Treat::NUTS, amount)
}

pub fn berries(amount: u32) -> Reward {
    Reward::gain(Treat::BERRIES, amount)
}

pub fn bugs(amount: u32) -> Reward {
    Reward::gain(Treat::BUGS, amount)
}

pub fn flowers(amount: u32) -> Reward {
    Reward::gain(Treat::FLOWERS, amount)
}

/// A game of `branches` blue branches, each showing these six locations across its two cards.
pub fn game_on(locations: [Location; 6], seats: usize, branches: usize) -> Game {
    let [a, b, c, d, e, f] = locations;
    let pair = [[a, b, c], [d, e, f]].map(Card::plain);
    let rules = Rules { branches: ByTier([branches, 0, 0]), ..Rules::default() };
    let cards = pair.iter().cycle().take(2 * branches).cloned().collect();
    let deck = Deck::new("Test", rules, ByTier([cards, vec![], vec![]]));
    let dealt = |card| CardCopy { card, copy: 0 };
    let branch = |n| Branch { tier: Tier::Blue, left: dealt(2 * n), right: dealt(2 * n + 1) };
    let tree = (0..branches).map(branch).collect();
    Game::new(Arc::new(Setup { deck: deck.into(), seats, talk: false, last_word: true, tree }))
}

/// A two-branch game with `location` first, and singles of one nut everywhere else.
pub fn game_at(location: Location, seats: usize) -> Game {
    let mut locations = std::array::from_fn(|_| Location::single(vec![nuts(1)]));
    locations[0] = location;
    game_on(locations, seats, 2)
}

/// The same deal from its start, with talk on.
pub fn with_talk(game: &Game) -> Game {
    Game::new(Arc::new(game.setup().clone().with_talk(true)))
}

/// The same deal from its start, with the talk of a record of format 1.
pub fn without_last_word(game: &Game) -> Game {
    Game::new(Arc::new(Setup { talk: true, last_word: false, ..game.setup().clone() }))
}

/// By whoever is to speak.
pub fn say(game: &mut Game, remark: Remark) -> Vec<Event> {
    let seat = game.awaiting().speaker().expect("the talk goes on");
    apply(game, Command::Say { seat, remark })
}

pub fn apply(game: &mut Game, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(command, &mut events).unwrap();
    events
}

/// Picks for every seat in order, and returns all that followed the showing of the dice.
pub fn pick_all(game: &mut Game, spots: &[u8]) -> Vec<Event> {
    let picks =
        game.seats().zip(spots).map(|(seat, &spot)| Command::Pick { seat, spot: Spot(spot) });
    picks.flat_map(|pick| apply(game, pick)).skip(spots.len()).collect()
}
