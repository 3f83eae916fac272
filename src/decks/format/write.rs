//! A deck as clean RON, one card to a line, as a person would lay it out.

use super::FORMAT;
use crate::ron_file::{list_lines, quoted};
use crate::rules::{Card, Category, Deck, Location, LocationKind, Rules, Side, Tier};
use crate::storage::field_lines;

pub fn to_ron(deck: &Deck) -> String {
    let mut fields = vec![format!("format: {FORMAT}"), format!("name: {}", quoted(&deck.name))];
    for (name, text) in [("author", &deck.author), ("about", &deck.about)] {
        fields.extend(text.as_deref().map(|text| format!("{name}: {}", quoted(text))));
    }
    fields.push(format!("rules: {}", rules(&deck.rules)));
    for tier in Tier::ALL.into_iter().filter(|&tier| !deck.cards[tier].is_empty()) {
        fields.push(format!("{tier}: {}", list_lines(deck.cards[tier].iter().map(card))));
    }
    field_lines(&fields)
}

fn rules(rules: &Rules) -> String {
    let Rules {
        branches,
        oops_prizes,
        flower_prizes,
        berry_sets,
        nut,
        ladybug,
        dark_bug,
        ties_skip_places,
    } = rules;
    let [blue, yellow, pink] = branches.0;
    let berry_sets: Vec<_> = berry_sets.iter().map(|set| (set.berries, set.points)).collect();
    format!(
        "(
        branches: (blue: {blue}, yellow: {yellow}, pink: {pink}),
        oops_prizes: {oops_prizes:?},
        flower_prizes: {flower_prizes:?},
        berry_sets: {berry_sets:?},
        nut: {nut},
        ladybug: {ladybug},
        dark_bug: {dark_bug},
        ties_skip_places: {ties_skip_places},
    )"
    )
}

fn card(card: &Card) -> String {
    let name =
        card.name.as_deref().map_or(String::new(), |name| format!("name: {}, ", quoted(name)));
    format!("({name}locations: [{}])", card.locations.each_ref().map(location).join(", "))
}

fn location(location: &Location) -> String {
    let [first, second] = [Side(0), Side(1)].map(|side| {
        let rewards = location.side(side).map(|(_, reward)| {
            format!("{}({})", Category::from(reward.treat).name(), reward.amount)
        });
        rewards.collect::<Vec<_>>().join(", ")
    });
    match location.kind {
        LocationKind::Single => format!("Single([{first}])"),
        LocationKind::Double => format!("Double([{first}])"),
        LocationKind::Coop { .. } => format!("Coop([{first}], [{second}])"),
    }
}
