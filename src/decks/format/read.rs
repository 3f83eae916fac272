//! From a file's values to a [`Deck`].

use super::FORMAT;
use super::limits::*;
use crate::ron_file::{Fields, Node};
use crate::rules::{BerrySet, ByTier, Card, Deck, Location, Reward, Rules, Shortage, Tier, Treat};

/// It carries on past every mistake that the editor can make, so that a draft can be recovered.
pub fn deck_from(node: Node) -> Option<Deck> {
    let known = ["format", "name", "author", "about", "rules", "blue", "yellow", "pink"];
    let fields = node.fields("deck")?.format(FORMAT)?.only(&known);
    let name = fields.require("name").and_then(|name| name.line("the deck's name", NAME_LENGTH));
    let author = fields.optional("author", |author| author.line("the author", NAME_LENGTH));
    let about = fields.optional("about", |about| about.paragraphs("`about`", ABOUT_LENGTH));
    let rules = fields.get("rules").map_or(Some(Rules::default()), rules_from);
    let tree = rules.as_ref().map(|rules| rules.branches).filter(is_allowed_height);
    let branches = |tier| tree.map_or(0, |branches| branches[tier]);
    let [blue, yellow, pink] =
        Tier::ALL.map(|tier| cards_from(node, &fields, tier, branches(tier)));
    let name = name.unwrap_or_default();
    Some(Deck { name, author, about, rules: rules?, cards: ByTier([blue?, yellow?, pink?]) })
}

pub fn rules_from(node: Node) -> Option<Rules> {
    let known = [
        "branches",
        "oops_prizes",
        "flower_prizes",
        "berry_sets",
        "nut",
        "ladybug",
        "dark_bug",
        "ties_skip_places",
    ];
    let fields = node.fields("`rules` block")?.only(&known);
    let usual = Rules::default();
    let prizes =
        |name| fields.get(name)?.list("prizes", PRIZES, |prize| prize.number("a prize", POINTS));
    let points = |name| fields.optional(name, |points| points.number("a point value", POINTS));
    Some(Rules {
        oops_prizes: prizes("oops_prizes").unwrap_or(usual.oops_prizes),
        flower_prizes: prizes("flower_prizes").unwrap_or(usual.flower_prizes),
        berry_sets: fields.optional("berry_sets", berry_sets_from).unwrap_or(usual.berry_sets),
        nut: points("nut").unwrap_or(usual.nut),
        ladybug: points("ladybug").unwrap_or(usual.ladybug),
        dark_bug: points("dark_bug").unwrap_or(usual.dark_bug),
        ties_skip_places: fields
            .optional("ties_skip_places", |flag| flag.flag("`ties_skip_places`"))
            .unwrap_or(usual.ties_skip_places),
        branches: fields.get("branches").map_or(Some(usual.branches), branches_from)?,
    })
}

fn branches_from(node: Node) -> Option<ByTier<usize>> {
    let fields = node.fields("`branches` block")?.only(&Tier::ALL.map(Tier::name));
    let [blue, yellow, pink] = Tier::ALL.map(|tier| match fields.get(tier.name()) {
        Some(count) => count.number("a number of branches", 0..=MOST_BRANCHES as u64),
        None => Some(Rules::USUAL_CLIMB[tier]),
    });
    let branches = ByTier([blue?, yellow?, pink?]);
    if !is_allowed_height(&branches) {
        let cause = format!("the tree has {} branches", branches.climb().count());
        node.refuse::<()>(cause, format!("there must be 1 to {MOST_BRANCHES} in all"));
    }
    Some(branches)
}

fn is_allowed_height(branches: &ByTier<usize>) -> bool {
    (1..=MOST_BRANCHES).contains(&branches.climb().count())
}

fn berry_sets_from(node: Node) -> Option<Vec<BerrySet>> {
    let mut largest = 0;
    node.list("berry sets", BERRY_SETS, |set| {
        let [size, points] = set.without_name("berry set").tuple("(3, 7): berries, then points")?;
        let berries = size.number("a set's size", SET_SIZE);
        let points = points.number("a set's points", POINTS);
        let berries = berries?;
        if berries <= largest {
            let cause = format!("a set of {berries} follows a set of {largest}");
            size.refuse::<()>(cause, "list the sets from small to large");
        }
        largest = largest.max(berries);
        Some(BerrySet { berries, points: points? })
    })
}

fn cards_from(deck: Node, fields: &Fields, tier: Tier, branches: usize) -> Option<Vec<Card>> {
    let list = fields.get(tier.name());
    let items = list
        .map_or(Some(Vec::new()), |list| list.items(&format!("{tier} cards"), CARDS_OF_A_COLOUR))?;
    let cards: Vec<Option<Card>> = items.into_iter().map(card_from).collect();
    if let Some(shortage) = Shortage::of(tier, branches, cards.len()) {
        let lacking = shortage.needed - shortage.held;
        let help = format!("add {lacking} more, or lower `{tier}` in the rules' `branches`");
        list.unwrap_or(deck).refuse::<()>(format!("too few cards: the tree {shortage}"), help);
    }
    cards.into_iter().collect()
}

fn card_from(node: Node) -> Option<Card> {
    let fields = node.fields("card")?.only(&["name", "locations"]);
    let name = fields.optional("name", |name| name.line("a card's name", NAME_LENGTH));
    let locations = fields.require("locations")?.list("locations", 3..=3, location_from)?;
    Some(Card { name, locations: locations.try_into().ok()? })
}

fn location_from(node: Node) -> Option<Location> {
    type Reader = fn(Node) -> Option<Location>;
    let kinds: [(&str, Reader); 3] = [
        ("Single", |rest| undivided(rest, "Single([Nuts(5)])").map(Location::single)),
        ("Double", |rest| undivided(rest, "Double([Nuts(2), Bugs(1)])").map(Location::double)),
        ("Coop", coop_from),
    ];
    let (read, rest) = node.variant("a kind of location", &kinds)?;
    read(rest)
}

fn undivided(node: Node, shape: &str) -> Option<Vec<Reward>> {
    let [rewards] = node.tuple(shape)?;
    rewards.list("rewards", REWARDS, reward_from)
}

fn coop_from(node: Node) -> Option<Location> {
    let sides = node.tuple("Coop([Bugs(3)], [Flowers(2)])")?;
    let [first, second] =
        sides.map(|side| side.list("rewards on this side", REWARDS_ON_A_SIDE, reward_from));
    Some(Location::coop(&first?, &second?))
}

fn reward_from(node: Node) -> Option<Reward> {
    use Treat::{Berries, Bugs, Flowers, Nuts};
    let words = [
        ("Nuts", Nuts),
        ("Nut", Nuts),
        ("Berries", Berries),
        ("Berry", Berries),
        ("Bugs", Bugs),
        ("Bug", Bugs),
        ("Flowers", Flowers),
        ("Flower", Flowers),
    ];
    let (treat, rest) = node.variant("a treat", &words)?;
    let [amount] = rest.tuple("Nuts(3)")?;
    Some(Reward { treat, amount: amount.number("a reward's amount", AMOUNT)? })
}
