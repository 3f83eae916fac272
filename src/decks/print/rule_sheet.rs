//! The rules, with a deck's own values and whatever it adds.

use super::{BLOCK, Page, flowed};
use crate::media::art::{Drawing, Label, Piece, card, palette, tokens};
use crate::rules::{Deck, LocationKind, Treat, descriptions};
use crate::text::direction::isolated;

const INDENT: f32 = 170.0;
const LINE: f32 = 30.0;

pub fn pages(deck: &Deck) -> Vec<Page> {
    let rules = &deck.rules;
    let kinds = [LocationKind::Single, LocationKind::Double, LocationKind::Coop { split: 1 }];
    let mut stash = Vec::from_iter(kinds.map(|kind| {
        format!("{}: {}", descriptions::location_name(kind), descriptions::location(kind))
    }));
    stash.push("An Oops takes no reward, and moves you one step on the Oops track.".into());
    stash.push("When two meet at a double or a co-op, both roll. The higher roller chooses first: rewards in turn, or a side. One picture with its number is one reward. Take tokens for it, or move that far on its track.".into());
    let added =
        descriptions::added_rules(deck).into_iter().map(|(name, rule)| format!("{name}: {rule}"));
    let mut added = Vec::from_iter(added);
    if !added.is_empty() {
        added.push("Pay the spots from 1 upwards, but leave those that need a roll until last. For a random order, all roll, and the highest goes first.".into());
    }
    let set_up = format!(
        "3 to 6 players each take a die, and the squirrels of one colour: one to climb, and one for the Start of each track. Shuffle each colour of card apart. Deal rows of two cards, face down, from the bottom up: {}. Each row is a branch. Play them in turn, from the lowest.",
        descriptions::climb(rules)
    );
    let scout = "Turn up the branch's cards, and lay them out on the trunk, as its sheet shows. There is one numbered spot for each player.";
    let scurry = "Talk, bargain and fib as you like. Then set your die to a spot in secret. Show the dice at once, and move your climbers.";
    let ending = format!(
        "{} With no step on a track, you get nothing from it. The most points wins.",
        descriptions::ties(rules)
    );
    let mut blocks = vec![title(deck)];
    for (name, paragraphs) in [
        ("Set up", vec![set_up]),
        ("Scout", vec![scout.into()]),
        ("Scurry", vec![scurry.into()]),
        ("Stash", stash),
        ("This deck", added),
        (
            "Score",
            vec!["After the top branch, add these up in order on the track of points. Below zero, keep count aloud.".into()],
        ),
    ] {
        blocks.extend((!paragraphs.is_empty()).then(|| section(name, &paragraphs)));
    }
    blocks.extend(deck.treats_in_play().into_iter().map(|treat| scoring(deck, treat)));
    blocks.push(section("", &[ending]));
    let credit = "Scurry Up! is a board game by David Gordon and TAM, published by UP Games. These are unofficial cards.";
    let credit = Label::new(credit, 18).colour(palette::SOFT_INK);
    blocks.push(Drawing::new(BLOCK[0], 30.0).label(credit, [0.0, 22.0]));
    flowed(blocks)
}

fn title(deck: &Deck) -> Drawing {
    const COVER_HEIGHT: f32 = 150.0;
    let cover = card::own_cover(&deck.look);
    let cover_width = card::WIDTH * COVER_HEIGHT / card::HEIGHT;
    let width = BLOCK[0] - 20.0 - if cover.is_some() { cover_width } else { 0.0 };
    let version = deck.version.iter().map(|version| format!("Version {}", isolated(version)));
    let author = deck.author.iter().map(|author| format!("A deck by {}", isolated(author)));
    let byline = Vec::from_iter(version.chain(author)).join(" · ");
    let about = Label::new(deck.about.as_deref().unwrap_or_default(), 22).wrapped(width, 6);
    let height =
        (96.0 + 28.0 * about.len() as f32).max(if cover.is_some() { COVER_HEIGHT } else { 0.0 });
    let middle = [BLOCK[0] - cover_width / 2.0, COVER_HEIGHT / 2.0];
    Drawing::new(BLOCK[0], height + 10.0)
        .with(cover.map(|cover| Piece::new(cover, middle, COVER_HEIGHT)))
        .label(Label::bold(&deck.name, 50).fit(width), [0.0, 48.0])
        .label(Label::new(byline, 20).colour(palette::SOFT_INK).fit(width), [0.0, 80.0])
        .lines(about, [0.0, 112.0], 28.0)
}

fn section(name: &str, paragraphs: &[String]) -> Drawing {
    let wrapped = |text| Label::new(text, 23).wrapped(BLOCK[0] - INDENT - 10.0, usize::MAX);
    let lines = Vec::from_iter(paragraphs.iter().flat_map(wrapped));
    Drawing::new(BLOCK[0], LINE * lines.len() as f32 + 14.0)
        .label(Label::bold(name, 29), [0.0, 30.0])
        .lines(lines, [INDENT, 29.0], LINE)
}

fn scoring(deck: &Deck, treat: Treat) -> Drawing {
    let rules = &deck.rules[treat];
    let coin = if rules.scoring.is_flipped() { " Heads is a ladybug." } else { "" };
    let words = Label::new(descriptions::scoring(treat, &deck.rules) + coin, 23);
    Drawing::new(BLOCK[0], 36.0)
        .inset(tokens::icon(rules), [INDENT + 16.0, 18.0], 32.0)
        .label(Label::bold(rules.title(), 23).fit(160.0), [INDENT + 42.0, 26.0])
        .label(words.fit(BLOCK[0] - INDENT - 220.0), [INDENT + 212.0, 26.0])
}
