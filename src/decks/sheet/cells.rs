//! What one cell says, written and read.

use std::ops::RangeInclusive;

use super::Column;
use crate::decks::format::limits::*;
use crate::decks::format::words::treat_words;
use crate::rules::{
    Action, Card, CardEvent, Location, LocationKind, Reward, Rules, Side, Tier, Treat,
};
use crate::text::listed;
use crate::text::names::{is_same_name, is_unprintable};

/// A spreadsheet takes a cell that starts with one of these for a formula, or trims it.
const RISKY_STARTS: [char; 7] = ['=', '+', '-', '@', '\'', ' ', '\n'];

/// What is wrong with a cell, and how to mend it.
pub struct Mistake {
    pub cause: String,
    pub help: String,
}

pub fn refuse<T>(cause: impl Into<String>, help: impl Into<String>) -> Result<T, Mistake> {
    Err(Mistake { cause: cause.into(), help: help.into() })
}

/// A cell's text, short enough to quote.
fn cited(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    match start {
        _ if text.is_empty() => "an empty cell".into(),
        _ => format!("`{start}{}`", if start.len() < text.len() { "…" } else { "" }),
    }
}

pub fn write(column: Column, tier: Tier, card: &Card, rules: &Rules) -> String {
    let heading = &card.heading;
    let as_text = |text: Option<&String>| match text {
        Some(text) if text.starts_with(RISKY_STARTS) => format!("'{text}"),
        text => text.cloned().unwrap_or_default(),
    };
    let given = |event: &CardEvent| write_rewards(event.rewards().iter().copied(), rules);
    match column {
        Column::Colour => tier.name().into(),
        Column::Name => as_text(heading.name.as_ref()),
        Column::Text => as_text(heading.text.as_ref()),
        Column::Picture => as_text(heading.picture.as_ref().map(|picture| &picture.path)),
        Column::Copies => card.copies.to_string(),
        Column::Event => match &heading.event {
            None => String::new(),
            Some(CardEvent::NoTalk) => "no talk".into(),
            Some(event @ CardEvent::Everyone(_)) => format!("everyone: {}", given(event)),
            Some(event @ CardEvent::OnOops(_)) => format!("on oops: {}", given(event)),
        },
        Column::Kind(index) => match card.locations[index].kind {
            LocationKind::Single => "single".into(),
            LocationKind::Double => "double".into(),
            LocationKind::Coop { .. } => "co-op".into(),
            LocationKind::Shared(room) => format!("shared {room}"),
            LocationKind::Team(size) => format!("team {size}"),
            LocationKind::Open => "open".into(),
        },
        Column::Rewards(index) => {
            let location = &card.locations[index];
            let sides = Side::first(if location.has_sides() { 2 } else { 1 });
            let sides = sides.map(|side| write_rewards(location.side(side).map(|it| it.1), rules));
            Vec::from_iter(sides).join(" | ")
        }
    }
}

/// By the treats' words, since what the screen calls them may be anything.
fn write_rewards(rewards: impl Iterator<Item = Reward>, rules: &Rules) -> String {
    let words = treat_words(rules);
    let written = rewards.map(|Reward { action, treat, amount }| {
        let mut own = words.iter().filter(|word| word.1 == treat);
        let word = if amount == 1 { own.next_back() } else { own.next() };
        let treats = format!("{amount} {}", word.map_or("", |word| word.0).to_lowercase());
        match action {
            Action::Gain => treats,
            Action::Lose => format!("lose {treats}"),
            Action::Steal => format!("steal {treats}"),
        }
    });
    Vec::from_iter(written).join(", ")
}

/// Only its letters and digits, in lower case, so that `Co-op` and `coop` are one word.
pub fn key(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn tier(cell: &str) -> Result<Tier, Mistake> {
    match Tier::ALL.into_iter().find(|tier| tier.name() == key(cell)) {
        Some(tier) => Ok(tier),
        None => refuse(format!("{} is not a colour", cited(cell)), "write blue, yellow or pink"),
    }
}

/// `None` for an empty cell. Only a card's text may have line breaks.
pub fn text(cell: &str, column: Column, most: usize) -> Result<Option<String>, Mistake> {
    let text =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(RISKY_STARTS)).unwrap_or(cell);
    let count = text.chars().count();
    let is_forbidden = |&it: &char| is_unprintable(it) && (it != '\n' || column != Column::Text);
    match text.chars().find(is_forbidden) {
        Some(letter) => refuse(format!("it holds the control character {letter:?}"), "remove it"),
        None if count > most => {
            refuse(format!("it has {count} characters"), format!("use {most} at most"))
        }
        None => Ok(Some(text.to_owned()).filter(|text| !text.is_empty())),
    }
}

/// A spreadsheet may show a whole number as `3.00` or `3,00`.
pub fn number<T: TryFrom<u64>>(
    cell: &str,
    what: &str,
    allowed: RangeInclusive<u64>,
) -> Result<T, Mistake> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let is_whole = fraction.len() < 3 && fraction.bytes().all(|digit| digit == b'0');
    let number = whole.parse().ok().filter(|number| is_whole && allowed.contains(number));
    match number.and_then(|number| T::try_from(number).ok()) {
        Some(number) => Ok(number),
        None => {
            let help =
                format!("write a whole number from {} to {}", allowed.start(), allowed.end());
            refuse(format!("{what} cannot be {}", cited(cell)), help)
        }
    }
}

