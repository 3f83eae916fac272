//! A deck's cover: its own picture, or else one that is made from its season and its treats.

use super::tokens::{self, Pose};
use super::{Drawing, Part, Piece, card, seasons};
use crate::rules::{Colour, Deck, Treat};

pub fn cover(deck: &Deck) -> Drawing {
    card::own_cover(&deck.look).unwrap_or_else(|| made_cover(deck))
}

fn made_cover(deck: &Deck) -> Drawing {
    // So that decks of one season can be told apart.
    let variety = deck.name.bytes().map(usize::from).sum::<usize>();
    let lights = seasons::lights(&deck.look);
    let [sky, ..] = lights[variety / 3 % lights.len()];
    let pose = [Pose::Sit, Pose::Cheer, Pose::Ready][variety / 6 % 3];
    let squirrel = tokens::squirrel(Colour::ALL[variety % Colour::ALL.len()], pose);
    let bough = seasons::scenery(Part::BranchA, &deck.look);
    let ground = Drawing::new(card::WIDTH, card::HEIGHT)
        .patch([0.0, 0.0, card::WIDTH, card::HEIGHT], 24.0, sky)
        .with([Piece::new(bough, [card::WIDTH / 2.0, 205.0], 150.0)])
        .inset(squirrel, [125.0, 105.0], 185.0);
    let shown = commonest_treats(deck).into_iter().take(3).zip([
        (300.0, 130.0),
        (420.0, 104.0),
        (520.0, 84.0),
    ]);
    shown.fold(ground, |cover, (treat, (x, size))| {
        cover.inset(tokens::icon(&deck.rules[treat]), [x, 185.0 - size / 2.0], size)
    })
}

/// A deck's own treats first, and then the others by how many of its locations give them.
fn commonest_treats(deck: &Deck) -> Vec<Treat> {
    let rewards = || deck.cards.0.iter().flatten().flat_map(|card| card.rewards());
    let mut treats = deck.treats_in_play();
    treats.retain(|&treat| treat != Treat::OOPS);
    treats.sort_by_cached_key(|&it| {
        (it.is_own(), rewards().filter(|reward| reward.treat == it).count())
    });
    treats.reverse();
    treats
}
