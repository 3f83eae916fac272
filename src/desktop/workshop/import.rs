//! Files that are chosen or dropped on the window: a deck is imported, and a record is replayed.

use std::path::PathBuf;

use bevy::prelude::*;

use super::editor::EditedDeck;
use crate::decks::import::{Import, ImportError, import};
use crate::desktop::navigation::pages::{TITLE_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::requests::{OpenFile, OpenRecord, Toast, ViewDeck};
use crate::desktop::navigation::{GameStatus, Pages, Screen};
use crate::desktop::platform::{HomeFolder, Notices, libraries};
use crate::rules::Deck;
use crate::storage::LibraryId;

pub fn plugin(app: &mut App) {
    app.add_observer(open_file);
    app.add_systems(Last, catch_drops.run_if(on_message::<FileDragAndDrop>));
}

fn catch_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone()));
        }
    }
}

fn open_file(
    asked: On<OpenFile>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    match import(&folder, &asked.0) {
        Ok(Import::Added(id, name)) => {
            commands.trigger(Toast(format!("“{name}” is now among your decks")));
            commands.run_system_cached_with(view_imported_deck, id);
        }
        Ok(Import::Known(id, name)) => {
            commands.trigger(Toast(format!("“{name}” was among your decks already")));
            commands.run_system_cached_with(view_imported_deck, id);
        }
        Ok(Import::Record) => commands.run_system_cached_with(replay_record, asked.0.clone()),
        Err(ImportError::Broken(error)) => {
            notices.show_error("That file was not opened, and is left as it is.", &error);
        }
        Err(ImportError::Unwritten(error)) => {
            notices.tell(format!("That deck was not imported.\n{error}"));
        }
    }
}

fn replay_record(
    In(path): In<PathBuf>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    game: Res<GameStatus>,
    mut notices: ResMut<Notices>,
) {
    if *screen.get() == Screen::Tale {
        notices.tell("Leave the tale first, and drop the file again.");
    } else if game.would_be_lost {
        notices.tell(
            "The game on the table is not saved. Finish it or leave it, and drop the file again.",
        );
    } else {
        commands.trigger(OpenRecord::Replay(path));
    }
}

fn view_imported_deck(
    In(id): In<LibraryId>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    edited: Option<Res<EditedDeck>>,
    mut pages: ResMut<Pages>,
) {
    commands.run_system_cached(libraries::rescan::<Deck>);
    // Neither a game nor an edit is interrupted for it.
    if *screen.get() == Screen::Title && edited.is_none() {
        pages.0 = vec![TITLE_PAGE, WORKSHOP_PAGE];
        commands.trigger(ViewDeck(id));
    }
}
