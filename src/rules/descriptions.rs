//! The rules in a sentence each, with a deck's own values.

use super::{
    Action, CardEvent, Deck, Haul, LocationKind, OopsCause, Reward, Rules, Scoring, Tier, Treat,
};
use crate::text::listed;

/// By the number itself.
const NUMBERS: [&str; 7] = ["none", "one", "two", "three", "four", "five", "six"];

/// A number of squirrels, as a word.
pub fn number(count: impl Into<usize>) -> &'static str {
    NUMBERS[count.into()]
}

/// With a true minus sign, which a hyphen is too short to pass for.
pub fn signed(points: i32) -> String {
    points.to_string().replace('-', "−")
}

pub fn points(count: i32) -> String {
    format!("{} {}", signed(count), if count.abs() == 1 { "point" } else { "points" })
}

pub fn location_name(kind: LocationKind) -> String {
    match kind {
        LocationKind::Single => "Single".into(),
        LocationKind::Double => "Double".into(),
        LocationKind::Coop { .. } => "Co-op".into(),
        LocationKind::Shared(room) => format!("Shared {room}"),
        LocationKind::Team(size) => format!("Team of {size}"),
        LocationKind::Open => "Open".into(),
    }
}

/// What happens at a kind of location.
pub fn location(kind: LocationKind) -> String {
    let most = number(kind.room());
    match kind {
        LocationKind::Single => "One takes all. Two or more get an Oops each.".into(),
        LocationKind::Double => "One takes all, and two share. More get an Oops each.".into(),
        LocationKind::Coop { .. } => "Two take a side each. One, or a crowd, gets an Oops.".into(),
        LocationKind::Shared(_) => {
            format!("One takes all, and up to {most} take turns. More get an Oops each.")
        }
        LocationKind::Team(_) => {
            format!("Exactly {most} each take all of it. Any other number get an Oops each.")
        }
        LocationKind::Open => "However many come, each takes all of it.".into(),
    }
}

/// Why squirrels got an Oops, to follow a colon.
pub fn oops(cause: OopsCause) -> String {
    match cause {
        OopsCause::Collision => "there is room for only one".into(),
        OopsCause::Crowd(room) => format!("there is room for only {}", number(room)),
        OopsCause::TooFew(2) => "no partner came".into(),
        OopsCause::TooFew(needed) => format!("a team of {} is needed", number(needed)),
    }
}

/// "2 nuts and lose 1 bug".
pub fn rewards(rewards: impl IntoIterator<Item = Reward>, rules: &Rules) -> String {
    match listed(rewards.into_iter().map(|reward| reward.words(rules)), "and") {
        none if none.is_empty() => "nothing".into(),
        words => words,
    }
}

/// "got 2 nuts and lost 1 bug".
pub fn haul(haul: Haul, rules: &Rules) -> String {
    let part = |verb, sign: i32| {
        let changes = haul.changes().filter(|&(_, change)| change.signum() == sign);
        let counts = changes.map(|(treat, change)| rules[treat].counted(change.unsigned_abs()));
        Some(listed(counts, "and")).filter(|it| !it.is_empty()).map(|it| format!("{verb} {it}"))
    };
    match (part("got", 1), part("lost", -1)) {
        (Some(gains), Some(losses)) => format!("{gains}, but {losses}"),
        (gains, losses) => gains.or(losses).unwrap_or("got nothing".into()),
    }
}

/// What a reward that is not a plain gain does.
pub fn action(action: Action) -> Option<&'static str> {
    match action {
        Action::Gain => None,
        Action::Lose => Some("Whoever takes it loses that many, or all that they have."),
        Action::Steal => Some("Whoever takes it steals that many from the rival who has the most."),
    }
}

