//! A deck's `rules` and its `treats`.

use super::Format;
use super::look::icon_from;
use crate::decks::format::limits::*;
use crate::decks::format::words::is_reserved;
use crate::ron_file::{Fields, Node};
use crate::rules::{ByTier, MOST_OWN_TREATS, Rules, Scoring, Set, Tier, Treat, TreatRules};

/// Sets what a `rules` block names. `None` if the tree's shape could not be read.
pub fn change(rules: &mut Rules, node: Node, format: Format) -> Option<()> {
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
    let prizes = |name| fields.optional(name, |list| prizes_from(list, format));
    let points = |name| fields.optional(name, |points| points.signed("a point value", POINTS));
    let (bugs, mut faces) = rules.flipped();
    faces.ladybug = points("ladybug").unwrap_or(faces.ladybug);
    faces.dark = points("dark_bug").unwrap_or(faces.dark);
    let berry_sets = fields.optional("berry_sets", |list| sets_from(list, "berry sets"));
    for (treat, scoring) in [
        (Treat::OOPS, prizes("oops_prizes").map(Scoring::Most)),
        (Treat::FLOWERS, prizes("flower_prizes").map(Scoring::Most)),
        (Treat::BERRIES, berry_sets.map(Scoring::Sets)),
        (Treat::NUTS, points("nut").map(Scoring::Each)),
        (bugs, Some(Scoring::Flipped(faces))),
    ] {
        if let Some(scoring) = scoring {
            rules[treat].scoring = scoring;
        }
    }
    let skips = fields.optional("ties_skip_places", |flag| flag.flag("`ties_skip_places`"));
    rules.ties_skip_places = skips.unwrap_or(rules.ties_skip_places);
    if let Some(branches) = fields.get("branches") {
        rules.branches = branches_from(branches, rules.branches)?;
    }
    Some(())
}

fn branches_from(node: Node, usual: ByTier<usize>) -> Option<ByTier<usize>> {
    let fields = node.fields("`branches` block")?.only(&Tier::ALL.map(Tier::name));
    let [blue, yellow, pink] = Tier::ALL.map(|tier| match fields.get(tier.name()) {
        Some(count) => count.number("a number of branches", 0..=MOST_BRANCHES as u64),
        None => Some(usual[tier]),
    });
    let branches = ByTier([blue?, yellow?, pink?]);
    if !is_allowed_height(&branches) {
        let cause = format!("the tree has {} branches", branches.climb().count());
        node.refuse::<()>(cause, format!("there must be 1 to {MOST_BRANCHES} in all"));
    }
    Some(branches)
}

pub fn is_allowed_height(branches: &ByTier<usize>) -> bool {
    (1..=MOST_BRANCHES).contains(&branches.climb().count())
}

fn prizes_from(node: Node, format: Format) -> Option<Vec<i32>> {
    node.list("prizes", PRIZES, |node| {
        let prize = node.signed("a prize", SIGNED_POINTS)?;
        if prize < 0 {
            format.needs_2(node, "a prize below zero");
        }
        Some(prize)
    })
}

fn sets_from(node: Node, plural: &str) -> Option<Vec<Set>> {
    let mut largest = 0;
    node.list(plural, SETS, |set| {
        let [count, points] =
            set.without_name("berry set").tuple("(3, 7): how many, then points")?;
        let size = count.number("a set's size", SET_SIZE);
        let points = points.signed("a set's points", POINTS);
        let size = size?;
        if size <= largest {
            let cause = format!("a set of {size} follows a set of {largest}");
            count.refuse::<()>(cause, "list the sets from small to large");
        }
        largest = largest.max(size);
        Some(Set { size, points: points? })
    })
}

/// Adds a deck's own treats to the rules, and renames or redraws those that they have.
pub fn declare_treats(rules: &mut Rules, list: Node) {
    let mut declared = Vec::new();
    let most = Treat::PUBLISHED.len() - 1 + MOST_OWN_TREATS;
    list.list("treats", 0..=most, |node| {
        let fields = node.fields("treat")?.only(&["word", "one", "many", "icon", "score"]);
        let treat = find_or_add(rules, &fields, &declared)?;
        declared.push(treat);
        let rules = &mut rules[treat];
        for (name, noun) in [("one", &mut rules.one), ("many", &mut rules.many)] {
            if let Some(given) =
                fields.optional(name, |it| it.line(&format!("`{name}`"), NOUN_LENGTH))
            {
                *noun = given;
            }
        }
        rules.icon = fields.optional("icon", icon_from).or(rules.icon.take());
        match fields.get("score") {
            Some(score) if treat.is_own() => rules.scoring = scoring_from(score)?,
            Some(score) => {
                let cause = format!("`{}` has no `score` of its own", rules.word);
                score.refuse::<()>(cause, "remove it; `rules` says how they score");
            }
            None => {}
        }
        Some(())
    });
}

/// A treat with a faulty word is added all the same, so that its cards bring no more problems.
fn find_or_add(rules: &mut Rules, fields: &Fields, declared: &[Treat]) -> Option<Treat> {
    let node = fields.require("word")?;
    let word = node.line("a treat's word", 0..=usize::MAX)?;
    let has_it = |treat: &Treat| rules[*treat].word.eq_ignore_ascii_case(&word);
    let known = rules.all_treats().filter(|&treat| treat != Treat::OOPS).find(has_it);
    match known {
        Some(treat) if declared.contains(&treat) => {
            node.refuse::<()>(format!("two treats have the word `{word}`"), "change one of them");
        }
        // A published treat that is given a score is refused by the caller.
        Some(treat) => return Some(treat),
        None if is_reserved(&word) => {
            node.refuse::<()>(
                format!("`{word}` is one of the format's own words"),
                "choose another",
            );
        }
        None if !WORD_LENGTH.contains(&word.len())
            || !word.bytes().all(|it| it.is_ascii_alphabetic()) =>
        {
            let help = "use 1 to 20 letters from A to Z; `one` and `many` may hold any";
            node.refuse::<()>("this cannot be a treat's word", help);
        }
        None => {}
    }
    if rules.own_treats().count() == MOST_OWN_TREATS {
        let cause = format!("a deck has at most {MOST_OWN_TREATS} treats of its own");
        return node.refuse(cause, "remove one, or rename nuts, berries, bugs or flowers instead");
    }
    if fields.get("score").is_none() {
        let help = "add `score: Each(1)`, `score: Sets([(2, 6)])` or `score: Most([12, 6])`";
        node.refuse::<()>(format!("the treat `{word}` has no `score`"), help);
    }
    rules.treats.push(TreatRules::new(&word, Scoring::Each(0)));
    rules.all_treats().next_back()
}

fn scoring_from(node: Node) -> Option<Scoring> {
    type Reader = fn(Node) -> Option<Scoring>;
    let ways: [(&str, (&str, Reader)); 3] = [
        ("Each", ("Each(2)", |it| it.signed("a point value", SIGNED_POINTS).map(Scoring::Each))),
        ("Sets", ("Sets([(2, 6)])", |it| sets_from(it, "sets").map(Scoring::Sets))),
        ("Most", ("Most([12, 6])", |it| prizes_from(it, Format(2)).map(Scoring::Most))),
    ];
    let ((shape, read), rest) = node.variant("a way of scoring", &ways)?;
    let [values] = rest.tuple(shape)?;
    read(values)
}
