//! A file that the player opened or dropped: a deck, a pack or a spreadsheet joins their decks.

use std::path::{Path, PathBuf};

use super::format::{self, DECK_FILE};
use super::library::{self, ChangeError};
use super::pack::{self, DeckFiles};
use super::sheet;
use crate::ron_file::{FileError, decode};
use crate::rules::{ByTier, Deck, Rules, Tier};
use crate::storage::{FileKind, Home, Library, LibraryId};
use crate::text::names::{is_same_name, is_unprintable};

/// What to do where the player has a deck of the same name in another version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnOtherVersion {
    Ask,
    KeepBoth,
    /// The old one is set aside, and not lost.
    Replace,
}

/// What came of importing a file.
#[derive(Debug, PartialEq)]
pub enum Import {
    /// With the deck's name.
    Added(LibraryId, String),
    /// The folder has that very deck already.
    Known(LibraryId, String),
    /// Nothing was copied, since the player is to be asked.
    OtherVersion(VersionClash),
    /// It is a record, whole or not, and nothing was copied.
    Record,
    /// Likewise.
    Tale,
}

/// A deck that the player has in another version.
#[derive(Clone, Debug, PartialEq)]
pub struct VersionClash {
    pub name: String,
    pub own: LibraryId,
    pub own_version: Option<String>,
    pub new_version: Option<String>,
}

impl VersionClash {
    /// Two sentences, which say which version is whose.
    pub fn words(&self) -> String {
        let [own, new] = [&self.own_version, &self.new_version].map(|version| match version {
            Some(version) => format!("version {version}"),
            None => "no version".into(),
        });
        format!("Your “{}”, in {}, has {own}. This one has {new}.", self.name, self.own)
    }
}

/// A copy has the same bytes, and replaces no file.
pub fn import(home: &Home, path: &Path, clash: OnOtherVersion) -> Result<Import, ChangeError> {
    // A pipe or a device would never end.
    if path.exists() && !path.is_file() && !pack::is_pack(path) {
        return Err(FileError::whole(path.display(), "is not a file").into());
    }
    let is_sheet = sheet::is_sheet(path);
    let files =
        if is_sheet { new_deck_from(path)? } else { DeckFiles::read(&pack::whole_of(path))? };
    let deck = match format::parse(&path.display().to_string(), &files.text) {
        Ok(deck) => deck,
        Err(error) => {
            return match FileKind::of(&decode(&files.text), FileKind::Deck) {
                FileKind::Record => Ok(Import::Record),
                FileKind::Tale => Ok(Import::Tale),
                _ => Err(error.into()),
            };
        }
    };
    let mut older = None;
    for own_path in Library::<Deck>::new(home).own_paths() {
        let Ok(own_files) = DeckFiles::read(&own_path) else { continue };
        let own = LibraryId::own::<Deck>(own_path);
        if own_files == files {
            return Ok(Import::Known(own, deck.name));
        }
        let is_other_version = |own: &Deck| {
            !is_sheet && is_same_name(&own.name, &deck.name) && own.version != deck.version
        };
        if let Some(own_deck) = format::parse("", &own_files.text).ok().filter(is_other_version) {
            let (name, own_version) = (own_deck.name, own_deck.version);
            older =
                Some(VersionClash { name, own, own_version, new_version: deck.version.clone() });
        }
    }
    match (older, clash) {
        (Some(older), OnOtherVersion::Ask) => return Ok(Import::OtherVersion(older)),
        (Some(older), OnOtherVersion::Replace) => _ = library::set_aside(home, &older.own)?,
        _ => {}
    }
    let added = files.write_new(&home.decks(), &deck.name)?;
    Ok(Import::Added(LibraryId::own::<Deck>(added), deck.name))
}

/// It is named after the sheet's file, and its tree is as tall as the usual one, if its cards allow.
fn new_deck_from(sheet: &Path) -> Result<DeckFiles, FileError> {
    let stem = sheet.file_stem().unwrap_or_default().to_string_lossy();
    let letters = stem.trim().chars().filter(|&letter| !is_unprintable(letter));
    let name: String = letters.take(*format::limits::NAME_LENGTH.end()).collect();
    let mut deck = Deck::new(name, Rules::default(), sheet::read(sheet, &Rules::default())?);
    let fitting = Tier::ALL.map(|tier| deck.rules.branches[tier].min(deck.count(tier) / 2));
    if fitting != [0; 3] {
        deck.rules.branches = ByTier(fitting);
    }
    let text = format::to_ron(&deck) + "\n";
    check(sheet, &text).map(|()| DeckFiles::of_text(text))
}

/// Puts a sheet's cards in place of those of the deck at a path. Returns where the old deck is kept.
pub fn replace_cards(home: &Home, sheet: &Path, deck: &Path) -> Result<PathBuf, ChangeError> {
    let mut files = DeckFiles::read(deck)?;
    let before = format::parse(&deck.display().to_string(), &files.text)?;
    let mut after = before.clone();
    for (tier, cards) in Tier::ALL.into_iter().zip(sheet::read(sheet, &before.rules)?.0) {
        after.cards[tier].truncate(before.inherited(tier));
        after.cards[tier].extend(cards);
    }
    check(sheet, &format::to_ron(&after))?;
    let kept = files.write_new(&home.old_decks(), &before.name)?;
    files.text = format::rewrite(&files.text, &before, &after).into();
    files.write_over(deck)?;
    Ok(kept)
}

/// What is wrong with a deck as a whole is the sheet's fault, since that is all that is new in it.
fn check(sheet: &Path, deck: &str) -> Result<(), FileError> {
    match DECK_FILE.parse(&sheet.display().to_string(), deck.as_bytes()) {
        Ok(_) => Ok(()),
        Err(FileError { file, problems }) => Err(FileError {
            file,
            problems: problems.into_iter().map(|it| it.without_excerpt()).collect(),
        }),
    }
}
