//! From a file's values to a [`Record`], playing its log through the rules on the way.

use super::{Bookmark, FORMAT, Mode, Record};
use crate::decks::format::deck_from;
use crate::ron_file::{Fields, Node};
use crate::rules::player::players_from;
use crate::rules::{Branch, Command, Deck, Remark, Seat, Setup, Side, Slot, Spot};

pub fn record_from(node: Node) -> Option<Record> {
    let known = [
        "format",
        "id",
        "started",
        "seed",
        "talk",
        "mode",
        "deck",
        "seats",
        "tree",
        "log",
        "early_dice",
        "bookmark",
    ];
    let fields = node.fields("record")?.format(FORMAT)?;
    if let (Some(name), None) = (fields.get("name"), fields.get("log")) {
        return name.refuse(
            "this is a deck, not the record of a game",
            "a deck belongs in the folder `decks`",
        );
    }
    let fields = fields.only(&known);
    let id = fields.optional("id", |id| id.line("the id", 1..=60));
    let started = fields.optional("started", |date| date.line("the date", 1..=60));
    let seed = fields.require("seed").and_then(|seed| seed.number("the seed", 0..=u64::MAX));
    let talk = fields.optional("talk", |talk| talk.flag("talk")).unwrap_or_default();
    let mode = fields.optional("mode", Mode::read);
    let players = fields.require("seats").and_then(players_from);
    let deck = deck_from(fields.require("deck")?)?;
    let tree = tree_from(fields.require("tree")?, &deck)?;
    let players = players?;
    let setup = Setup { deck: deck.into(), seats: players.len(), talk, tree };
    let mut record = Record { id, started, mode, ..Record::unplayed(setup, players, seed?) };
    for (index, entry) in
        fields.require("log")?.items("log entries", 0..=usize::MAX)?.into_iter().enumerate()
    {
        entry.within(format_args!("log entry {}", index + 1), |entry| {
            match record.play(command_from(entry)?) {
                Ok(()) => Some(()),
                Err(refusal) => entry.refuse(refusal, "the rules forbid this entry here"),
            }
        })?;
    }
    let position = |node: Node| node.number("a count of log entries", 0..=record.log.len() as u64);
    let early_dice =
        fields.optional("early_dice", |list| list.list("early dice", 0..=usize::MAX, position));
    record.early_dice = early_dice.unwrap_or_default();
    record.bookmark = fields.optional("bookmark", |node| Bookmark::read(node, &record));
    Some(record)
}

fn tree_from(node: Node, deck: &Deck) -> Option<Vec<Branch>> {
    let count = deck.rules.branches.climb().count();
    let mut tiers = deck.rules.branches.climb();
    let mut dealt = Vec::new();
    node.list("rows in the tree", count..=count, |row| {
        let tier = tiers.next()?;
        let fields = row.fields("row of the tree")?.only(&["left", "right"]);
        let [left, right] = ["left", "right"].map(|name| {
            let node = fields.require(name)?;
            let position: usize = node
                .number(&format!("a {tier} card's position"), 1..=deck.cards[tier].len() as u64)?;
            if dealt.contains(&(tier, position)) {
                return node.refuse(
                    format!("{tier} card {position} is dealt twice"),
                    "choose another card",
                );
            }
            dealt.push((tier, position));
            Some(position - 1)
        });
        Some(Branch { tier, left: left?, right: right? })
    })
}

fn command_from(node: Node) -> Option<Command> {
    type Reader = fn(&Fields) -> Option<Command>;
    let kinds: [(&str, (&[&str], Reader)); 10] = [
        ("Claim", (&["seat", "location"], claim_from)),
        ("Invite", (&["seat", "guest", "location"], invite_from)),
        ("Accept", (&["seat"], |fields| said(fields, Remark::Accept))),
        ("Decline", (&["seat"], |fields| said(fields, Remark::Decline))),
        ("Quiet", (&["seat"], |fields| said(fields, Remark::Quiet))),
        ("Pick", (&["seat", "location"], pick_from)),
        ("Roll", (&["location", "dice"], roll_from)),
        ("Take", (&["seat", "reward"], take_from)),
        ("Side", (&["seat", "side"], side_from)),
        ("Flip", (&["seat", "ladybugs"], flip_from)),
    ];
    let ((known, read), rest) = node.variant("a kind of log entry", &kinds)?;
    read(&rest.fields("log entry")?.only(known))
}

fn said(fields: &Fields, remark: Remark) -> Option<Command> {
    Some(Command::Say { seat: Seat(index(fields, "seat")?), remark })
}

fn claim_from(fields: &Fields) -> Option<Command> {
    said(fields, Remark::Claim(Spot(index(fields, "location")?)))
}

fn invite_from(fields: &Fields) -> Option<Command> {
    let (guest, spot) = (Seat(index(fields, "guest")?), Spot(index(fields, "location")?));
    said(fields, Remark::Invite { guest, spot })
}

fn pick_from(fields: &Fields) -> Option<Command> {
    Some(Command::Pick {
        seat: Seat(index(fields, "seat")?),
        spot: Spot(index(fields, "location")?),
    })
}

fn roll_from(fields: &Fields) -> Option<Command> {
    let [first, second] =
        fields.require("dice")?.tuple("(3, 5)")?.map(|die| die.number("a die", 1..=6));
    Some(Command::Roll { spot: Spot(index(fields, "location")?), dice: [first?, second?] })
}

fn take_from(fields: &Fields) -> Option<Command> {
    Some(Command::Take { seat: Seat(index(fields, "seat")?), slot: Slot(index(fields, "reward")?) })
}

fn side_from(fields: &Fields) -> Option<Command> {
    Some(Command::Side { seat: Seat(index(fields, "seat")?), side: Side(index(fields, "side")?) })
}

fn flip_from(fields: &Fields) -> Option<Command> {
    let ladybugs = fields.require("ladybugs")?.number("the ladybugs", 0..=u32::MAX.into())?;
    Some(Command::Flip { seat: Seat(index(fields, "seat")?), ladybugs })
}

/// A position, which the file counts from 1. No seat, location or reward is past the sixth.
fn index(fields: &Fields, name: &str) -> Option<u8> {
    fields.require(name)?.number(&format!("a {name}"), 1..=6).map(|position: u8| position - 1)
}
