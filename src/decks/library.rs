//! The built-in decks, and adding one to the player's own.

use std::path::PathBuf;

use super::format;
use crate::ron_file::quoted;
use crate::rules::Deck;
use crate::storage::library::{BuiltIn, built_in};
use crate::storage::{FileFormat, Home, LibraryItem, WriteError, write_new};

impl LibraryItem for Deck {
    const NOUN: &str = "deck";
    const FOLDER: &str = Home::DECKS;
    const BUILT_IN: &[BuiltIn] = built_in!("decks":
        "old-oak.ron",
        "nursery-apple.ron",
        "whispering-willow.ron",
        "blackthorn.ron",
        "topsy-turvy-yew.ron",
    );
    const FILE: FileFormat<Self> = format::DECK_FILE;

    fn name(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        self.card_counts()
    }
}

/// Old Oak, which is played unless another is chosen.
pub fn default_deck() -> Deck {
    let BuiltIn { file, bytes } = Deck::BUILT_IN[0];
    format::parse(file, bytes).expect("a test plays every built-in deck")
}

/// A commented deck to start from.
pub fn starter(name: &str) -> String {
    include_str!("../../assets/starter.ron").replacen("\"NAME\"", &quoted(name), 1)
}

/// Writes a deck to a file of its own in `decks/`.
pub fn add(home: &Home, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, WriteError> {
    write_new(&home.decks(), name, "deck.ron", contents)
}
