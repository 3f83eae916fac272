//! `deck`: the modder's commands.

mod report;

use std::path::PathBuf;

use super::{Failure, print, print_error};
use crate::files::{
    Home, deck,
    library::{self, DeckId},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what is wrong with each deck, or that nothing is
    Check {
        /// A path, or a deck's name
        #[arg(required = true, value_name = "DECK")]
        decks: Vec<PathBuf>,
    },
    /// Print a deck as clean RON
    Show {
        /// A path, or a deck's name
        deck: PathBuf,
    },
    /// List the built-in decks and your own
    List,
    /// Write a commented, playable starter to your folder of decks
    New {
        /// What the deck is called
        name: String,
    },
    /// Have bots play a deck at every seat count, and say how fair it is
    Report(report::Args),
}

pub fn run(home: &Home, command: Command) -> Result<(), Failure> {
    match command {
        Command::Check { decks } => check(home, &decks),
        Command::Show { deck } => print(&deck::to_ron(&library::find(home, &deck)?)),
        Command::List => list(home),
        Command::New { name } => new(home, name.trim()),
        Command::Report(args) => report::run(home, &args),
    }
}

fn check(home: &Home, decks: &[PathBuf]) -> Result<(), Failure> {
    let mut verdict = Ok(());
    for wanted in decks {
        match library::find(home, wanted) {
            Ok(deck) => {
                print(&format!(
                    "{}: nothing is wrong with \"{}\" ({})",
                    wanted.display(),
                    deck.name,
                    deck.card_counts()
                ))?;
            }
            Err(error) => {
                print_error(&format_args!("{error}\n"));
                verdict = Err(Failure::Reported);
            }
        }
    }
    verdict
}

fn list(home: &Home) -> Result<(), Failure> {
    let line = |id: DeckId| match id.open(home) {
        Ok(deck) => format!("{id}: \"{}\", with {}", deck.name, deck.card_counts()),
        Err(error) => format!("{id} is broken: {}", error.problems[0]),
    };
    let lines: Vec<String> = DeckId::all(home).into_iter().map(line).collect();
    print(&format!("{}\n\nYour own decks go in {}", lines.join("\n"), home.decks().display()))
}

fn new(home: &Home, name: &str) -> Result<(), Failure> {
    let text = library::starter(name);
    // The name is all that can be wrong with it.
    deck::parse("", text.as_bytes()).map_err(|error| {
        let mut problem = error.problems[0].clone();
        problem.place = None;
        Failure::Other(problem.to_string())
    })?;
    let path =
        library::add(home, name, &text).map_err(|error| Failure::Other(error.to_string()))?;
    print(&path.display().to_string())
}
