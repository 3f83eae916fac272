//! The rules in a sentence each, with a deck's own values.

use super::{Category, LocationKind, Rules, Tier};
use crate::text::{counted, listed};

pub fn points(count: u32) -> String {
    counted(count, "point")
}

/// A kind of location's name, and what happens there.
pub fn location(kind: LocationKind) -> (&'static str, &'static str) {
    match kind {
        LocationKind::Single => ("Single", "One takes all. Two or more get an Oops each."),
        LocationKind::Double => ("Double", "One takes all, and two share. More get an Oops each."),
        LocationKind::Coop { .. } => {
            ("Co-op", "Two take a side each. One, or a crowd, gets an Oops.")
        }
    }
}

pub fn scoring(category: Category, rules: &Rules) -> String {
    let track = |prizes: &[u32], what: &str| match prizes {
        [] => "They score nothing in this game.".into(),
        [first, rest @ ..] => {
            let rest: String = rest.iter().map(|prize| format!(", then {prize}")).collect();
            format!("{} for whoever has the most {what}{rest}.", points(*first))
        }
    };
    match category {
        Category::Oops => track(&rules.oops_prizes, "Oops"),
        Category::Flowers => track(&rules.flower_prizes, "flowers"),
        Category::Berries => {
            let sets =
                rules.berry_sets.iter().map(|set| format!("{} score {}", set.berries, set.points));
            format!("In sets: {}. Then the count starts again.", listed(sets, "and"))
        }
        Category::Nuts => format!("Each scores {}.", rules.nut),
        Category::Bugs => format!(
            "Each is flipped like a coin at the end: {} for a ladybug, {} for a dark bug.",
            rules.ladybug, rules.dark_bug
        ),
    }
}

/// "4 blue, 2 yellow and 1 pink".
pub fn climb(rules: &Rules) -> String {
    let tiers = Tier::ALL.into_iter().filter(|&tier| rules.branches[tier] > 0);
    listed(tiers.map(|tier| format!("{} {tier}", rules.branches[tier])), "and")
}

pub fn ties(rules: &Rules) -> &'static str {
    if rules.ties_skip_places {
        "Each who ties on a track gets the whole prize. After two firsts, the next is third."
    } else {
        "Each who ties on a track gets the whole prize. After two firsts, the next is second."
    }
}
