//! `deck check` and `deck show`.

use std::path::PathBuf;

use super::{Failure, print, print_error};
use crate::{
    files::{Home, deck, library},
    rules::Tier,
    text::listed,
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
}

pub fn run(home: &Home, command: Command) -> Result<(), Failure> {
    match command {
        Command::Check { decks } => check(home, &decks),
        Command::Show { deck } => print(&deck::to_ron(&library::find(home, &deck)?)),
    }
}

fn check(home: &Home, decks: &[PathBuf]) -> Result<(), Failure> {
    let mut verdict = Ok(());
    for wanted in decks {
        match library::find(home, wanted) {
            Ok(deck) => {
                let cards = listed(
                    Tier::ALL.map(|tier| format!("{} {tier}", deck.cards[tier].len())),
                    "and",
                );
                print(&format!(
                    "{}: nothing is wrong with \"{}\" ({cards} cards)",
                    wanted.display(),
                    deck.name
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
