//! The command line. Results go to standard output and errors to standard error; the exit status
//! is 0, 1 for bad input, or 2 for a wrong call.

mod deck;
mod play;
mod replay;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{files::Home, text::FileError};

/// An unofficial adaptation of the board game Scurry Up! With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "scurry-up", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "Examples:
  scurry-up play --seats human,easy,easy
  scurry-up deck show \"Old Oak\" > mine.ron
  scurry-up deck check mine.ron";

#[derive(Subcommand)]
enum Command {
    /// Open straight at the table
    Play(play::Args),
    /// Check a record, and tell the game and its score
    Replay(replay::Args),
    /// Check or print decks
    #[command(subcommand)]
    Deck(deck::Command),
    /// Drive the window from a script
    #[cfg(feature = "rig")]
    Rig(crate::desktop::rig::Args),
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

pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    let home = Home::locate();
    let outcome = match command {
        None => play::open_window(home, None),
        Some(Command::Play(args)) => play::run(home, args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Deck(command)) => deck::run(&home, command),
        #[cfg(feature = "rig")]
        Some(Command::Rig(args)) => {
            crate::desktop::rig::run(home, args).map_err(|error| Failure::Other(error.to_string()))
        }
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => {}
        Err(failure) => eprintln!("{failure}"),
    }
    ExitCode::FAILURE
}

/// Prints a result. A reader that stops early, as `head` does, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}
