//! Changes to cards that always leave them within the limits.

use super::Draft;
use crate::decks::format::limits::{CARDS_OF_A_COLOUR, REWARDS, REWARDS_ON_A_SIDE};
use crate::rules::{
    Card, Deck, Location, LocationId, LocationKind, Reward, Rules, Side, Slot, Tier, Treat,
};

/// A kind of location, whatever its size and wherever a co-op is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Single,
    Double,
    Coop,
    Shared,
    Team,
    Open,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Single, Self::Double, Self::Coop, Self::Shared, Self::Team, Self::Open];

    pub fn of(location: &Location) -> Self {
        match location.kind {
            LocationKind::Single => Self::Single,
            LocationKind::Double => Self::Double,
            LocationKind::Coop { .. } => Self::Coop,
            LocationKind::Shared(_) => Self::Shared,
            LocationKind::Team(_) => Self::Team,
            LocationKind::Open => Self::Open,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "Single",
            Self::Double => "Double",
            Self::Coop => "Co-op",
            Self::Shared => "Shared",
            Self::Team => "Team",
            Self::Open => "Open",
        }
    }

    /// The same rewards at a location of this kind. A co-op halves them, and has a lone one on both sides.
    pub fn convert(self, location: &Location) -> Location {
        let mut rewards = location.rewards.clone();
        if location.has_sides() && rewards.len() == 2 {
            rewards.dedup();
        }
        let kind = match (self, rewards.split_at(rewards.len().div_ceil(2))) {
            _ if self == Self::of(location) => return location.clone(),
            (Self::Coop, ([], _)) => return Location::coop(&[FIRST_REWARD], &[FIRST_REWARD]),
            (Self::Coop, (lone, [])) => return Location::coop(lone, lone),
            (Self::Coop, (first, second)) => return Location::coop(first, second),
            (Self::Single, _) => LocationKind::Single,
            (Self::Double, _) => LocationKind::Double,
            (Self::Shared, _) => LocationKind::Shared(3),
            (Self::Team, _) => LocationKind::Team(3),
            (Self::Open, _) => LocationKind::Open,
        };
        Location { kind, rewards }
    }
}

const FIRST_REWARD: Reward = Reward::gain(Treat::NUTS, 1);

pub fn can_add_reward(location: &Location, side: Side) -> bool {
    let allowed = if location.has_sides() { REWARDS_ON_A_SIDE } else { REWARDS };
    location.side(side).count() < *allowed.end()
}

pub fn can_remove_reward(location: &Location, side: Side) -> bool {
    !location.has_sides() || location.side(side).count() > 1
}

/// One of a treat that the side lacks, if there is any.
pub fn add_reward(location: &mut Location, side: Side, rules: &Rules) {
    let held: Vec<_> = location.side(side).collect();
    let is_lacking = |&treat: &Treat| held.iter().all(|(_, reward)| reward.treat != treat);
    let mut treats = rules.all_treats().filter(|&treat| treat != Treat::OOPS);
    let reward = treats.find(is_lacking).map_or(FIRST_REWARD, |treat| Reward::gain(treat, 1));
    let end = held.last().map_or(0, |(slot, _)| slot.index() + 1);
    location.rewards.insert(end, reward);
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

    /// How many more cards of a colour it may have, counting each copy.
    pub fn room(&self, tier: Tier) -> usize {
        CARDS_OF_A_COLOUR.end().saturating_sub(self.deck.count(tier))
    }

    /// Swaps the card under the cursor with the one at another place of its colour.
    pub fn move_card(&mut self, to: usize) {
        self.change(None, |deck, place| {
            deck.cards[place.tier].swap(place.card, to);
            place.card = to;
        });
    }

    /// Swaps the location under the cursor with another of its card.
    pub fn move_location(&mut self, to: usize) {
        self.change(None, |deck, place| {
            deck.cards[place.tier][place.card].locations.swap(place.location, to);
            place.location = to;
        });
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
    let reward = Reward::gain;
    let locations = [
        Location::single(vec![reward(Treat::NUTS, nuts)]),
        Location::double(vec![reward(Treat::BERRIES, berries), reward(Treat::NUTS, nuts / 2)]),
        Location::coop(&[reward(Treat::BUGS, bugs)], &[reward(Treat::FLOWERS, flowers)]),
    ];
    Card::plain(locations)
}
