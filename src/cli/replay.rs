//! `replay`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::play::open_window;
use super::{Failure, open_record, print, print_json};
use crate::decks::format::format_of;
use crate::host::{PreparedGame, Stop};
use crate::records::story;
use crate::rules::{Deck, Record, Score, Treat, winners};
use crate::storage::Home;

/// The arguments of `replay`.
#[derive(clap::Args)]
pub struct Args {
    /// The record's file
    record: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Play it back on the table
    #[arg(long, conflicts_with = "json")]
    pub watch: bool,
}

pub fn run(home: Home, args: &Args) -> Result<(), Failure> {
    let record = open_record(&args.record)?;
    if args.watch {
        let game = PreparedGame::replay(record.into(), Stop::FIRST);
        return open_window(home, Some((game, None)), &[]);
    }
    if !args.json {
        return print(&story::tell(&record));
    }
    print_json(&Outcome::of(&record))
}

#[derive(Serialize)]
struct Outcome<'a> {
    finished: bool,
    winners: Option<Vec<usize>>,
    seats: Vec<SeatOutcome<'a>>,
}

#[derive(Serialize)]
struct SeatOutcome<'a> {
    name: &'a str,
    #[serde(flatten)]
    stash: ByTreat,
    score: Option<Points>,
}

#[derive(Serialize)]
struct Points {
    #[serde(flatten)]
    each: ByTreat,
    total: i32,
}

#[derive(Serialize)]
struct ByTreat {
    oops: i32,
    flowers: i32,
    berries: i32,
    nuts: i32,
    bugs: i32,
    /// A deck's own, by their words. A deck of format 1 has no such key.
    #[serde(skip_serializing_if = "Option::is_none")]
    treats: Option<BTreeMap<String, i32>>,
}

impl ByTreat {
    fn of(deck: &Deck, value: impl Fn(Treat) -> i32) -> Self {
        let rules = &deck.rules;
        let [oops, flowers, berries, nuts, bugs] = Treat::PUBLISHED.map(&value);
        let own = rules.own_treats().map(|treat| (rules[treat].word.clone(), value(treat)));
        Self {
            oops,
            flowers,
            berries,
            nuts,
            bugs,
            treats: (format_of(deck) > 1).then(|| own.collect()),
        }
    }
}

impl<'a> Outcome<'a> {
    fn of(record: &'a Record) -> Self {
        let game = record.game();
        let deck = &game.setup().deck;
        let scores = game.scores();
        let points = |score: Score| Points {
            each: ByTreat::of(deck, |treat| score.points(treat)),
            total: score.total(),
        };
        let seats = game.seats().map(|seat| SeatOutcome {
            name: &record.player(seat).name,
            stash: ByTreat::of(deck, |treat| game.stashes()[seat.index()].count(treat) as i32),
            score: scores.as_ref().map(|scores| points(scores[seat.index()])),
        });
        Self {
            finished: scores.is_some(),
            winners: scores
                .as_ref()
                .map(|scores| winners(scores).iter().map(|seat| seat.index() + 1).collect()),
            seats: seats.collect(),
        }
    }
}
