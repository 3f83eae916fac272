//! A deck being edited: its changes, their undoing, and the file that they go to. No Bevy.

mod cards;
mod draft_file;
mod pictures;
pub mod recovery;
#[cfg(test)]
mod tests;
pub mod treats;

use std::sync::Arc;

pub use self::cards::{Kind, add_reward, can_add_reward, can_remove_reward, remove_reward};
use self::draft_file::DraftFile;
pub use self::draft_file::{FileChange, OnConflict, SaveError};
use super::format::{self, limits};
use super::library;
use super::pack::{DeckFiles, Files};
use crate::ron_file::{FileError, Problem};
use crate::rules::{Deck, LocationId, Tier, Treat};
use crate::storage::{Home, LibraryId};

const MOST_UNDOS: usize = 500;

/// A tab of the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Cards,
    Treats,
    Rules,
    Look,
    Names,
}

/// What the editor shows. Undoing a change goes back to where it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub section: Section,
    /// In a deck with no cards, it points at none.
    pub place: LocationId,
}

#[derive(Clone)]
struct Version {
    deck: Arc<Deck>,
    /// Before and after the change that lies between it and the present.
    cursors: [Cursor; 2],
}

/// A deck being edited, with its undo history and its file.
pub struct Draft {
    deck: Arc<Deck>,
    pub cursor: Cursor,
    problems: Vec<Problem>,
    undone: Vec<Version>,
    done: Vec<Version>,
    /// The field that the last change was typed in.
    typed_in: Option<u64>,
    source: DraftFile,
    /// The pictures that were chosen since it was opened.
    added_pictures: Files,
}

impl Draft {
    pub fn starter() -> Self {
        let text = library::starter("My deck");
        Self::of(DraftFile::unsaved(DeckFiles::of_text(text)).expect("the starter is a deck"))
    }

    /// One of the player's own is changed in place, and a built-in one is copied.
    pub fn open(home: &Home, id: &LibraryId) -> Result<Self, FileError> {
        match id {
            LibraryId::Own { file, .. } => DraftFile::open(home, file).map(Self::of),
            LibraryId::BuiltIn(_) => Self::copy(home, id),
        }
    }

    pub fn copy(home: &Home, id: &LibraryId) -> Result<Self, FileError> {
        let mut files = library::files(home, id)?;
        let original = format::parse(&id.to_string(), &files.text)?;
        if matches!(id, LibraryId::BuiltIn(_)) {
            // Their comments are about being built in.
            files.text = (format::to_ron(&original) + "\n").into();
        }
        let room = limits::NAME_LENGTH.end() - " (copy)".len();
        let name = original.name.chars().take(room).chain(" (copy)".chars()).collect();
        let copy = Deck { name, ..original.clone() };
        files.text = format::rewrite(&files.text, &original, &copy).into();
        DraftFile::unsaved(files).map(Self::of)
    }

    fn of(source: DraftFile) -> Self {
        let place = LocationId { tier: Tier::Blue, card: 0, location: 0 };
        let mut draft = Self {
            deck: source.deck.clone(),
            cursor: Cursor { section: Section::default(), place },
            problems: Vec::new(),
            undone: Vec::new(),
            done: Vec::new(),
            typed_in: None,
            source,
            added_pictures: Files::new(),
        };
        draft.validate();
        draft
    }

    pub fn deck(&self) -> &Arc<Deck> {
        &self.deck
    }

    /// What `deck check` would say of it. With any, it can be neither saved nor played.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// `None` until it is first saved.
    pub fn file(&self) -> Option<LibraryId> {
        self.source.file.clone().map(LibraryId::own::<Deck>)
    }

    /// Whether leaving would lose anything. With its file gone, that is the whole deck.
    pub fn has_unsaved_edits(&self) -> bool {
        self.deck != self.source.deck || self.file_change() == Some(FileChange::Gone)
    }

    pub fn file_change(&self) -> Option<FileChange> {
        self.source.file_change
    }

