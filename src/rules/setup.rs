//! What is fixed before the first round: the deck, the number of seats and the deal.

use std::sync::Arc;

use super::{Card, CardCopy, CardEvent, Chance, Deck, Location, RandomStream, Spot, Tier};

/// One branch of the tree: two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub tier: Tier,
    pub left: CardCopy,
    pub right: CardCopy,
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
            let mut order = Vec::with_capacity(deck.cards[tier].len());
            order.extend(deck.copies(tier));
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
            let is_seen = |&card: &CardCopy| {
                let shows =
                    |branch: &Branch| branch.left == card || self.seats > 3 && branch.right == card;
                climbed.iter().any(|branch| branch.tier == tier && shows(branch))
            };
            let mut unseen = Vec::from_iter(self.deck.copies(tier).filter(|card| !is_seen(card)));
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
        let card = CardCopy { card, copy: 0 };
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

    /// The cards that are turned up on a branch, from the left.
    pub fn cards(&self, round: usize) -> impl Iterator<Item = &Card> {
        let Branch { tier, left, right } = self.tree[round];
        let turned_up = [left, right].into_iter().take(self.seats.div_ceil(3));
        turned_up.map(move |dealt| &self.deck.cards[tier][dealt.card])
    }

    pub fn event(&self, round: usize) -> Option<&CardEvent> {
        let Branch { tier, left, .. } = self.tree[round];
        self.deck.cards[tier][left.card].heading.event.as_ref()
    }

    pub fn has_talk_on(&self, round: usize) -> bool {
        self.talk && self.event(round) != Some(&CardEvent::NoTalk)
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
            index @ 0..3 => (branch.left.card, index),
            index => (branch.right.card, index + 3 - self.seats),
        }
    }

    /// The locations under the trunk. With three seats the right card is never turned up.
    pub fn tucked(&self, round: usize) -> &[Location] {
        let branch = self.tree[round];
        let hidden = if self.seats > 3 { 6 - self.seats } else { 0 };
        &self.deck.cards[branch.tier][branch.right.card].locations[..hidden]
    }

    pub fn locations(&self, round: usize) -> impl Iterator<Item = &Location> {
        Spot::first(self.seats).map(move |spot| self.location(round, spot))
    }
}
