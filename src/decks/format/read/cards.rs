//! A deck's cards, with their locations, rewards and events.

use std::ops::RangeInclusive;

use super::Format;
use super::look::picture_from;
use crate::decks::format::limits::*;
use crate::decks::format::words::treat_words;
use crate::ron_file::{Fields, Node};
use crate::rules::{
    Action, Card, CardEvent, CardHeading, Location, LocationKind, Reward, Rules, Shortage, Tier,
    Treat,
};

/// What the word that starts a reward means.
#[derive(Clone, Copy)]
enum RewardWord {
    Treat(Treat),
    Action(Action),
}

/// The reader of one deck's cards, which knows that deck's treats.
pub struct CardReader<'a> {
    format: Format,
    words: Vec<(&'a str, RewardWord)>,
}

impl<'a> CardReader<'a> {
    pub fn new(rules: &'a Rules, format: Format) -> Self {
        let treats = treat_words(rules).into_iter().map(|(word, it)| (word, RewardWord::Treat(it)));
        let actions = [("Lose", Action::Lose), ("Steal", Action::Steal)];
        let actions = actions.map(|(word, action)| (word, RewardWord::Action(action)));
        Self { format, words: treats.chain(actions).collect() }
    }

    /// All of one colour, which must be enough for so many `branches`.
    pub fn cards(
        &self,
        deck: Node,
        fields: &Fields,
        tier: Tier,
        inherited: &[Card],
        branches: usize,
    ) -> Option<Vec<Card>> {
        let list = fields.get(tier.name());
        let plural = format!("{tier} cards");
        let items = list.map_or(Some(Vec::new()), |list| list.items(&plural, CARDS_OF_A_COLOUR))?;
        let own = items.into_iter().map(|card| self.card(card));
        let cards = Vec::from_iter(inherited.iter().cloned().map(Some).chain(own));
        let copies = |card: &Option<Card>| card.as_ref().map_or(1, |card| usize::from(card.copies));
        let count = cards.iter().map(copies).sum();
        let node = list.unwrap_or(deck);
        if let Some(shortage) = Shortage::of(tier, branches, count) {
            let lacking = shortage.needed - shortage.held;
            let help = format!("add {lacking} more, or lower `{tier}` in the rules' `branches`");
            node.refuse::<()>(format!("too few cards: the tree {shortage}"), help);
        } else if !CARDS_OF_A_COLOUR.contains(&count) {
            let cause = format!("there are {count} {plural}, counting copies and inherited ones");
            node.refuse::<()>(cause, format!("there may be {} at most", CARDS_OF_A_COLOUR.end()));
        }
        cards.into_iter().collect()
    }

    fn card(&self, node: Node) -> Option<Card> {
        let known = ["name", "text", "picture", "copies", "event", "locations"];
        let fields = node.fields("card")?.only(&known);
        let added = |name| self.format.field_of_2(&fields, name);
        let heading = CardHeading {
            name: fields.optional("name", |name| name.line("a card's name", NAME_LENGTH)),
            text: added("text").and_then(|text| text.paragraphs("a card's text", CARD_TEXT_LENGTH)),
            picture: added("picture").and_then(picture_from),
            event: added("event").and_then(|event| self.event(event)),
        };
        let copies = added("copies").and_then(|copies| copies.number("`copies`", COPIES));
        let locations =
            fields.require("locations")?.list("locations", 3..=3, |it| self.location(it))?;
        Some(Card { heading, copies: copies.unwrap_or(1), locations: locations.try_into().ok()? })
    }