    /// A run of changes that are `typed_in` one field is undone as one.
    pub fn change(
        &mut self,
        typed_in: Option<u64>,
        change: impl FnOnce(&mut Deck, &mut LocationId),
    ) {
        let mut deck = Deck::clone(&self.deck);
        let before = self.cursor;
        change(&mut deck, &mut self.cursor.place);
        if deck == *self.deck {
            return;
        }
        if !can_extend_base(&deck) {
            deck.base = None;
        }
        let deck = std::mem::replace(&mut self.deck, deck.into());
        self.validate();
        if typed_in.is_none() || typed_in != self.typed_in {
            self.done.push(Version { deck, cursors: [before, self.cursor] });
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDOS));
        }
        self.typed_in = typed_in;
        self.undone.clear();
    }

    pub fn select(&mut self, place: LocationId) {
        self.cursor = Cursor { section: Section::Cards, place };
        self.keep_cursor_on_a_card();
    }

    /// What is typed from here on is a change of its own.
    pub fn end_typing(&mut self) {
        self.typed_in = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let left = self.done.pop().map(|version| self.go_to(version, 0));
        self.undone.extend(left);
    }

    pub fn redo(&mut self) {
        let left = self.undone.pop().map(|version| self.go_to(version, 1));
        self.done.extend(left);
    }

    /// Returns the version that was left.
    fn go_to(&mut self, version: Version, cursor: usize) -> Version {
        let deck = std::mem::replace(&mut self.deck, version.deck);
        self.cursor = version.cursors[cursor];
        self.typed_in = None;
        self.validate();
        Version { deck, ..version }
    }

    pub fn save(&mut self, home: &Home, conflict: OnConflict) -> Result<(), SaveError> {
        self.end_typing();
        self.source.save(home, &self.deck, &self.added_pictures, conflict)
    }

    /// Takes up a change to its file, unless that would cost edits.
    pub fn follow_file(&mut self, home: &Home) {
        if self.deck == self.source.deck {
            self.reload(home).ok();
        }
        self.source.check_file(home);
    }

    /// Goes over to what its file holds now. That can be undone like any change.
    pub fn reload(&mut self, home: &Home) -> Result<(), FileError> {
        if let Some(file) = &self.source.file
            && self.source.changed_files(home).is_some()
        {
            self.source = DraftFile::open(home, file)?;
            let theirs = self.source.deck.clone();
            self.change(None, |deck, _| deck.clone_from(&theirs));
        }
        Ok(())
    }

    fn keep_cursor_on_a_card(&mut self) {
        let cards = &self.deck.cards;
        let place = &mut self.cursor.place;
        let mut tiers = [place.tier].into_iter().chain(Tier::ALL);
        place.tier = tiers.find(|&tier| !cards[tier].is_empty()).unwrap_or(place.tier);
        place.card = place.card.min(cards[place.tier].len().saturating_sub(1));
    }

    /// Checks the deck again, after any change.
    fn validate(&mut self) {
        self.keep_cursor_on_a_card();
        // The editor cannot make a wrong card, and no tree needs more than these. Leaving out the
        // rest keeps typing quick in the largest deck.
        let mut sample = Deck::clone(&self.deck);
        for tier in Tier::ALL {
            sample.cards[tier].truncate(self.deck.inherited(tier) + 2 * limits::MOST_BRANCHES);
        }
        self.problems = format::DECK_FILE.faults_of_new(&format::to_ron(&sample));
    }
}

/// Whether a file that extends its base can still say all of it. If not, it must hold every card.
fn can_extend_base(deck: &Deck) -> bool {
    deck.base.as_ref().is_some_and(|base| {
        let keeps_treat = |treat: Treat| {
            deck.rules.treats.get(treat.index()).is_some_and(|own| {
                own.word == base.rules[treat].word
                    && (own.icon.is_some() || base.rules[treat].icon.is_none())
            })
        };
        Tier::ALL.into_iter().all(|tier| deck.cards[tier].starts_with(&base.cards[tier]))
            && base.rules.all_treats().all(keeps_treat)
    })
}
