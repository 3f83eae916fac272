//! What is fixed before the first round: the deck, the number of seats and the deal.

use std::sync::Arc;

use super::{Chance, Deck, Location, RandomStream, Spot, Tier};

/// One branch of the tree: two cards, as indices into their colour's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub tier: Tier,
    pub left: usize,
    pub right: usize,
}

/// All that is fixed before the first round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub deck: Arc<Deck>,
    pub seats: usize,
    /// Whether each round opens with table talk.
    pub talk: bool,
    /// Whether the talk ends with last words. Only a record of format 1 is played without them.
    pub last_word: bool,
    /// Bottom branch first.
    pub tree: Vec<Branch>,
}

impl Setup {
    /// Shuffles each colour apart and hangs two cards on every branch.
    /// The deck must have no [`Deck::shortage`] for its own rules.
    pub fn deal(deck: impl Into<Arc<Deck>>, seats: usize, seed: u64) -> Self {
        let deck = deck.into();
        let mut tree = Vec::with_capacity(deck.rules.branches.0.iter().sum());
        for tier in Tier::ALL {
            let mut order: Vec<usize> = (0..deck.cards[tier].len()).collect();
            Chance::new(seed, RandomStream::Deal(tier)).shuffle(&mut order);
            let pairs = order.chunks_exact(2).take(deck.rules.branches[tier]);
            tree.extend(pairs.map(|pair| Branch { tier, left: pair[0], right: pair[1] }));
        }
        Self { deck, seats, talk: false, last_word: true, tree }
    }

    /// The same tree below `round`, and from there up a fresh deal of the cards that nobody has seen.
    pub fn redealt(&self, round: usize, seed: u64) -> Self {
        let mut tree = self.tree.clone();
        let (climbed, ahead) = tree.split_at_mut(round);
        for tier in Tier::ALL {
            let is_seen = |&card: &usize| {
                let shows =
                    |branch: &Branch| branch.left == card || self.seats > 3 && branch.right == card;
                climbed.iter().any(|branch| branch.tier == tier && shows(branch))
            };
            let mut unseen: Vec<usize> =
                (0..self.deck.cards[tier].len()).filter(|card| !is_seen(card)).collect();
            Chance::new(seed, RandomStream::Deal(tier)).shuffle(&mut unseen);
            let branches = ahead.iter_mut().filter(|branch| branch.tier == tier);
            for (branch, pair) in branches.zip(unseen.chunks_exact(2)) {
                branch.left = pair[0];
                branch.right = pair[1];
            }
        }
        Self { tree, deck: self.deck.clone(), ..*self }
    }

    /// Hangs a card on the left of its colour's lowest branch, and returns which that is.
    pub fn hang_lowest(&mut self, tier: Tier, card: usize) -> Option<usize> {
        let round = self.tree.iter().position(|branch| branch.tier == tier)?;
        let displaced = self.tree[round].left;
        for branch in self.tree.iter_mut().filter(|branch| branch.tier == tier) {
            for hung in [&mut branch.left, &mut branch.right] {
                if *hung == card {
                    *hung = displaced;
                }
            }
        }
        self.tree[round].left = card;
        Some(round)
    }

    pub fn with_talk(self, talk: bool) -> Self {
        Self { talk, ..self }
    }

    pub fn location(&self, round: usize, spot: Spot) -> &Location {
        let (card, location) = self.card_and_location(round, spot);
        &self.deck.cards[self.tree[round].tier][card].locations[location]
    }

    /// The indices of a spot's card, and of its location on that card. The right card's near end is
    /// under the trunk, so its last locations are the ones in play.
    pub fn card_and_location(&self, round: usize, spot: Spot) -> (usize, usize) {
        let branch = self.tree[round];
        match spot.index() {
            index @ 0..3 => (branch.left, index),
            index => (branch.right, index + 3 - self.seats),
        }
    }

    /// The locations under the trunk. With three seats the right card is never turned up.
    pub fn tucked(&self, round: usize) -> &[Location] {
        let branch = self.tree[round];
        let hidden = if self.seats > 3 { 6 - self.seats } else { 0 };
        &self.deck.cards[branch.tier][branch.right].locations[..hidden]
    }

    pub fn locations(&self, round: usize) -> impl Iterator<Item = &Location> {
        Spot::first(self.seats).map(move |spot| self.location(round, spot))
    }
}
