//! A deck: its cards by colour, and the rule values that it sets.

pub mod card;
pub mod location;
pub mod look;
mod published;
pub mod reward;
pub mod treat;

use serde::Serialize;

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Action, Card, Faces, Icon, Location, Look, PictureFile, Scoring, Treat, TreatRules};

/// A card's colour, which says how high in the tree it hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Tier {
    Blue,
    Yellow,
    Pink,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Blue, Self::Yellow, Self::Pink];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Pink => "pink",
        }
    }

    /// Its name, to start a line with.
    pub fn title(self) -> &'static str {
        match self {
            Self::Blue => "Blue",
            Self::Yellow => "Yellow",
            Self::Pink => "Pink",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each [`Tier`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ByTier<T>(pub [T; 3]);

impl<T> Index<Tier> for ByTier<T> {
    type Output = T;

    fn index(&self, tier: Tier) -> &T {
        &self.0[tier as usize]
    }
}

impl<T> IndexMut<Tier> for ByTier<T> {
    fn index_mut(&mut self, tier: Tier) -> &mut T {
        &mut self.0[tier as usize]
    }
}

impl ByTier<usize> {
    /// The colour of each branch, from the bottom.
    pub fn climb(self) -> impl Iterator<Item = Tier> {
        Tier::ALL.into_iter().flat_map(move |tier| std::iter::repeat_n(tier, self[tier]))
    }
}

/// The rule values that a deck sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rules {
    pub branches: ByTier<usize>,
    /// The published game's, and then the deck's own.
    pub treats: Vec<TreatRules>,
    pub ties_skip_places: bool,
}

impl Index<Treat> for Rules {
    type Output = TreatRules;

    fn index(&self, treat: Treat) -> &TreatRules {
        &self.treats[treat.index()]
    }
}

impl IndexMut<Treat> for Rules {
    fn index_mut(&mut self, treat: Treat) -> &mut TreatRules {
        &mut self.treats[treat.index()]
    }
}

impl Rules {
    pub fn all_treats(&self) -> impl DoubleEndedIterator<Item = Treat> + Clone + use<> {
        (0..self.treats.len() as u8).map(Treat)
    }

    pub fn own_treats(&self) -> impl Iterator<Item = Treat> + Clone + use<> {
        self.all_treats().filter(|treat| treat.is_own())
    }

    /// The flips come last, so that the result stays open for as long as it can.
    pub fn scoring_order(&self) -> impl Iterator<Item = Treat> + Clone + use<> {
        let [first @ .., last] = Treat::PUBLISHED;
        first.into_iter().chain(self.own_treats()).chain([last])
    }

    /// The treat that is flipped at the end, and the points on its faces.
    pub fn flipped(&self) -> (Treat, Faces) {
        let faces = |treat| match self[treat].scoring {
            Scoring::Flipped(faces) => Some((treat, faces)),
            _ => None,
        };
        self.all_treats().find_map(faces).expect("no deck can change how its bugs score")
    }
}

/// A named set of cards, with its rule values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub name: String,
    pub version: Option<String>,
    pub author: Option<String>,
    pub about: Option<String>,
    /// The built-in deck that it extends. That one's cards are the first of `cards`.
    pub base: Option<Arc<Deck>>,
    pub look: Look,
    pub rules: Rules,
    pub cards: ByTier<Vec<Card>>,
}

/// One card of the shuffle: an index into its colour's list, and which of that card's copies it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardCopy {
    pub card: usize,
    pub copy: u8,
}

/// How large a picture is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureUse {
    /// A treat, or a picture on a card.
    Small,
    /// A cover, or a card's back.
    Large,
}

/// A location of a deck, by indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocationId {
    pub tier: Tier,
    pub card: usize,
    pub location: usize,
}

impl fmt::Display for LocationId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "location {} of {} card {}", self.location + 1, self.tier, self.card + 1)
    }
}

/// A colour with too few cards to give each of its branches two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("needs {needed} {tier} cards, and this deck has {held}")]
pub struct Shortage {
    pub tier: Tier,
    pub needed: usize,
    pub held: usize,
}

