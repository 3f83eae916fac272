//! The built-in decks, and the player's own: finding, renaming and deleting them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::format;
use super::pack::pictures::Origin;
use super::pack::{self, DeckFiles};
use crate::ron_file::{FileError, quoted};
use crate::rules::{Deck, Record};
use crate::storage::folder::is_ron_file;
use crate::storage::library::{BuiltIn, built_in};
use crate::storage::{
    FileFormat, Home, Library, LibraryId, LibraryItem, Opened, WriteError, move_to_new,
};
use crate::text::names::is_same_name;

/// The pictures of the built-in packs.
const BUILT_IN_PICTURES: &[BuiltIn] = built_in!("decks":
    "deep-winter/back.svg",
    "deep-winter/blizzard.svg",
    "deep-winter/cover.svg",
    "deep-winter/hollow.svg",
    "deep-winter/icicle.svg",
    "deep-winter/owl.svg",
);

/// Why a change to the player's decks was not made.
#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    #[error(transparent)]
    Broken(#[from] FileError),
    #[error(transparent)]
    Unwritten(#[from] WriteError),
}

impl LibraryItem for Deck {
    const NOUN: &str = "deck";
    const FOLDER: &str = Home::DECKS;
    const BUILT_IN: &[BuiltIn] = built_in!("decks":
        "old-oak.ron",
        "nursery-apple.ron",
        "whispering-willow.ron",
        "blackthorn.ron",
        "topsy-turvy-yew.ron",
        "deep-winter" / "deck.ron",
        "harvest-chestnut.ron",
        "magpie-elm.ron",
    );
    const FILE: FileFormat<Self> = format::DECK_FILE;

    fn name(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        self.card_counts()
    }

    fn is_stored_at(path: &Path) -> bool {
        is_ron_file(path) || pack::is_pack(path)
    }

    fn main_file(path: &Path) -> PathBuf {
        pack::main_file_in(path).unwrap_or_else(|| path.into())
    }

    fn open(path: &Path) -> Result<Opened<Self>, FileError> {
        DeckFiles::read(path)?.open(&Self::main_file(path).display().to_string())
    }

    fn open_chosen(path: &Path) -> Result<Opened<Self>, FileError> {
        Self::open(&pack::whole_of(path))
    }

    fn open_built_in(built_in: &BuiltIn) -> Result<Self, FileError> {
        let opened = files_of_built_in(built_in).open_from(built_in.file, Origin::BuiltIn)?;
        Ok(opened.value)
    }
}

fn files_of_built_in(deck: &BuiltIn) -> DeckFiles {
    let own = BUILT_IN_PICTURES.iter().filter_map(|picture| {
        let path = picture.file.strip_prefix(deck.file)?.strip_prefix('/')?;
        Some((path.to_owned(), picture.bytes.into()))
    });
    DeckFiles { text: deck.bytes.into(), others: own.collect() }
}

/// The bytes of a deck of the library, and of its pictures.
pub fn files(home: &Home, id: &LibraryId) -> Result<DeckFiles, FileError> {
    let is_it = |deck: &&BuiltIn| *id == LibraryId::BuiltIn(deck.file.into());
    match Deck::BUILT_IN.iter().find(is_it) {
        Some(built_in) => Ok(files_of_built_in(built_in)),
        None => DeckFiles::read(&Library::<Deck>::new(home).path_of(id)),
    }
}

/// The built-in picture that a deck got by this path from the deck that it extended.
pub fn built_in_picture(path: &str) -> Option<Arc<[u8]>> {
    Deck::BUILT_IN.iter().find_map(|deck| files_of_built_in(deck).find(path))
}

/// None of them extends another, so reading one never asks for this list.
pub fn built_in_decks() -> &'static [Arc<Deck>] {
    static DECKS: LazyLock<Vec<Arc<Deck>>> = LazyLock::new(|| {
        let open = |deck| Deck::open_built_in(deck).expect("a test plays every built-in deck");
        Deck::BUILT_IN.iter().map(open).map(Arc::new).collect()
    });
    &DECKS
}

/// Old Oak, which is played unless another is chosen.
pub fn default_deck() -> Deck {
    Deck::open_built_in(&Deck::BUILT_IN[0]).expect("a test plays every built-in deck")
}

/// A commented deck to start from.
pub fn starter(name: &str) -> String {
    include_str!("../../assets/starter.ron").replacen("\"NAME\"", &quoted(name), 1)
}

/// Gives a record's deck the pictures of the pack with its name, if the player still has that.
pub fn restore_pictures(record: &mut Record, home: &Home) {
    let wanted = record.game().setup().deck.clone();
    if wanted.pictures().iter().all(|picture| picture.image.is_some()) {
        return;
    }
    let library = Library::<Deck>::new(home);
    let mut decks = Vec::from_iter(library.ids().iter().flat_map(|id| library.open(id)));
    decks.retain(|deck| is_same_name(&deck.name, &wanted.name));
    decks.sort_by_key(|deck| deck.version != wanted.version);
    decks.iter().for_each(|deck| record.adopt_pictures(deck));
}

/// The `ending` of a new name for the deck at a path, which keeps its form.
fn ending_of(path: &Path) -> &'static str {
    match path {
        _ if path.is_dir() => "deck",
        _ if pack::is_zip(path) => "deck.zip",
        _ => "deck.ron",
    }
}

/// Takes one of the player's decks out of their library. Returns where it is kept.
pub fn set_aside(home: &Home, id: &LibraryId) -> Result<PathBuf, WriteError> {
    let path = Library::<Deck>::new(home).path_of(id);
    move_to_new(&path, &home.old_decks(), &id.stem(), ending_of(&path))
}

/// Changes the name of one of the player's decks, and of its file. Returns its new id.
pub fn rename(home: &Home, id: &LibraryId, name: &str) -> Result<LibraryId, ChangeError> {
    let path = Library::<Deck>::new(home).path_of(id);
    let mut files = DeckFiles::read(&path)?;
    let before = format::parse(&id.to_string(), &files.text)?;
    let after = Deck { name: name.trim().into(), ..before.clone() };
    let problems = Deck::FILE.faults_of_new(&starter(&after.name));
    if !problems.is_empty() {
        return Err(FileError { file: id.to_string(), problems }.into());
    }
    files.text = format::rewrite(&files.text, &before, &after).into();
    files.write_over(&path)?;
    let moved = move_to_new(&path, &home.decks(), &after.name, ending_of(&path))?;
    Ok(LibraryId::own::<Deck>(moved))
}
