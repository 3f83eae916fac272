//! `deck report`.

mod json;
mod text;

use std::{path::PathBuf, time::Instant};

use crate::{
    analysis::balance::Report,
    cli::{Failure, print, print_json, progress_bar},
    files::{Home, library},
};

const GAMES_A_BATCH: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// A path, or a deck's name
    deck: PathBuf,
    /// How many games to play, shared among the seat counts
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(40..=100_000_000))]
    games: u64,
    /// Fixes every deal, roll and choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, args: &Args) -> Result<(), Failure> {
    let mut report = Report::new(library::find(home, &args.deck)?.into(), args.seed);
    let (bar, start) = (progress_bar(args.games), Instant::now());
    while report.games() < args.games {
        report.sharpen(GAMES_A_BATCH.min(args.games - report.games()));
        bar.set_position(report.games());
    }
    bar.finish_and_clear();
    let seconds = start.elapsed().as_secs_f64();
    if args.json {
        print_json(&json::of(&report, seconds))
    } else {
        print(&text::of(&report, seconds))
    }
}
