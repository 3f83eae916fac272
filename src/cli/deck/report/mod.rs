//! `deck report`: plays the games for a balance report, and prints it.

mod json;
mod text;

use std::path::PathBuf;
use std::time::Instant;

use crate::cli::library::find;
use crate::cli::{Failure, print, print_json, progress_bar};
use crate::decks::balance::{DEFAULT_GAMES, GAMES_A_BATCH, Report, USUAL_SEED};
use crate::rules::Deck;
use crate::storage::{Home, Library};

/// The arguments of `deck report`.
#[derive(clap::Args)]
pub struct Args {
    /// A path, or a deck's name
    deck: PathBuf,
    /// A second deck, to show beside the first
    #[arg(long, value_name = "DECK")]
    against: Option<PathBuf>,
    /// How many games to play, shared among the seat counts
    #[arg(long, default_value_t = DEFAULT_GAMES, value_parser = clap::value_parser!(u64).range(40..=100_000_000))]
    games: u64,
    /// Fixes every deal, roll and choice
    #[arg(long, default_value_t = USUAL_SEED)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(home: &Home, args: &Args) -> Result<(), Failure> {
    let decks = [&args.deck].into_iter().chain(&args.against);
    let decks: Vec<Deck> =
        decks.map(|deck| find(&Library::new(home), deck)).collect::<Result<_, _>>()?;
    let bar = progress_bar(args.games * decks.len() as u64);
    let play = |deck: Deck| {
        let mut report = Report::new(deck.into(), args.seed);
        let start = Instant::now();
        while report.games() < args.games {
            let batch = GAMES_A_BATCH.min(args.games - report.games());
            report.play_more(batch);
            bar.inc(batch);
        }
        (report, start.elapsed().as_secs_f64())
    };
    let reports: Vec<(Report, f64)> = decks.into_iter().map(play).collect();
    bar.finish_and_clear();
    if !args.json {
        return print(&text::of(&reports));
    }
    let mut json = json::of(&reports[0].0, reports[0].1);
    if let Some((other, seconds)) = reports.get(1) {
        json["against"] = json::of(other, *seconds);
    }
    print_json(&json)
}
