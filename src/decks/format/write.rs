//! A deck as clean RON, one card to a line, as a person would lay it out.

use crate::ron_file::{list_lines, quoted};
use crate::rules::{
    Action, Card, CardEvent, Deck, Icon, Location, LocationKind, Look, PictureFile, Reward, Rules,
    Scoring, Side, Tier, Treat, TreatRules,
};
use crate::storage::field_lines;

/// The oldest format that can hold a deck, so that older versions of the game open all that they can.
pub fn format_of(deck: &Deck) -> u64 {
    let is_published =
        |reward: &Reward| reward.action == Action::Gain && reward.treat != Treat::OOPS;
    let is_plain = |location: &Location| {
        location.kind.is_published()
            && !location.rewards.is_empty()
            && location.rewards.iter().all(is_published)
    };
    let is_plain_card = |card: &Card| {
        card.copies == 1
            && (&card.heading.text, &card.heading.picture, &card.heading.event)
                == (&None, &None, &None)
            && card.locations.iter().all(is_plain)
    };
    let has_penalty = |treat: &TreatRules| matches!(&treat.scoring, Scoring::Most(prizes) if prizes.iter().any(|&prize| prize < 0));
    let fits_1 = (&deck.version, &deck.base) == (&None, &None)
        && deck.look == Look::default()
        && treats(&deck.rules, &Rules::default()).is_empty()
        && !deck.rules.treats.iter().any(has_penalty)
        && deck.cards.0.iter().flatten().all(is_plain_card);
    if fits_1 { 1 } else { 2 }
}

/// With `extends` resolved, so that it needs no other deck.
pub fn to_whole_ron(deck: &Deck) -> String {
    if deck.base.is_some() { to_ron(&Deck { base: None, ..deck.clone() }) } else { to_ron(deck) }
}

pub fn to_ron(deck: &Deck) -> String {
    let mut fields = vec![format!("format: {}", format_of(deck))];
    let base = deck.base.as_deref();
    for (name, text) in [
        ("name", Some(&deck.name)),
        ("version", deck.version.as_ref()),
        ("author", deck.author.as_ref()),
        ("about", deck.about.as_ref()),
        ("extends", base.map(|base| &base.name)),
    ] {
        fields.extend(text.map(|text| format!("{name}: {}", quoted(text))));
    }
    let season = base.map(|base| base.look.season).unwrap_or_default();
    if deck.look != (Look { season, ..Look::default() }) {
        fields.push(format!("look: {}", look(&deck.look)));
    }
    fields.push(format!("rules: {}", rules(&deck.rules)));
    let treats = treats(&deck.rules, &base.map(|base| base.rules.clone()).unwrap_or_default());
    if !treats.is_empty() {
        fields.push(format!("treats: {}", list_lines(treats)));
    }
    for tier in Tier::ALL {
        let own = &deck.cards[tier][deck.inherited(tier)..];
        if !own.is_empty() {
            let cards = own.iter().map(|it| card(it, &deck.rules));
            fields.push(format!("{tier}: {}", list_lines(cards)));
        }
    }
    field_lines(&fields)
}

/// `(a: 1, b: 2)`, less the fields that have no value.
fn some_fields<const N: usize>(fields: [(&str, Option<String>); N]) -> String {
    let given = fields.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}", value?)));
    format!("({})", Vec::from_iter(given).join(", "))
}

fn path(picture: Option<&PictureFile>) -> Option<String> {
    picture.map(|picture| quoted(&picture.path))
}

fn look(look: &Look) -> String {
    some_fields([
        ("season", Some(look.season.word().into())),
        ("sky", look.sky.map(|colour| format!("\"{colour}\""))),
        ("leaves", look.leaves.map(|colour| format!("\"{colour}\""))),
        ("cover", path(look.cover.as_ref())),
        ("card_back", path(look.card_back.as_ref())),
    ])
}