pub fn event(event: &CardEvent, rules: &Rules) -> String {
    let deed = |alike: &[Reward]| {
        let verb = if alike[0].action == Action::Lose { "loses" } else { "gets" };
        let treats = alike.iter().map(|reward| rules[reward.treat].counted(reward.amount));
        format!("{verb} {}", listed(treats, "and"))
    };
    let deeds = listed(event.rewards().chunk_by(|a, b| a.action == b.action).map(deed), "and");
    match event {
        CardEvent::NoTalk => "No table talk on this branch.".into(),
        _ if deeds.is_empty() => "Nothing happens.".into(),
        CardEvent::Everyone(_) => format!("Everyone {deeds}."),
        CardEvent::OnOops(_) => format!("Whoever gets an Oops here also {deeds}."),
    }
}

pub fn scoring(treat: Treat, rules: &Rules) -> String {
    match &rules[treat].scoring {
        Scoring::Most(prizes) => match &prizes[..] {
            [] => "They score nothing in this game.".into(),
            [first, rest @ ..] => {
                let rest: String =
                    rest.iter().map(|&it| format!(", then {}", signed(it))).collect();
                format!("{} for whoever has the most {}{rest}.", points(*first), rules[treat].many)
            }
        },
        Scoring::Sets(sets) => {
            let sets = sets.iter().map(|set| format!("{} score {}", set.size, set.points));
            format!("In sets: {}. Then the count starts again.", listed(sets, "and"))
        }
        Scoring::Each(points) => format!("Each scores {}.", signed(*points)),
        Scoring::Flipped(faces) => format!(
            "Each is flipped like a coin at the end: {} for a ladybug, {} for a dark bug.",
            faces.ladybug, faces.dark
        ),
    }
}

/// A name and a sentence for each rule that a deck's cards add to the published game's.
pub fn added_rules(deck: &Deck) -> Vec<(&'static str, &'static str)> {
    let cards = || deck.cards.0.iter().flatten();
    let has_kind = |is_it: fn(LocationKind) -> bool| {
        cards().flat_map(|card| &card.locations).any(|location| is_it(location.kind))
    };
    let has_action = |action| cards().flat_map(|card| card.rewards()).any(|it| it.action == action);
    let rules = [
        (
            has_kind(|kind| matches!(kind, LocationKind::Shared(_))),
            "Shared",
            "Up to its number take one reward at a time, in a random order. More get an Oops each.",
        ),
        (
            has_kind(|kind| matches!(kind, LocationKind::Team(_))),
            "Team",
            "If exactly its number come, each takes all of it. Otherwise each gets an Oops.",
        ),
        (
            has_kind(|kind| kind == LocationKind::Open),
            "Open",
            "However many come, each takes all of it.",
        ),
        (
            has_action(Action::Lose),
            "Losing",
            "A minus costs that many, or all that you have. In a share, somebody must take it.",
        ),
        (
            has_action(Action::Steal),
            "Stealing",
            "A mask takes that many from the rival who has the most. In a tie, it is the next seat round.",
        ),
        (
            cards().any(|card| card.heading.event.is_some()),
            "Events",
            "An event holds for its branch, but only if its card is the left one.",
        ),
    ];
    rules.into_iter().filter(|rule| rule.0).map(|(_, name, words)| (name, words)).collect()
}

/// In a line, how a deck's rules differ from the published game's. `None` if they do not.
pub fn unusual_rules(deck: &Deck) -> Option<String> {
    let (rules, published) = (&deck.rules, Rules::default());
    let (own, usual): (Vec<Treat>, Vec<Treat>) =
        deck.treats_in_play().into_iter().partition(|it| it.is_own());
    let rescored =
        usual.into_iter().filter(|&treat| rules[treat].scoring != published[treat].scoring);
    let names = |treats: Vec<Treat>| listed(treats.into_iter().map(|it| &rules[it].many), "and");
    let added = added_rules(deck).into_iter().map(|(name, _)| name);
    let parts = [
        ("New treats", names(own)),
        ("New rules", listed(added, "and")),
        ("Scored differently", names(rescored.collect())),
        (
            "Branches",
            if rules.branches == published.branches { String::new() } else { climb(rules) },
        ),
    ];
    let parts = parts.into_iter().filter(|(_, list)| !list.is_empty());
    let line = Vec::from_iter(parts.map(|(name, list)| format!("{name}: {list}."))).join(" ");
    Some(line).filter(|line| !line.is_empty())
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
