//! Changes to cards that always leave them within the limits.

use super::Draft;
use crate::decks::format::limits::{CARDS_OF_A_COLOUR, REWARDS, REWARDS_ON_A_SIDE};
use crate::rules::{
    Card, Deck, Location, LocationId, LocationKind, Reward, Side, Slot, Tier, Treat,
};

/// A kind of location, wherever a co-op is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Single,
    Double,
    Coop,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Single, Self::Double, Self::Coop];

    pub fn of(location: &Location) -> Self {
        match location.kind {
            LocationKind::Single => Self::Single,
            LocationKind::Double => Self::Double,
            LocationKind::Coop { .. } => Self::Coop,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "Single",
            Self::Double => "Double",
            Self::Coop => "Co-op",
        }
    }

    /// The same rewards at a location of this kind. A co-op halves them, and has a lone one on both sides.
    pub fn convert(self, location: &Location) -> Location {
        let mut rewards = location.rewards.clone();
        if location.is_coop() && rewards.len() == 2 {
            rewards.dedup();
        }
        match (self, rewards.split_at(rewards.len().div_ceil(2))) {
            _ if self == Self::of(location) => location.clone(),
            (Self::Single, _) => Location::single(rewards),
            (Self::Double, _) => Location::double(rewards),
            (Self::Coop, (lone, [])) => Location::coop(lone, lone),
            (Self::Coop, (first, second)) => Location::coop(first, second),
        }
    }
}

pub fn can_add_reward(location: &Location, side: Side) -> bool {
    let allowed = if location.is_coop() { REWARDS_ON_A_SIDE } else { REWARDS };
    location.side(side).count() < *allowed.end()
}

pub fn can_remove_reward(location: &Location, side: Side) -> bool {
    location.side(side).count() > 1
}

/// One of a treat that the side lacks, if there is any.
pub fn add_reward(location: &mut Location, side: Side) {
    let held: Vec<_> = location.side(side).collect();
    let is_lacking = |&treat: &Treat| held.iter().all(|(_, reward)| reward.treat != treat);
    let treat = Treat::ALL.into_iter().find(is_lacking).unwrap_or(Treat::Nuts);
    let end = held.last().map_or(0, |(slot, _)| slot.index() + 1);
    location.rewards.insert(end, Reward { treat, amount: 1 });
    if let (LocationKind::Coop { split }, Side(0)) = (&mut location.kind, side) {
        *split += 1;
    }
}

pub fn remove_reward(location: &mut Location, slot: Slot) {
    location.rewards.remove(slot.index());
    if let LocationKind::Coop { split } = &mut location.kind
        && slot.index() < *split
    {
        *split -= 1;
    }
}

impl Draft {
    /// The one under the cursor.
    pub fn card(&self) -> Option<&Card> {
        let place = self.cursor.place;
        self.deck.cards[place.tier].get(place.card)
    }

    pub fn has_room(&self, tier: Tier) -> bool {
        self.deck.cards[tier].len() < *CARDS_OF_A_COLOUR.end()
    }

    pub fn add_card(&mut self, tier: Tier) {
        self.change(None, |deck, place| append(deck, place, tier, plain_card(tier)));
    }

    /// The copy goes last, so that the other cards keep their numbers.
    pub fn copy_card(&mut self) {
        let Some(card) = self.card().cloned() else { return };
        self.change(None, |deck, place| append(deck, place, place.tier, card));
    }

    pub fn remove_card(&mut self) {
        self.change(None, |deck, place| {
            deck.cards[place.tier].remove(place.card);
        });
    }

    pub fn recolour_card(&mut self, tier: Tier) {
        self.change(None, |deck, place| {
            if tier != place.tier {
                let card = deck.cards[place.tier].remove(place.card);
                append(deck, place, tier, card);
            }
        });
    }
}

fn append(deck: &mut Deck, place: &mut LocationId, tier: Tier, card: Card) {
    place.tier = tier;
    place.card = deck.cards[tier].len();
    deck.cards[tier].push(card);
}

/// One of each kind, about as rich as the default deck's cards of that colour.
fn plain_card(tier: Tier) -> Card {
    let [nuts, berries, flowers, bugs] = match tier {
        Tier::Blue => [7, 2, 3, 4],
        Tier::Yellow => [12, 3, 5, 7],
        Tier::Pink => [18, 5, 7, 10],
    };
    let reward = |treat, amount| Reward { treat, amount };
    let locations = [
        Location::single(vec![reward(Treat::Nuts, nuts)]),
        Location::double(vec![reward(Treat::Berries, berries), reward(Treat::Nuts, nuts / 2)]),
        Location::coop(&[reward(Treat::Bugs, bugs)], &[reward(Treat::Flowers, flowers)]),
    ];
    Card { name: None, locations }
}