    fn event(&self, node: Node) -> Option<CardEvent> {
        type Maker = fn(Vec<Reward>) -> CardEvent;
        let events: [(&str, Option<(&str, Maker)>); 3] = [
            ("Everyone", Some(("Everyone([Nuts(2)])", CardEvent::Everyone))),
            ("OnOops", Some(("OnOops([Lose(Nuts(2))])", CardEvent::OnOops))),
            ("NoTalk", None),
        ];
        let (with_rewards, rest) = node.variant("an event", &events)?;
        let Some((shape, make)) = with_rewards else {
            return rest.nothing().map(|()| CardEvent::NoTalk);
        };
        let [list] = rest.tuple(shape)?;
        let reward = |node: Node| match self.reward(node)? {
            Reward { action: Action::Steal, .. } => {
                node.refuse("an event cannot steal", "use a treat, `Lose` or `Oops`")
            }
            reward => Some(reward),
        };
        list.list("rewards", REWARDS, reward).map(make)
    }

    fn location(&self, node: Node) -> Option<Location> {
        type Reader = fn(&CardReader, Node) -> Option<Location>;
        let kinds: [(&str, Reader); 6] = [
            ("Single", |it, rest| it.plain(rest, LocationKind::Single, "Single([Nuts(5)])")),
            ("Double", |it, rest| {
                it.plain(rest, LocationKind::Double, "Double([Nuts(2), Bugs(1)])")
            }),
            ("Coop", |it, rest| it.coop(rest)),
            ("Shared", |it, rest| {
                it.sized(rest, LocationKind::Shared, SHARED_ROOM, "Shared(3, [Nuts(4), Bugs(1)])")
            }),
            ("Team", |it, rest| {
                it.sized(rest, LocationKind::Team, TEAM_SIZE, "Team(3, [Nuts(9)])")
            }),
            ("Open", |it, rest| it.plain(rest, LocationKind::Open, "Open([Nuts(2)])")),
        ];
        let (read, rest) = node.variant("a kind of location", &kinds)?;
        let location = read(self, rest)?;
        if !location.kind.is_published() {
            self.format.needs_2(node, "this kind of location");
        } else if location.rewards.is_empty() {
            self.format.needs_2(node, "a location with no rewards");
        }
        Some(location)
    }

    fn plain(&self, node: Node, kind: LocationKind, shape: &str) -> Option<Location> {
        let [rewards] = node.tuple(shape)?;
        Some(Location { kind, rewards: rewards.list("rewards", REWARDS, |it| self.reward(it))? })
    }

    fn sized(
        &self,
        node: Node,
        kind: fn(u8) -> LocationKind,
        sizes: RangeInclusive<u64>,
        shape: &str,
    ) -> Option<Location> {
        let [size, rewards] = node.tuple(shape)?;
        let size = size.number("the number of squirrels", sizes);
        let rewards = rewards.list("rewards", REWARDS, |it| self.reward(it));
        Some(Location { kind: kind(size?), rewards: rewards? })
    }

    fn coop(&self, node: Node) -> Option<Location> {
        let sides = node.tuple("Coop([Bugs(3)], [Flowers(2)])")?;
        let [first, second] = sides
            .map(|side| side.list("rewards on this side", REWARDS_ON_A_SIDE, |it| self.reward(it)));
        Some(Location::coop(&first?, &second?))
    }

    fn reward(&self, node: Node) -> Option<Reward> {
        let reward = match node.variant("a treat", &self.words)? {
            (RewardWord::Treat(treat), rest) => Reward::gain(treat, amount_from(rest)?),
            (RewardWord::Action(action), rest) => {
                let shape = if action == Action::Lose { "Lose(Nuts(3))" } else { "Steal(Nuts(2))" };
                let [inner] = rest.tuple(shape)?;
                match inner.variant("a treat", &self.words)? {
                    (RewardWord::Treat(treat), rest) if treat != Treat::OOPS => {
                        Reward { action, treat, amount: amount_from(rest)? }
                    }
                    _ => {
                        let help = format!("write it like {shape}");
                        return inner.refuse("only a treat can be lost or stolen", help);
                    }
                }
            }
        };
        if reward.action != Action::Gain || reward.treat == Treat::OOPS {
            self.format.needs_2(node, "this reward");
        }
        Some(reward)
    }
}

fn amount_from(node: Node) -> Option<u32> {
    let [amount] = node.tuple("Nuts(3)")?;
    amount.number("a reward's amount", AMOUNT)
}
