//! From a file's values to a [`Record`], playing its log through the rules on the way.

use super::{FORMAT, gesture_word};
use crate::decks::format::{deck_from, format_of};
use crate::ron_file::{Fields, Node};
use crate::rules::{
    AnsweredGesture, Bookmark, Branch, Command, Deck, Gesture, MAX_SEATS, Mode, Moment, Record,
    Remark, Seat, SeatOrder, Setup, Side, Slot, Spot,
};
use crate::storage::play_log;
use crate::storage::seats::players_from;

/// More than a table of characters has answers for.
const MOST_GESTURES: usize = 500;

pub fn record_from(node: Node) -> Option<Record> {
    let known = [
        "format",
        "id",
        "started",
        "seed",
        "talk",
        "last_word",
        "mode",
        "deck",
        "seats",
        "tree",
        "log",
        "early_dice",
        "gestures",
        "bookmark",
    ];
    let fields = node.fields("record")?.format(FORMAT)?.only(&known);
    let id = fields.optional("id", |id| id.line("the id", 1..=60));
    let started = fields.optional("started", |date| date.line("the date", 1..=60));
    let seed = fields.require("seed").and_then(|seed| seed.number("the seed", 0..=u64::MAX));
    let talk = fields.optional("talk", |talk| talk.flag("talk")).unwrap_or_default();
    let last_word = fields.optional("last_word", |flag| flag.flag("last_word")).unwrap_or_default();
    let mode = fields.optional("mode", mode_from);
    let players = fields.require("seats").and_then(players_from);
    let deck = fields.require("deck")?.strictly(deck_from)?;
    let format = fields.require("format")?;
    if format.number::<u64>("the format", 1..=FORMAT)? < format_of(&deck) {
        return format.refuse("a record of this deck needs format 2", "write `format: 2`");
    }
    let tree = tree_from(fields.require("tree")?, &deck)?;
    let players = players?;
    let setup = Setup { deck: deck.into(), seats: players.len(), talk, last_word, tree };
    let mut record = Record::unplayed(setup, players, seed?);
    record.id = id;
    record.started = started;
    record.mode = mode;
    play_log(&fields, command_from, |command| record.play(command))?;
    let position =
        |node: Node| node.number("a count of log entries", 0..=record.log().len() as u64);
    let early_dice =
        fields.optional("early_dice", |list| list.list("early dice", 0..=usize::MAX, position));
    record.early_dice = early_dice.unwrap_or_default();
    let gestures = fields.optional("gestures", |list| {
        list.list("gestures", 0..=MOST_GESTURES, |node| gesture_from(node, &record))
    });
    record.gestures = gestures.unwrap_or_default();
    record.bookmark = fields.optional("bookmark", |node| bookmark_from(node, &record));
    Some(record)
}

fn tree_from(node: Node, deck: &Deck) -> Option<Vec<Branch>> {
    let count = deck.rules.branches.climb().count();
    let mut tiers = deck.rules.branches.climb();
    let mut dealt = Vec::new();
    node.list("rows in the tree", count..=count, |row| {
        let tier = tiers.next()?;
        let fields = row.fields("branch's row")?.only(&["left", "right"]);
        let [left, right] = ["left", "right"].map(|name| {
            let node = fields.require(name)?;
            let position: usize =
                node.number(&format!("a {tier} card's position"), 1..=deck.count(tier) as u64)?;
            if dealt.contains(&(tier, position)) {
                let cause = format!("{tier} card {position} is dealt twice");
                return node.refuse(cause, "choose another card");
            }
            dealt.push((tier, position));
            deck.copies(tier).nth(position - 1)
        });
        Some(Branch { tier, left: left?, right: right? })
    })
}

fn command_from(node: Node) -> Option<Command> {
    type Reader = fn(&Fields) -> Option<Command>;
    let kinds: [(&str, (&[&str], Reader)); 14] = [
        ("Claim", (&["seat", "location"], claim_from)),
        ("Invite", (&["seat", "guest", "location"], invite_from)),
        ("Accept", (&["seat"], |fields| said(fields, Remark::Accept))),
        ("Decline", (&["seat"], |fields| said(fields, Remark::Decline))),
        ("Quiet", (&["seat"], |fields| said(fields, Remark::Quiet))),
        ("Insist", (&["seat"], |fields| said(fields, Remark::Insist))),
        ("Move", (&["seat", "location"], |fields| said(fields, Remark::MoveTo(spot(fields)?)))),
        ("Withdraw", (&["seat"], |fields| said(fields, Remark::Withdraw))),
        ("Pick", (&["seat", "location"], pick_from)),
        ("Roll", (&["location", "dice"], roll_from)),
        ("Draw", (&["location", "order"], draw_from)),
        ("Take", (&["seat", "reward"], take_from)),
        ("Side", (&["seat", "side"], side_from)),
        ("Flip", (&["seat", "ladybugs"], flip_from)),
    ];
    let ((known, read), rest) = node.variant("a kind of log entry", &kinds)?;
    read(&rest.fields("log entry")?.only(known))
}

fn said(fields: &Fields, remark: Remark) -> Option<Command> {
    Some(Command::Say { seat: seat(fields)?, remark })
}

fn claim_from(fields: &Fields) -> Option<Command> {
    said(fields, Remark::Claim(spot(fields)?))
}