fn rules(rules: &Rules) -> String {
    let [blue, yellow, pink] = rules.branches.0;
    let [oops, flowers, berries, nut] = [Treat::OOPS, Treat::FLOWERS, Treat::BERRIES, Treat::NUTS]
        .map(|it| values(&rules[it].scoring));
    let (_, faces) = rules.flipped();
    format!(
        "(
        branches: (blue: {blue}, yellow: {yellow}, pink: {pink}),
        oops_prizes: {oops},
        flower_prizes: {flowers},
        berry_sets: {berries},
        nut: {nut},
        ladybug: {},
        dark_bug: {},
        ties_skip_places: {},
    )",
        faces.ladybug, faces.dark, rules.ties_skip_places
    )
}

fn values(scoring: &Scoring) -> String {
    match scoring {
        Scoring::Each(points) => points.to_string(),
        Scoring::Sets(sets) => {
            format!("{:?}", Vec::from_iter(sets.iter().map(|set| (set.size, set.points))))
        }
        Scoring::Most(prizes) => format!("{prizes:?}"),
        Scoring::Flipped(_) => unreachable!("only `rules` can give a bug's faces"),
    }
}

/// An entry for each treat that differs from the `usual` rules, with the fields that differ.
fn treats(rules: &Rules, usual: &Rules) -> Vec<String> {
    let entry = |treat: Treat| {
        let TreatRules { word, one, many, icon, scoring } = &rules[treat];
        let known = usual.treats.get(treat.index());
        let default = known.cloned().unwrap_or_else(|| TreatRules::new(word, scoring.clone()));
        let is_rescored = treat.is_own() && known.is_none_or(|known| known.scoring != *scoring);
        let icon = icon.as_ref().filter(|_| *icon != default.icon).map(|icon| match icon {
            Icon::BuiltIn(symbol) => symbol.word().into(),
            Icon::File(file) => quoted(&file.path),
        });
        let way = match scoring {
            Scoring::Sets(_) => "Sets",
            Scoring::Most(_) => "Most",
            _ => "Each",
        };
        let fields = [
            ("word", Some(quoted(word))),
            ("one", (*one != default.one).then(|| quoted(one))),
            ("many", (*many != default.many).then(|| quoted(many))),
            ("icon", icon),
            ("score", is_rescored.then(|| format!("{way}({})", values(scoring)))),
        ];
        fields[1..].iter().any(|(_, value)| value.is_some()).then(|| some_fields(fields))
    };
    rules.all_treats().filter_map(entry).collect()
}

fn card(card: &Card, rules: &Rules) -> String {
    let heading = &card.heading;
    let event = heading.event.as_ref().map(|event| match event {
        CardEvent::Everyone(given) => {
            format!("Everyone({})", rewards(given.iter().copied(), rules))
        }
        CardEvent::OnOops(given) => format!("OnOops({})", rewards(given.iter().copied(), rules)),
        CardEvent::NoTalk => "NoTalk".into(),
    });
    let locations = card.locations.each_ref().map(|it| location(it, rules)).join(", ");
    some_fields([
        ("name", heading.name.as_deref().map(quoted)),
        ("text", heading.text.as_deref().map(quoted)),
        ("picture", path(heading.picture.as_ref())),
        ("copies", (card.copies > 1).then(|| card.copies.to_string())),
        ("event", event),
        ("locations", Some(format!("[{locations}]"))),
    ])
}

fn location(location: &Location, rules: &Rules) -> String {
    let [first, second] =
        [Side(0), Side(1)].map(|side| rewards(location.side(side).map(|(_, it)| it), rules));
    match location.kind {
        LocationKind::Single => format!("Single({first})"),
        LocationKind::Double => format!("Double({first})"),
        LocationKind::Coop { .. } => format!("Coop({first}, {second})"),
        LocationKind::Shared(room) => format!("Shared({room}, {first})"),
        LocationKind::Team(size) => format!("Team({size}, {first})"),
        LocationKind::Open => format!("Open({first})"),
    }
}

fn rewards(rewards: impl Iterator<Item = Reward>, rules: &Rules) -> String {
    let written = rewards.map(|reward| {
        let treats = format!("{}({})", rules[reward.treat].word, reward.amount);
        match reward.action {
            Action::Gain => treats,
            Action::Lose => format!("Lose({treats})"),
            Action::Steal => format!("Steal({treats})"),
        }
    });
    format!("[{}]", Vec::from_iter(written).join(", "))
}
