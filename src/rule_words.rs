//! The rules in a sentence each, with a deck's own values.

use crate::{
    rules::{Category, LocationKind, Rules},
    text::{counted, listed},
};

pub fn points(count: u32) -> String {
    counted(count, "point")
}

/// Its name, and what happens there.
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
