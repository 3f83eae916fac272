//! What the menus show and remember.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::ron_file::FileError;
use crate::storage::settings::Settings;
use crate::storage::{Home, WriteError};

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
    Review,
    Games,
    ConfirmDelete,
    FilePicker,
    Players,
    Daily,
    Ladder,
    Workshop,
    Gallery,
    Editor,
    ConfirmLeave,
    SaveConflict,
    Report,
    Rival,
    Print,
    Tales,
    TaleRules,
    Outset,
    Beasts,
    Creator,
    TagPicker,
    /// The story and its options, which the menus of a tale open over.
    Tale,
    TalePause,
    TaleForm,
    Sheets,
    Journal,
    Secrets,
    Notice,
}

impl Page {
    /// Whether it shows what the records say.
    pub fn reads_annals(self) -> bool {
        matches!(self, Self::Games | Self::Players | Self::Daily | Self::Ladder)
    }

    /// Whether letters may be typed on it, and so are no shortcuts.
    pub fn has_text_field(self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::Outset
                | Self::Creator
                | Self::TagPicker
                | Self::TaleForm
                | Self::Editor
                | Self::FilePicker
                | Self::Daily
                | Self::Ladder
        )
    }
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

    pub fn close(&mut self, page: Page) {
        self.0.retain(|&open| open != page);
    }

    /// The title, a tale and the results have nothing behind them, and a notice waits for its button.
    pub fn back(&mut self) {
        self.0.pop_if(|page| {
            !matches!(page, Page::Title | Page::Tale | Page::Results | Page::Notice)
        });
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
pub struct Notices {
    /// Each with the file at fault, if one is.
    pub paragraphs: Vec<(String, Option<FileError>)>,
    has_told_of_writing: bool,
    /// Whether the last write of the game on the table failed.
    pub is_unsaved: bool,
}

impl Notices {
    pub fn tell(&mut self, paragraph: impl Into<String>) {
        self.paragraphs.push((paragraph.into(), None));
    }

    pub fn show_error(&mut self, lead: &str, error: &FileError) {
        self.paragraphs.push((lead.into(), Some(error.clone())));
    }

    pub fn cannot_open(&mut self, error: &FileError) {
        self.show_error("A game could not be opened, and its file is left as it is.", error);
    }

    /// For the saves that came before the one that was continued, if any was.
    pub fn passed_over(&mut self, errors: &[FileError], has_continued: bool) {
        errors.iter().for_each(|error| self.cannot_open(error));
        if has_continued && !errors.is_empty() {
            self.tell("So here is the latest game that does open. “Your games” lists them all.");
        }
    }

    /// Only the first time, since a full disk fails every write.
    pub fn cannot_write(&mut self, error: &WriteError) {
        if !std::mem::replace(&mut self.has_told_of_writing, true) {
            self.tell(format!("You can play on, but your games and settings are not being saved. Saving starts again as soon as it can.\n{error}"));
        }
    }
}

#[derive(Resource, Deref)]
pub struct HomeFolder(pub Home);

/// A change to these is stored at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct UserSettings(pub Settings);

/// A few words at the top of the screen, which wait for nobody.
#[derive(Event)]
pub struct Toast(pub String);

/// Ends the program, after asking about any edits that are not saved.
#[derive(Event)]
pub struct Quit;
