//! The command line. Results go to standard output and errors to standard error; the exit status
//! is 0, 1 for bad input, or 2 for a wrong call.

mod advise;
mod deck;
mod host;
mod library;
mod new_game;
mod output;
mod play;
mod replay;
mod simulate;
mod tale;

use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use self::output::{print, print_error, print_json, print_or_write, print_warnings};
use crate::decks::default_deck;
use crate::records::format::RECORD_FILE;
use crate::ron_file::FileError;
use crate::rules::{Deck, Record, SEAT_COUNTS};
use crate::storage::{Home, Library};
use crate::text::names::is_direction_control;

/// An unofficial adaptation of the board game Scurry Up! With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "scurry-up", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "Examples:
  scurry-up play --seats human,easy,expert
  scurry-up play --resume
  scurry-up host --seats guest,guest,expert
  scurry-up replay game.ron --watch
  scurry-up simulate --bots expert,normal,normal,normal
  scurry-up deck show \"Old Oak\" -o mine.ron
  scurry-up deck check mine.ron";

#[derive(Subcommand)]
enum Command {
    /// Open straight at the table
    #[command(after_help = "Examples:
  scurry-up play --seats human,easy,expert
  scurry-up play --seats human,human,normal:sloe --deck mine.ron --seed 7
  scurry-up play --seats guest,guest,human,easy
  scurry-up play --resume")]
    Play(play::Args),
    /// Host a game with no window, for guests with a browser
    #[command(after_help = "Examples:
  scurry-up host --seats guest,guest,expert
  scurry-up host --seats guest,guest,guest --timer 60 --public-url https://example.org/scurry
  scurry-up host --resume")]
    Host(host::Args),
    /// Check a record, and tell the game and its score
    #[command(after_help = "Examples:
  scurry-up replay game.ron
  scurry-up replay game.ron --json
  scurry-up replay game.ron --watch")]
    Replay(replay::Args),
    /// Show a bot's odds for a seat's next decision in a record
    #[command(after_help = "Examples:
  scurry-up advise game.ron --seat 1
  scurry-up advise game.ron --seat 2 --bot normal --json")]
    Advise(advise::Args),
    /// Have bots play many games, with the seats rotated over each deal
    #[command(after_help = "Examples:
  scurry-up simulate --bots expert,normal,normal,normal
  scurry-up simulate --bots easy,random,random --deck mine.ron --games 500")]
    Simulate(simulate::Args),
    /// List, start, check, show, balance or print decks
    #[command(
        subcommand,
        after_help = "Examples:
  scurry-up deck new \"My Oak\"
  scurry-up deck report \"My Oak\"
  scurry-up deck report \"My Oak\" --against \"Old Oak\"
  scurry-up deck print \"My Oak\" -o my-oak.pdf --paper letter
  scurry-up deck show \"Old Oak\" -o mine.ron
  scurry-up deck check mine.ron"
    )]
    Deck(deck::Command),
    /// Play, list, check, show or simulate tales
    #[command(
        subcommand,
        after_help = "Examples:
  scurry-up tale show \"The Runaway Pudding\" -o mine.ron
  scurry-up tale check mine.ron
  scurry-up tale simulate mine.ron --beasts 3"
    )]
    Tale(tale::Command),
    /// Drive the window from a script
    #[cfg(feature = "rig")]
    Rig(crate::desktop::dev::rig::Args),
}

impl Command {
    fn opens_window(&self) -> bool {
        match self {
            Self::Play(_) | Self::Tale(tale::Command::Play) => true,
            Self::Replay(args) => args.watch,
            _ => false,
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("error: {0}")]
    Other(String),
    /// Each cause was printed as it was found.
    #[error("")]
    Reported,
}

impl Failure {
    fn other(error: impl ToString) -> Self {
        Self::Other(error.to_string())
    }
}

pub fn run() -> ExitCode {
    let command = Cli::try_parse().unwrap_or_else(|error| exit_for(&error)).command;
    #[cfg(feature = "desktop")]
    if command.as_ref().is_none_or(Command::opens_window) {
        crate::desktop::console::close_if_own();
    }
    let home = Home::locate();
    crate::storage::crash_log::log_panics(&home);
    let outcome = match command {
        None => play::open_window(home, None, &[]),
        Some(Command::Play(args)) => play::run(home, args),
        Some(Command::Host(args)) => host::run(&home, args),
        Some(Command::Replay(args)) => replay::run(home, &args),
        Some(Command::Advise(args)) => advise::run(&args),
        Some(Command::Simulate(args)) => simulate::run(&home, args),
        Some(Command::Deck(command)) => deck::run(&home, command),
        Some(Command::Tale(command)) => tale::run(&home, command),
        #[cfg(feature = "rig")]
        Some(Command::Rig(args)) => {
            crate::desktop::dev::rig::run(home, args).map_err(Failure::other)
        }
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    if !matches!(failure, Failure::Reported) {
        print_error(&failure);
        #[cfg(feature = "desktop")]
        crate::desktop::console::show_if_closed(&failure.to_string());
    }
    ExitCode::FAILURE
}

/// clap quotes a wrong argument as it is, whatever it holds.
fn exit_for(error: &clap::Error) -> ! {
    if error.to_string().contains(is_direction_control) {
        print_error(error);
        std::process::exit(error.exit_code());
    }
    error.exit()
}

/// Ends the program as a wrong call, unless `flag` named a whole table.
fn check_seat_count(command: &str, flag: &str, count: usize, example: &str) {
    if !SEAT_COUNTS.contains(&count) {
        let message = format!(
            "{flag} names {count}, and a table has 3 to 6; fill it with bots, as in {example}"
        );
        exit_as_wrong_call(command, &message);
    }
}

fn exit_as_wrong_call(command: &str, message: &str) -> ! {
    let mut cli = Cli::command();
    cli.build();
    let mut command = cli.find_subcommand(command).unwrap_or(&cli).clone();
    command.error(ErrorKind::InvalidValue, message).exit()
}

fn open_deck(home: &Home, wanted: Option<&Path>) -> Result<Deck, FileError> {
    wanted.map_or_else(|| Ok(default_deck()), |wanted| library::find(&Library::new(home), wanted))
}

fn open_record(path: &Path) -> Result<Record, FileError> {
    RECORD_FILE.open_with_warnings(path).map(print_warnings)
}

/// It draws on standard error, and only where that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
