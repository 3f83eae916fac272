//! `tale`: the commands for whoever writes one.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::library::find;
use super::{Failure, print, print_error, print_json, print_or_write};
use crate::rules::{Chance, RandomStream};
use crate::storage::{Home, Library};
use crate::tales::record::{SessionInfo, TaleRecord};
use crate::tales::simulator::orders::orders;
use crate::tales::simulator::party::PlayStyle;
use crate::tales::simulator::runs::{RunTotals, random_outset};
use crate::tales::{Ending, Tale, markdown};
use crate::text::counted;

/// The subcommands of `tale`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Open straight at the list of tales
    Play,
    /// Say what is wrong with each tale, or that nothing is
    Check {
        /// A path, or a tale's name
        #[arg(required = true, value_name = "TALE")]
        tales: Vec<PathBuf>,
    },
    /// List the built-in tales and your own
    List,
    /// Print a tale's file
    Show {
        /// A path, or a tale's name
        tale: PathBuf,
        /// Write it to this new file instead
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Have parties of different habits play a tale, and say how each ends
    Simulate(Simulate),
}

/// The arguments of `tale simulate`.
#[derive(clap::Args)]
pub struct Simulate {
    /// A path, or a tale's name
    tale: PathBuf,
    /// The sizes of party, with commas between
    #[arg(long, value_delimiter = ',', default_value = "2,3,6", value_parser = clap::value_parser!(u8).range(1..=6))]
    beasts: Vec<u8>,
    /// How many runs for each size and habit
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    runs: u64,
    /// The kinds of party, with commas between [default: all but first]
    #[arg(long, value_enum, value_delimiter = ',', value_name = "PARTY", default_values_t = PlayStyle::USUAL, hide_default_value = true)]
    parties: Vec<PlayStyle>,
    /// Try so many other orders of the answers and choices too, and report each row's best
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u64).range(0..=10_000))]
    orders: u64,
    /// Fixes every party, roll and choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print one run of the first size as a story to proofread, played by this party
    #[arg(long, value_enum, value_name = "PARTY", conflicts_with_all = ["json", "runs", "parties", "orders"])]
    story: Option<PlayStyle>,
}

pub fn run(home: &Home, command: Command) -> Result<(), Failure> {
    let library = Library::<Tale>::new(home);
    match command {
        Command::Check { tales } => super::library::check(&library, &tales),
        Command::List => super::library::list(&library),
        Command::Play => super::play::open_tales(home.clone()),
        Command::Show { tale, output } => {
            print_or_write(&find(&library, &tale)?.source, output.as_deref())
        }
        Command::Simulate(args) => simulate(&find(&library, &args.tale)?.into(), &args),
    }
}

fn simulate(tale: &Arc<Tale>, args: &Simulate) -> Result<(), Failure> {
    if let Some(style) = args.story {
        return print(&story(tale, args.beasts[0].into(), style, args.seed));
    }
    let sizes = args.beasts.iter().copied().map(usize::from);
    let parties = sizes.flat_map(|beasts| args.parties.iter().map(move |&style| (beasts, style)));
    let rows = Vec::from_iter(parties.filter_map(|(beasts, style)| {
        let totals = orders(tale, args.orders, args.seed)
            .map(|tale| RunTotals::of(&tale, beasts, style, args.runs, args.seed));
        Some((beasts, style, totals.max_by(|a, b| a.good().total_cmp(&b.good()))?))
    }));
    if rows.iter().any(|(.., totals)| totals.unfinished() > 0.0) {
        print_error(&"warning: some runs went round in circles, and are counted as unfinished");
    }
    let rows = rows.into_iter();
    if args.json {
        let parties = Value::from_iter(rows.map(json_row));
        return print_json(&json!({"tale": tale.name, "runs": args.runs, "parties": parties}));
    }
    let runs = counted(args.runs, "run");
    let heading = format!("{runs} of \"{}\" for each row. Good is Exerted or better.", tale.name);
    let columns = "Beasts Party     Good  Motivated  Driven Exerted   Tired Worn Out Failed   Awful Unfinished   Ticks Decisions  Words";
    print(&format!("{heading}\n\n{columns}\n{}", Vec::from_iter(rows.map(text_row)).join("\n")))
}

fn json_row((beasts, style, totals): (usize, PlayStyle, RunTotals)) -> Value {
    let keys =
        ["motivated", "driven", "exerted", "tired", "worn_out", "failed", "awful", "unfinished"];
    let shares = Ending::all().map(|ending| totals.share(|other| other == ending));
    let shares = shares.chain([totals.unfinished()]);
    json!({
        "beasts": beasts,
        "party": style.name(),
        "exerted_or_better": totals.good(),
        "endings": Value::from_iter(keys.into_iter().zip(shares)),
        "mean_ticks": totals.per_run(totals.ticks),
        "mean_decisions": totals.per_run(totals.decisions),
        "mean_words": totals.per_run(totals.words),
    })
}

fn text_row((beasts, style, totals): (usize, PlayStyle, RunTotals)) -> String {
    let percent = |share: f64| format!("{:>7.1}%", 100.0 * share);
    let endings: String =
        Ending::all().map(|ending| percent(totals.share(|other| other == ending))).collect();
    let [ticks, decisions, words] =
        [totals.ticks, totals.decisions, totals.words].map(|total| totals.per_run(total));
    let good = percent(totals.good());
    let party = style.name();
    let unfinished = percent(totals.unfinished());
    format!(
        "{beasts:>6} {party:<7}{good}  {endings}   {unfinished}{ticks:>8.1}{decisions:>10.0}{words:>7.0}"
    )
}

fn story(tale: &Arc<Tale>, beasts: usize, style: PlayStyle, seed: u64) -> String {
    const MOST_DECISIONS: usize = 1000;
    let chance = &mut Chance::new(seed, RandomStream::Party(0));
    let day = jiff::Zoned::now().date().to_string();
    let occasion = SessionInfo { seed, day, players: beasts, is_timed: false, homes: Vec::new() };
    let mut record = TaleRecord::begin(random_outset(tale, beasts, chance), occasion);
    for _ in 0..MOST_DECISIONS {
        let Some(command) = style.decide(record.adventure(), chance) else { break };
        record.play(command).expect("parties keep to the rules");
    }
    if record.ending().is_none() {
        print_error(&format!("warning: this run is unfinished after {MOST_DECISIONS} decisions"));
    }
    markdown::of(&record)
}
