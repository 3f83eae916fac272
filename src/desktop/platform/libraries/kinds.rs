//! How each kind of file is listed, read and shelved.

use std::ffi::OsStr;
use std::fmt::Display;
use std::hash::Hash;
use std::sync::Arc;

use bevy::prelude::*;

use crate::decks::{self, DeckId, format, library};
use crate::desktop::tales::state::{RescanTales, TaleShelf};
use crate::desktop::workshop::state::{RescanDecks, Shelf, ShelvedDeck};
use crate::ron_file::FileError;
use crate::rules::Deck;
use crate::storage::Home;
use crate::storage::library::BuiltIn;
use crate::tales::Tale;
use crate::tales::library::TaleId;

pub type Loaded<T> = std::result::Result<Arc<T>, FileError>;

pub enum Origin<'a> {
    BuiltIn(&'a str),
    Own(&'a OsStr),
}

pub trait Kind: TypePath + Send + Sync + 'static {
    type Id: Clone + Eq + Hash + Display + Send + Sync;
    type Item: Send + Sync;
    type Rescan: Event;

    /// In the player's folder, and the name of its asset source.
    const FOLDER: &str;
    const BUILT_IN: &[BuiltIn];
    const SIZE_LIMIT: usize;

    fn all(home: &Home) -> Vec<Self::Id>;
    fn origin(id: &Self::Id) -> Origin<'_>;
    fn parse(file: &str, bytes: &[u8]) -> std::result::Result<Self::Item, FileError>;
    fn shelve(commands: &mut Commands, all: Vec<(Self::Id, Loaded<Self::Item>)>);
}

#[derive(TypePath)]
pub struct Decks;

impl Kind for Decks {
    type Id = DeckId;
    type Item = Deck;
    type Rescan = RescanDecks;

    const FOLDER: &str = "decks";
    const BUILT_IN: &[BuiltIn] = &library::BUILT_IN;
    const SIZE_LIMIT: usize = format::SIZE_LIMIT;

    fn all(home: &Home) -> Vec<DeckId> {
        DeckId::all(home)
    }

    fn origin(id: &DeckId) -> Origin<'_> {
        match id {
            DeckId::BuiltIn(file) => Origin::BuiltIn(file),
            DeckId::Own(file) => Origin::Own(file),
        }
    }

    fn parse(file: &str, bytes: &[u8]) -> std::result::Result<Deck, FileError> {
        decks::parse(file, bytes)
    }

    fn shelve(commands: &mut Commands, all: Vec<(DeckId, Loaded<Deck>)>) {
        commands.insert_resource(Shelf(
            all.into_iter().map(|(id, deck)| ShelvedDeck { id, deck }).collect(),
        ));
    }
}

#[derive(TypePath)]
pub struct Tales;

impl Kind for Tales {
    type Id = TaleId;
    type Item = Tale;
    type Rescan = RescanTales;

    const FOLDER: &str = "tales";
    const BUILT_IN: &[BuiltIn] = crate::tales::library::BUILT_IN;
    const SIZE_LIMIT: usize = crate::tales::format::SIZE_LIMIT;

    fn all(home: &Home) -> Vec<TaleId> {
        TaleId::all(home)
    }

    fn origin(id: &TaleId) -> Origin<'_> {
        match id {
            TaleId::BuiltIn(file) => Origin::BuiltIn(file),
            TaleId::Own(file) => Origin::Own(file),
        }
    }

    fn parse(file: &str, bytes: &[u8]) -> std::result::Result<Tale, FileError> {
        crate::tales::parse(file, bytes)
    }

    fn shelve(commands: &mut Commands, all: Vec<(TaleId, Loaded<Tale>)>) {
        commands.insert_resource(TaleShelf(all));
    }
}