fn invite_from(fields: &Fields) -> Option<Command> {
    said(fields, Remark::Invite { invitee: Seat(index(fields, "guest")?), spot: spot(fields)? })
}

fn pick_from(fields: &Fields) -> Option<Command> {
    Some(Command::Pick { seat: seat(fields)?, spot: spot(fields)? })
}

fn roll_from(fields: &Fields) -> Option<Command> {
    let [first, second] = fields
        .require("dice")?
        .without_name("pair of dice")
        .tuple("(3, 5)")?
        .map(|die| die.number("a die", 1..=6));
    Some(Command::Roll { spot: spot(fields)?, dice: [first?, second?] })
}

fn draw_from(fields: &Fields) -> Option<Command> {
    let seat =
        |node: Node| node.number("a seat", 1..=MAX_SEATS as u64).map(|seat: u8| Seat(seat - 1));
    let seats = fields.require("order")?.list("seats in the order", 2..=MAX_SEATS, seat)?;
    Some(Command::Draw { spot: spot(fields)?, order: SeatOrder::from_iter(seats) })
}

fn take_from(fields: &Fields) -> Option<Command> {
    Some(Command::Take { seat: seat(fields)?, slot: Slot(index(fields, "reward")?) })
}

fn side_from(fields: &Fields) -> Option<Command> {
    Some(Command::Side { seat: seat(fields)?, side: Side(index(fields, "side")?) })
}

fn flip_from(fields: &Fields) -> Option<Command> {
    let ladybugs = fields.require("ladybugs")?.number("the ladybugs", 0..=u32::MAX.into())?;
    Some(Command::Flip { seat: seat(fields)?, ladybugs })
}

fn seat(fields: &Fields) -> Option<Seat> {
    index(fields, "seat").map(Seat)
}

fn spot(fields: &Fields) -> Option<Spot> {
    index(fields, "location").map(Spot)
}

/// A position, which the file counts from 1. No seat, location or reward is past the sixth.
fn index(fields: &Fields, name: &str) -> Option<u8> {
    fields.require(name)?.number(&format!("a {name}"), 1..=6).map(|position: u8| position - 1)
}

fn gesture_from(node: Node, record: &Record) -> Option<AnsweredGesture> {
    let fields = node.fields("gesture")?.only(&["seen", "seat", "gesture"]);
    let seen = fields.require("seen")?.number("`seen`", 0..=record.log().len() as u64)?;
    let seat: u8 = fields.require("seat")?.number("a seat", 1..=record.players.len() as u64)?;
    let words = Gesture::ALL.map(|gesture| (gesture_word(gesture), gesture));
    let (gesture, rest) = fields.require("gesture")?.variant("a gesture", &words)?;
    rest.nothing().map(|()| AnsweredGesture { seen, seat: Seat(seat - 1), gesture })
}

fn moment_from(node: Node) -> Option<Moment> {
    let words = [
        ("Branch", Some(Moment::Branch)),
        ("Dice", Some(Moment::Dice)),
        ("Summary", Some(Moment::Summary)),
        ("Ceremony", None),
    ];
    match node.variant("a moment of the game", &words)? {
        (Some(moment), rest) => rest.nothing().map(|()| moment),
        (None, rest) => {
            let [acts] = rest.tuple("Ceremony(3)")?;
            acts.number("the acts", 0..=u32::MAX.into()).map(Moment::Ceremony)
        }
    }
}

fn daily_from(node: Node) -> Option<Mode> {
    let [date] = node.tuple("Daily(\"2026-12-25\")")?;
    let day = date.line("the day", 1..=60)?.parse().ok();
    day.map(Mode::Daily).or_else(|| date.refuse("there is no such day", "write it as 2026-12-25"))
}

fn ladder_from(node: Node) -> Option<Mode> {
    let [rung] = node.tuple("Ladder(\"first-steps\")")?;
    rung.line("a rung's id", 1..=60).map(Mode::Ladder)
}

fn bookmark_from(node: Node, record: &Record) -> Option<Bookmark> {
    let fields = node.fields("bookmark")?.only(&["seen", "at", "dice"]);
    let seats = record.players.len();
    let die = |node: Node| {
        let fields = node.fields("die")?.only(&["seat", "location"]);
        let [seat, spot] = ["seat", "location"]
            .map(|name| fields.require(name)?.number::<u8>(&format!("a {name}"), 1..=seats as u64));
        let seat = Seat(seat? - 1);
        let spot = Spot(spot? - 1);
        if !record.player(seat).is_human() {
            return node.refuse("a bot sets its own die", "remove this one");
        }
        Some((seat, spot))
    };
    let dice = fields.optional("dice", |dice| dice.list("dice", 0..=seats, die));
    Some(Bookmark {
        seen: fields.require("seen")?.number("`seen`", 0..=record.log().len() as u64)?,
        moment: fields.optional("at", moment_from).unwrap_or_default(),
        dice: dice.unwrap_or_default(),
    })
}

fn mode_from(node: Node) -> Option<Mode> {
    type Reader = fn(Node) -> Option<Mode>;
    let kinds: [(&str, Reader); 3] = [
        ("Daily", daily_from),
        ("Ladder", ladder_from),
        ("Practice", |rest| rest.nothing().map(|()| Mode::Practice)),
    ];
    let (read, rest) = node.variant("a mode", &kinds)?;
    read(rest)
}
