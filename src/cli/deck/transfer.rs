//! `deck export` and `deck import`.

use std::path::{Path, PathBuf};

use crate::cli::library::find;
use crate::cli::{Failure, print, print_error, print_warnings};
use crate::decks::import::{self, Import, OnOtherVersion};
use crate::decks::library::ChangeError;
use crate::decks::pack::{self, DeckFiles};
use crate::decks::print::tabletop;
use crate::decks::{library, sheet};
use crate::rules::Deck;
use crate::storage::{Home, Library, LibraryId, LibraryItem, write_whole};
use crate::text::listed;

/// The arguments of `deck export`.
#[derive(clap::Args)]
pub struct ExportArgs {
    /// A path, or a deck's name
    deck: PathBuf,
    /// Its ending says what to write: .csv, .zip with the pictures, .ron without them, or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

/// The arguments of `deck import`.
#[derive(clap::Args)]
pub struct ImportArgs {
    /// A .csv, a .ron, or a pack as a folder or a .zip
    file: PathBuf,
    /// Put a spreadsheet's cards in place of those of this deck of yours
    #[arg(long, value_name = "DECK")]
    into: Option<PathBuf>,
    /// Replace a deck of yours that has the same name and another version
    #[arg(long, conflicts_with = "into")]
    replace: bool,
}

impl From<ChangeError> for Failure {
    fn from(error: ChangeError) -> Self {
        match error {
            ChangeError::Broken(error) => error.into(),
            ChangeError::Unwritten(error) => Self::other(error),
        }
    }
}

pub fn export(
    home: &Home,
    ExportArgs { deck: wanted, output }: &ExportArgs,
) -> Result<(), Failure> {
    let deck = find(&Library::<Deck>::new(home), wanted)?;
    let ending = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match ending.as_str() {
        "csv" => write_whole(output, sheet::to_csv(&deck)).map_err(Failure::other)?,
        "png" => {
            let paths = tabletop::write_sheets(&deck, output).map_err(Failure::other)?;
            return paths.iter().try_for_each(|path| print(&path.display().to_string()));
        }
        // A slip must not cost a deck.
        "ron" | "zip" if output.exists() => {
            let output = output.display();
            return Err(Failure::Other(format!("{output} is there already; choose another name")));
        }
        "ron" | "zip" => {
            let files = files_of(home, wanted)?;
            if ending == "ron" && !files.others.is_empty() {
                print_error(
                    &"warning: a .ron file holds no pictures; export to a .zip to send them too",
                );
            }
            files.write_over(output).map_err(Failure::other)?;
        }
        _ => {
            let output = output.display();
            return Err(Failure::Other(format!("{output} must end in .csv, .zip, .ron or .png")));
        }
    }
    print(&output.display().to_string())
}

/// For a deck that has been found, so a name means a built-in one before the player's own.
fn files_of(home: &Home, wanted: &Path) -> Result<DeckFiles, Failure> {
    let called = Library::<Deck>::new(home).called(&wanted.to_string_lossy());
    Ok(match called.first() {
        Some(id) if !wanted.is_file() && !pack::is_pack(wanted) => library::files(home, id)?,
        _ => DeckFiles::read(&pack::whole_of(wanted))?,
    })
}

pub fn import(home: &Home, args: &ImportArgs) -> Result<(), Failure> {
    if let Some(wanted) = &args.into {
        let deck = own_deck(home, wanted)?;
        let kept = import::replace_cards(home, &args.file, &deck)?;
        print_error(&format!("The deck as it was is kept in {}", kept.display()));
        return print(&deck.display().to_string());
    }
    let on_clash = if args.replace { OnOtherVersion::Replace } else { OnOtherVersion::Ask };
    let mut outcome = import::import(home, &args.file, on_clash)?;
    if let Import::OtherVersion(clash) = &outcome {
        print_error(&format!(
            "warning: {} Both are kept; --replace keeps only the new one.",
            clash.words()
        ));
        outcome = import::import(home, &args.file, OnOtherVersion::KeepBoth)?;
    }
    let (Import::Added(id, _) | Import::Known(id, _)) = outcome else {
        let file = args.file.display();
        return Err(Failure::Other(match outcome {
            Import::Tale => {
                format!("{file} is a tale, not a deck; it belongs in the folder `tales`")
            }
            _ => format!("{file} is the record of a game; `replay` opens it"),
        }));
    };
    let path = Library::<Deck>::new(home).path_of(&id);
    print_warnings(Deck::open(&path)?);
    print(&path.display().to_string())
}

/// The path of a deck that may be changed.
fn own_deck(home: &Home, wanted: &Path) -> Result<PathBuf, Failure> {
    if wanted.is_file() || pack::is_pack(wanted) {
        return Ok(pack::whole_of(wanted));
    }
    let library = Library::<Deck>::new(home);
    let mut own = library.called(&wanted.to_string_lossy());
    own.retain(|id| matches!(id, LibraryId::Own { .. }));
    match &own[..] {
        [id] => Ok(library.path_of(id)),
        [] => {
            let name = library.find(wanted)?.value.name;
            let advice = "make a deck of your own with `deck new` first";
            Err(Failure::Other(format!("\"{name}\" is built in, and cannot be changed; {advice}")))
        }
        _ => Err(Failure::Other(format!(
            "this could be {}; give the path of one",
            listed(&own, "or")
        ))),
    }
}
