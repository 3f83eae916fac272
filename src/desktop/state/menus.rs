//! What the menus show and remember.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    files::{Home, library::DeckId, settings::Settings},
    rules::Deck,
    text::FileError,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    NewGame,
    DeckList,
    SeedPad,
    HowToPlay,
    Settings,
    Pause,
    Standings,
    Log,
    Results,
    Notice,
}

/// The open menus. Only the last is shown, and a game waits while any is open.
#[derive(Resource, Default)]
pub struct Pages(pub Vec<Page>);

impl Pages {
    pub fn top(&self) -> Option<Page> {
        self.0.last().copied()
    }

    pub fn open(&mut self, page: Page) {
        self.0.push(page);
    }

    /// The title and the results have nothing behind them, and a notice waits for its button.
    pub fn back(&mut self) {
        self.0.pop_if(|page| !matches!(page, Page::Title | Page::Results | Page::Notice));
    }
}

/// A menu's keys, from the keyboard or a gamepad. A menu takes one a frame, so that a press always
/// falls where the arrows before it led.
#[derive(Resource, Default)]
pub struct MenuKeys(pub VecDeque<MenuKey>);

#[derive(Clone, Copy, PartialEq)]
pub enum MenuKey {
    /// y runs down, as in egui.
    Arrow(IVec2),
    Press,
}

/// Trouble that the player has not been told of yet.
#[derive(Resource, Default)]
pub struct Notice(pub Option<String>);

#[derive(Resource, Deref)]
pub struct Folder(pub Home);

/// A change to these is stored at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// Every deck on offer, broken ones too. Empty until the first scan is over.
#[derive(Resource, Default)]
pub struct Shelf(pub Vec<ShelvedDeck>);

pub struct ShelvedDeck {
    pub id: DeckId,
    pub deck: Result<Deck, FileError>,
}

#[derive(Event)]
pub struct RescanDecks;
