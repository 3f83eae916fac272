//! `deck`: the modder's commands.

mod report;
mod transfer;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::library::find;
use super::{Failure, print, print_error, print_or_write};
use crate::decks::pack::DeckFiles;
use crate::decks::print::{Paper, PrintOptions, pdf};
use crate::decks::{self, library};
use crate::media::art::text_runs::letters_with_no_font;
use crate::rules::Deck;
use crate::storage::{Home, Library, LibraryId, LibraryItem, write_whole};
use crate::text::listed;

/// The subcommands of `deck`.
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
        /// Write it to this new file instead
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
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
    /// Write a PDF of a deck's cards, tracks and tokens, to print and play
    Print {
        /// A path, or a deck's name
        deck: PathBuf,
        /// Where to write it
        #[arg(short, long, value_name = "FILE.pdf")]
        output: PathBuf,
        /// The size of your paper
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        paper: Paper,
        /// Leave large areas white
        #[arg(long)]
        low_ink: bool,
        /// Leave out the cards' backs, for printing on one side
        #[arg(long)]
        fronts_only: bool,
    },
    /// Write a deck as a spreadsheet, as one file to send, or as card sheets for Tabletop Simulator
    Export(transfer::ExportArgs),
    /// Add a spreadsheet, a deck or a pack to your decks, and print its path
    Import(transfer::ImportArgs),
}

pub fn run(home: &Home, command: Command) -> Result<(), Failure> {
    let library = Library::<Deck>::new(home);
    match command {
        Command::Check { decks } => super::library::check(&library, &decks),
        Command::Show { deck, output } => {
            print_or_write(&decks::to_ron(&find(&library, &deck)?), output.as_deref())
        }
        Command::List => super::library::list(&library),
        Command::New { name } => new(home, name.trim()),
        Command::Report(args) => report::run(home, &args),
        Command::Print { deck, output, paper, low_ink, fronts_only } => {
            write_pdf(home, &deck, &output, PrintOptions { paper, low_ink, fronts_only })
        }
        Command::Export(args) => transfer::export(home, &args),
        Command::Import(args) => transfer::import(home, &args),
    }
}

fn new(home: &Home, name: &str) -> Result<(), Failure> {
    let text = library::starter(name);
    // The name is all that can be wrong with it.
    if let Some(fault) = Deck::FILE.faults_of_new(&text).first() {
        return Err(Failure::other(fault));
    }
    let is_taken = Library::<Deck>::new(home).has(name);
    let path = DeckFiles::of_text(text).write_new(&home.decks(), name).map_err(Failure::other)?;
    if is_taken {
        let id = LibraryId::own::<Deck>(&path);
        print_error(&format!(
            "warning: another deck is called \"{name}\"; to name this one, write {id}"
        ));
    }
    print(&path.display().to_string())
}

fn write_pdf(
    home: &Home,
    wanted: &Path,
    output: &Path,
    options: PrintOptions,
) -> Result<(), Failure> {
    let deck = find(&Library::<Deck>::new(home), wanted)?;
    // A slip such as `-o mine.ron` must not cost the deck.
    if output.exists() && !is_pdf_or_empty(output) {
        let output = output.display();
        return Err(Failure::Other(format!(
            "{output} is there already, and is not a PDF; choose another name"
        )));
    }
    let bytes = pdf(&deck, options).map_err(Failure::other)?;
    warn_of_boxes(&deck);
    write_whole(output, bytes).map_err(Failure::other)?;
    print(&output.display().to_string())
}

fn warn_of_boxes(deck: &Deck) {
    let headings = deck.cards.0.iter().flatten().map(|card| &card.heading);
    let cards = headings.flat_map(|heading| heading.name.iter().chain(&heading.text));
    let treats = deck.rules.treats.iter().flat_map(|treat| [&treat.one, &treat.many]);
    let names =
        [&deck.name].into_iter().chain(&deck.author).chain(&deck.about).chain(cards).chain(treats);
    let missing =
        BTreeSet::from_iter(names.flat_map(|name| name.lines()).flat_map(letters_with_no_font));
    if !missing.is_empty() {
        let letters = listed(missing, "or");
        print_error(&format!(
            "warning: no font on this computer has {letters}, so a box is printed for each"
        ));
    }
}

fn is_pdf_or_empty(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok()
        && b"%PDF".starts_with(&start)
}
