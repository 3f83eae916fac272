//! `replay`.

use std::path::PathBuf;

use serde::Serialize;

use super::play::open_window;
use super::{Failure, open_record, print, print_json};
use crate::host::{PreparedGame, Stop};
use crate::records::story;
use crate::rules::{Category, Record, Score, winners};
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
    stash: ByCategory,
    score: Option<Points>,
}

#[derive(Serialize)]
struct Points {
    #[serde(flatten)]
    each: ByCategory,
    total: u32,
}

#[derive(Serialize)]
struct ByCategory {
    oops: u32,
    flowers: u32,
    berries: u32,
    nuts: u32,
    bugs: u32,
}

impl ByCategory {
    fn of(value: impl Fn(Category) -> u32) -> Self {
        let [oops, flowers, berries, nuts, bugs] = Category::ALL.map(value);
        Self { oops, flowers, berries, nuts, bugs }
    }
}

impl<'a> Outcome<'a> {
    fn of(record: &'a Record) -> Self {
        let game = record.game();
        let scores = game.scores();
        let points = |score: Score| Points {
            each: ByCategory::of(|category| score.points(category)),
            total: score.total(),
        };
        let seats = game.seats().map(|seat| SeatOutcome {
            name: &record.player(seat).name,
            stash: ByCategory::of(|category| category.count(&game.stashes()[seat.index()])),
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