impl Shortage {
    pub fn of(tier: Tier, branches: usize, held: usize) -> Option<Self> {
        let needed = 2 * branches;
        (held < needed).then_some(Self { tier, needed, held })
    }
}

impl Deck {
    /// One that says nothing of itself but its name.
    pub fn new(name: impl Into<String>, rules: Rules, cards: ByTier<Vec<Card>>) -> Self {
        let name = name.into();
        let look = Look::default();
        Self { name, version: None, author: None, about: None, base: None, look, rules, cards }
    }

    /// All the cards of a colour that are shuffled, in the order of a record's positions.
    pub fn copies(&self, tier: Tier) -> impl Iterator<Item = CardCopy> {
        let cards = self.cards[tier].iter().enumerate();
        cards.flat_map(|(card, it)| (0..it.copies).map(move |copy| CardCopy { card, copy }))
    }

    pub fn location(&self, place: LocationId) -> &Location {
        &self.cards[place.tier][place.card].locations[place.location]
    }

    /// How many cards of a colour are shuffled.
    pub fn count(&self, tier: Tier) -> usize {
        self.cards[tier].iter().map(|card| usize::from(card.copies)).sum()
    }

    /// How many of a colour's first cards come from the deck that it extends.
    pub fn inherited(&self, tier: Tier) -> usize {
        self.base.as_ref().map_or(0, |base| base.cards[tier].len())
    }

    /// The treats that a squirrel can come by, in the order that they are scored.
    pub fn treats_in_play(&self) -> Vec<Treat> {
        let is_given = |treat| {
            let mut rewards = self.cards.0.iter().flatten().flat_map(Card::rewards);
            rewards.any(|reward| reward.treat == treat && reward.action == Action::Gain)
        };
        self.rules.scoring_order().filter(|&it| it == Treat::OOPS || is_given(it)).collect()
    }

    /// Every picture file that it names.
    pub fn pictures(&self) -> Vec<PictureFile> {
        self.clone().pictures_mut().map(|(_, file)| file.clone()).collect()
    }

    /// Fills in each picture that is not loaded, from the one at the same path in another deck.
    pub fn adopt_pictures(&mut self, from: &Self) {
        let loaded = from.pictures();
        for (_, file) in self.pictures_mut().filter(|(_, file)| file.image.is_none()) {
            file.image = loaded.iter().find(|other| *other == file).and_then(|it| it.image.clone());
        }
    }

    /// Every picture file that it names, and what each is for.
    pub fn pictures_mut(&mut self) -> impl Iterator<Item = (PictureUse, &mut PictureFile)> {
        let icons = self.rules.treats.iter_mut().filter_map(|treat| match &mut treat.icon {
            Some(Icon::File(file)) => Some(file),
            _ => None,
        });
        let on_cards = self.cards.0.iter_mut().flatten().flat_map(|card| &mut card.heading.picture);
        let large = self.look.cover.iter_mut().chain(&mut self.look.card_back);
        let small = icons.chain(on_cards).map(|file| (PictureUse::Small, file));
        large.map(|file| (PictureUse::Large, file)).chain(small)
    }

    /// "16 blue, 8 yellow and 4 pink cards".
    pub fn card_counts(&self) -> String {
        let [blue, yellow, pink] = Tier::ALL.map(|tier| self.count(tier));
        format!("{blue} blue, {yellow} yellow and {pink} pink cards")
    }

    /// "Blue 3", and its name if it has one.
    pub fn caption(&self, tier: Tier, card: usize) -> String {
        self.caption_with(tier, card, str::to_owned)
    }

    /// The same, with the name as `write_name` gives it.
    pub fn caption_with(&self, tier: Tier, card: usize, write_name: fn(&str) -> String) -> String {
        let name = self.cards[tier][card].heading.name.as_ref();
        let name = name.map(|name| format!(" · {}", write_name(name)));
        format!("{} {}{}", tier.title(), card + 1, name.unwrap_or_default())
    }

    /// What keeps this deck from filling a tree of these branches.
    pub fn shortage(&self, branches: ByTier<usize>) -> Option<Shortage> {
        let in_tier = |tier| Shortage::of(tier, branches[tier], self.count(tier));
        Tier::ALL.into_iter().find_map(in_tier)
    }
}