/// A co-op's `split` is left for its rewards to say.
pub fn kind(cell: &str) -> Result<LocationKind, Mistake> {
    let key = key(cell);
    let (word, size) = key.split_at(key.find(|it: char| it.is_ascii_digit()).unwrap_or(key.len()));
    let what = "the number of squirrels";
    match (word, size) {
        ("single", "") => Ok(LocationKind::Single),
        ("double", "") => Ok(LocationKind::Double),
        ("coop", "") => Ok(LocationKind::Coop { split: 0 }),
        ("open", "") => Ok(LocationKind::Open),
        ("shared", _) if !size.is_empty() => {
            number(size, what, SHARED_ROOM).map(LocationKind::Shared)
        }
        ("team" | "teamof", _) if !size.is_empty() => {
            number(size, what, TEAM_SIZE).map(LocationKind::Team)
        }
        _ => {
            let help =
                "write single, double, co-op, open, or shared or team with a number, like team 3";
            refuse(format!("{} is not a kind of location", cited(cell)), help)
        }
    }
}

pub fn location(cell: &str, kind: LocationKind, rules: &Rules) -> Result<Location, Mistake> {
    match (kind, &Vec::from_iter(cell.split('|'))[..]) {
        (LocationKind::Coop { .. }, &[first, second]) => {
            let [first, second] =
                [first, second].map(|side| rewards(side, REWARDS_ON_A_SIDE, rules));
            Ok(Location::coop(&first?, &second?))
        }
        (LocationKind::Coop { .. }, _) => {
            refuse("a co-op has two sides", "part them with a bar, like 3 bugs | 2 flowers")
        }
        (_, [_]) => Ok(Location { kind, rewards: rewards(cell, REWARDS, rules)? }),
        _ => refuse("only a co-op has two sides", "part the rewards with commas"),
    }
}

pub fn event(cell: &str, rules: &Rules) -> Result<Option<CardEvent>, Mistake> {
    let (name, list) = cell.split_once(':').unwrap_or((cell, ""));
    let event = match key(name).as_str() {
        "" | "none" if list.is_empty() => return Ok(None),
        "notalk" if list.is_empty() => CardEvent::NoTalk,
        "everyone" => CardEvent::Everyone(rewards(list, REWARDS, rules)?),
        "onoops" => CardEvent::OnOops(rewards(list, REWARDS, rules)?),
        _ => {
            let help = "write it like `everyone: 2 nuts`, `on oops: lose 2 nuts` or `no talk`";
            return refuse(format!("{} is not an event", cited(cell)), help);
        }
    };
    if event.rewards().iter().any(|reward| reward.action == Action::Steal) {
        return refuse("an event cannot steal", "give or lose treats instead");
    }
    Ok(Some(event))
}

fn rewards(
    list: &str,
    allowed: RangeInclusive<usize>,
    rules: &Rules,
) -> Result<Vec<Reward>, Mistake> {
    let items = list.split([',', ';', '\n']).map(str::trim);
    let items = Vec::from_iter(items.filter(|&it| !matches!(&*key(it), "" | "nothing" | "none")));
    if !allowed.contains(&items.len()) {
        let help = format!("there must be {} to {}", allowed.start(), allowed.end());
        return refuse(format!("the number of rewards is {}", items.len()), help);
    }
    items.into_iter().map(|item| reward(item, rules)).collect()
}

fn reward(item: &str, rules: &Rules) -> Result<Reward, Mistake> {
    let (verb, rest) =
        item.split_at(item.find(|it: char| it.is_ascii_digit()).unwrap_or(item.len()));
    let is_digit = |letter: char| letter.is_ascii_digit() || letter == '.';
    let (amount, noun) = rest.split_at(rest.find(|it| !is_digit(it)).unwrap_or(rest.len()));
    let action = match verb.trim().to_lowercase().as_str() {
        "" => Action::Gain,
        "lose" => Action::Lose,
        "steal" => Action::Steal,
        quoted if quoted.starts_with('"') => {
            return refuse(
                "a quote is inside the cell",
                "remove the space before the opening quote",
            );
        }
        _ => {
            let help = "write it like `3 nuts`, `lose 2 nuts` or `steal 1 berry`";
            return refuse(format!("{} is not a reward", cited(item)), help);
        }
    };
    let treat = treat(noun.trim(), rules)?;
    if treat == Treat::OOPS && action != Action::Gain {
        return refuse("only a treat can be lost or stolen", "write it like `1 oops`");
    }
    Ok(Reward { action, treat, amount: number(amount, "a reward's amount", AMOUNT)? })
}

/// By its word, by what the screen calls it, or by its word in the other number.
fn treat(noun: &str, rules: &Rules) -> Result<Treat, Mistake> {
    let words = treat_words(rules);
    let by_word =
        |noun: &str| words.iter().find(|it| it.0.eq_ignore_ascii_case(noun)).map(|it| it.1);
    let is_called =
        |it: &Treat| is_same_name(&rules[*it].one, noun) || is_same_name(&rules[*it].many, noun);
    let found = (by_word(noun).or_else(|| rules.all_treats().find(is_called)))
        .or_else(|| by_word(&format!("{noun}s")))
        .or_else(|| by_word(noun.strip_suffix(['s', 'S'])?));
    found.map_or_else(
        || {
            let known = listed(rules.treats.iter().map(|treat| treat.word.to_lowercase()), "or");
            let help =
                format!("use {known}, or import the sheet into a deck that declares this treat");
            let cause = if noun.is_empty() {
                "a reward names no treat".into()
            } else {
                format!("{} is not a treat", cited(noun))
            };
            refuse(cause, help)
        },
        Ok,
    )
}
