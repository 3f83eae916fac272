//! What one feature asks of another, so that none has to import another.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::pages::TITLE_PAGE;
use super::{Page, Pages, Screen};
use crate::host::PreparedGame;
use crate::rules::Record;
use crate::storage::LibraryId;

/// A command that clears the table and lays this game on it. If it has a bot that this version
/// lacks, the player is asked about a stand-in first.
pub struct StartGame(pub PreparedGame);

/// The game of a [`StartGame`], until `game` takes it as [`Screen::ClearingTable`] is entered.
#[derive(Resource)]
pub struct RequestedGame(pub PreparedGame);

/// The game of a [`StartGame`], while `menus` offers stand-ins for its unknown bots.
#[derive(Resource)]
pub struct NeedsStandIns(pub PreparedGame);

impl Command for StartGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        if !self.0.unknown_bots().is_empty() {
            return world.insert_resource(NeedsStandIns(self.0));
        }
        world.insert_resource(RequestedGame(self.0));
        world.resource_mut::<NextState<Screen>>().set(Screen::ClearingTable);
    }
}

/// A command that leaves for the title screen, with a page open on it or none.
pub struct LeaveToTitle(pub Option<Page>);

impl Command for LeaveToTitle {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<Pages>().0 = [TITLE_PAGE].into_iter().chain(self.0).collect();
        world.resource_mut::<NextState<Screen>>().set(Screen::Title);
    }
}

/// A request to open New game, with this deck chosen or else the last one.
#[derive(Event, Default)]
pub struct OpenNewGame(pub Option<LibraryId>);

/// A request to open the record in a file.
#[derive(Event)]
pub enum OpenRecord {
    Replay(PathBuf),
    Review(PathBuf),
}

/// A request to open the review of a game that is over.
#[derive(Event)]
pub struct OpenReview(pub Arc<Record>);

/// News that the replay of this finished game was left, which may lead back to its review.
#[derive(Event)]
pub struct ReplayLeft(pub Arc<Record>);

/// A request to go on with the tale that is saved in this file.
#[derive(Event)]
pub struct ContinueTale(pub PathBuf);

/// A request to show a deck in the gallery.
#[derive(Event)]
pub struct ViewDeck(pub LibraryId);

/// A request to open a file that was chosen, or dropped on the window.
#[derive(Event)]
pub struct OpenFile(pub PathBuf);

/// What the file picker is open for, where that is not a deck or a record.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub enum WantedFile {
    Picture,
    Sheet,
}

/// A request to show a few words at the top of the screen, which wait for nobody.
#[derive(Event)]
pub struct Toast(pub String);
