//! The ladder's format: its decks, and its set games with their goals.

use std::sync::Arc;

use crate::bots::Bot;
use crate::decks::format::words::treat_words;
use crate::decks::format::{deck_from, rules_from};
use crate::ron_file::{self, FileError, Node};
use crate::rules::{Deck, Rules, Treat};

const FORMAT: u64 = 1;

/// One set game of the ladder.
pub struct Rung {
    /// What records know it by.
    pub id: String,
    pub name: String,
    pub about: String,
    /// With the rung's own rules.
    pub deck: Arc<Deck>,
    /// The seed of its tree. Rolls and the bots' picks are new each time.
    pub deal: u64,
    pub rivals: Vec<Bot>,
    pub talk: bool,
    /// All must be met in one game.
    pub goals: Vec<Goal>,
    /// The game that it replaced. A record of that one is still judged by that one's goals.
    pub replaced: Option<ReplacedRung>,
}

/// A rung that can no longer be started.
pub struct ReplacedRung {
    pub id: String,
    pub goals: Vec<Goal>,
}

/// Something that the player must do to clear a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    WinBy(u32),
    /// This place or a better one.
    Place(u32),
    /// No rival has more of these, and the player has some.
    Most(Treat),
    AtLeast(Treat, u32),
    AtMost(Treat, u32),
    Deals(u32),
    /// So many promises made, and none broken.
    KeepWord(u32),
}

pub fn parse(file: &str, bytes: &[u8]) -> Result<Vec<Rung>, FileError> {
    let reading = ron_file::read(bytes, |node| {
        let fields = node.fields("ladder")?.format(FORMAT)?.only(&["format", "rungs", "decks"]);
        let decks =
            fields.require("decks")?.list("decks", 1..=30, |deck| deck.strictly(deck_from))?;
        fields.require("rungs")?.list("rungs", 1..=30, |rung| rung_from(rung, &decks))
    });
    reading.into_result(file)
}

fn rung_from(node: Node, decks: &[Deck]) -> Option<Rung> {
    let known =
        ["id", "name", "about", "deck", "rules", "deal", "rivals", "talk", "goals", "replaces"];
    let fields = node.fields("rung")?.only(&known);
    let line = |name, longest| fields.require(name)?.line(&format!("`{name}`"), 1..=longest);
    let wanted = line("deck", 60)?;
    let Some(deck) = decks.iter().find(|deck| deck.name == wanted) else {
        return fields.require("deck")?.refuse("no deck has this name", "name one of `decks`");
    };
    let rules =
        fields.get("rules").map_or(Some(deck.rules.clone()), |rules| rules.strictly(rules_from))?;
    if let Some(shortage) = deck.shortage(rules.branches) {
        return node.refuse(format!("this rung {shortage}"), "lower its `branches`");
    }
    let rival = |node: Node| {
        let bot = node.line("a bot's name", 1..=60)?.parse();
        bot.map_or_else(|error| node.refuse(error, "write it like \"easy:hazel\""), Some)
    };
    Some(Rung {
        id: line("id", 60)?,
        name: line("name", 60)?,
        about: line("about", 500)?,
        deck: Deck { rules, ..deck.clone() }.into(),
        deal: fields.require("deal")?.number("the deal", 0..=u64::MAX)?,
        rivals: fields.require("rivals")?.list("rivals", 2..=5, rival)?,
        talk: fields.optional("talk", |talk| talk.flag("talk")).unwrap_or(true),
        goals: fields.require("goals")?.list("goals", 1..=3, goal_from)?,
        replaced: fields.optional("replaces", replaced_from),
    })
}

fn replaced_from(node: Node) -> Option<ReplacedRung> {
    let fields = node.fields("replaced rung")?.only(&["id", "goals"]);
    Some(ReplacedRung {
        id: fields.require("id")?.line("`id`", 1..=60)?,
        goals: fields.require("goals")?.list("goals", 1..=3, goal_from)?,
    })
}

fn goal_from(node: Node) -> Option<Goal> {
    type Reader = fn(Node) -> Option<Goal>;
    let kinds: [(&str, Reader); 8] = [
        ("Win", |rest| rest.nothing().map(|()| Goal::Win)),
        ("WinBy", |rest| only_number(rest).map(Goal::WinBy)),
        ("Place", |rest| only_number(rest).map(Goal::Place)),
        ("Most", |rest| treat(rest.tuple::<1>("Most(Flowers)")?[0]).map(Goal::Most)),
        ("AtLeast", |rest| amount(rest).map(|(what, count)| Goal::AtLeast(what, count))),
        ("AtMost", |rest| amount(rest).map(|(what, count)| Goal::AtMost(what, count))),
        ("Deals", |rest| only_number(rest).map(Goal::Deals)),
        ("KeepWord", |rest| only_number(rest).map(Goal::KeepWord)),
    ];
    let (read, rest) = node.variant("a goal", &kinds)?;
    read(rest)
}

fn only_number(node: Node) -> Option<u32> {
    let [number] = node.tuple("Deals(2)")?;
    number.number("a goal's number", 1..=999)
}

fn amount(node: Node) -> Option<(Treat, u32)> {
    let [what, count] = node.tuple("AtLeast(Berries, 7)")?;
    Some((treat(what)?, count.number("a goal's number", 0..=999)?))
}

fn treat(node: Node) -> Option<Treat> {
    node.word("a thing to count", &treat_words(&Rules::default()))
}
