//! `simulate`: bots play a series of games, and their results are compared.

use std::path::PathBuf;
use std::time::Instant;

use serde::Serialize;

use super::{Failure, check_seat_count, open_deck, print, print_json, progress_bar};
use crate::bots::Bot;
use crate::bots::series::{Series, Totals};
use crate::storage::Home;

/// The arguments of `simulate`.
#[derive(clap::Args)]
pub struct Args {
    /// 3 to 6 bots, with commas between. A level is easy, normal or expert, and may name a character,
    /// as in expert:sloe. A baseline follows one rule: random; tempted (more often where there is
    /// more); greedy (always the richest spot); bully (claims the richest that needs no partner,
    /// and goes); liar (claims the richest, and goes elsewhere); polite (like bully, but leaves
    /// alone what others have claimed)
    #[arg(long, value_delimiter = ',', required = true)]
    bots: Vec<Bot>,
    /// A path, or a deck's name [default: Old Oak]
    #[arg(long)]
    deck: Option<PathBuf>,
    /// How many games to play
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// Fixes every deal, roll and choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many threads play; the result is the same on any number [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play without table talk
    #[arg(long)]
    no_talk: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    seconds: f64,
    /// The share of all branches that held a collision or a broken promise.
    eventful_branches: f64,
    bots: Vec<BotResult>,
}

#[derive(Serialize)]
struct BotResult {
    bot: String,
    win_share: f64,
    ci95: [f64; 2],
    mean_score: f64,
    mean_oops: f64,
    mean_deals: f64,
    mean_promises: f64,
    mean_promises_kept: f64,
}

pub fn run(home: &Home, args: Args) -> Result<(), Failure> {
    check_seat_count("simulate", "--bots", args.bots.len(), "expert,easy,easy");
    let deck = open_deck(home, args.deck.as_deref())?.into();
    let series =
        Series { deck, bots: args.bots, talk: !args.no_talk, seed: args.seed, games: args.games };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build();
    let pool =
        pool.map_err(|error| Failure::Other(format!("cannot start the threads: {error}")))?;

    let bar = progress_bar(series.games);
    let start = Instant::now();
    let totals = pool.install(|| series.play(|games| bar.inc(games)));
    let seconds = start.elapsed().as_secs_f64();
    bar.finish_and_clear();

    let eventful_branches = totals[0].eventful_branches as f64 / totals[0].branches as f64;
    let bots =
        series.bots.iter().zip(totals).map(|(bot, totals)| BotResult::of(*bot, totals)).collect();
    let report = Report { games: series.games, seconds, eventful_branches, bots };
    if args.json { print_json(&report) } else { print(&report.table(&series)) }
}

impl BotResult {
    fn of(bot: Bot, totals: Totals) -> Self {
        Self {
            bot: bot.to_string(),
            win_share: totals.win_share(),
            ci95: totals.win_interval(),
            mean_score: totals.mean_points(),
            mean_oops: totals.per_game(totals.oops),
            mean_deals: totals.per_game(totals.deals),
            mean_promises: totals.per_game(totals.promises),
            mean_promises_kept: totals.per_game(totals.promises_kept),
        }
    }
}

impl Report {
    fn table(&self, series: &Series) -> String {
        let games = if self.games == 1 { "game" } else { "games" };
        let talk = if series.talk { "on" } else { "off" };
        let mut lines = vec![
            format!(
                "{} {games} of \"{}\", talk {talk}, in {:.1} s. Par is {:.1}%.",
                self.games,
                series.deck.name,
                self.seconds,
                100.0 / self.bots.len() as f64
            ),
            String::new(),
            "Bot               Wins    95% interval    Score   Oops  Deals  Promises kept".into(),
        ];
        lines.extend(self.bots.iter().map(|line| {
            let [wins, low, high] = [line.win_share, line.ci95[0], line.ci95[1]].map(|share| 100.0 * share);
            format!(
                "{:<15}{wins:>6.1}%  {low:>5.1} to {high:>5.1} {:>8.1} {:>6.2} {:>6.2}  {:>5.2} of {:.2}",
                line.bot, line.mean_score, line.mean_oops, line.mean_deals, line.mean_promises_kept, line.mean_promises
            )
        }));
        lines.join("\n")
    }
}
