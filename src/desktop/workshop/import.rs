//! Files that are chosen or dropped on the window: a deck is imported, and a record is replayed.

use bevy::prelude::*;

use super::editor::EditedDeck;
use crate::decks::import::{Import, ImportError, import};
use crate::desktop::navigation::pages::{TITLE_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::requests::{OpenFile, OpenRecord, Toast, ViewDeck};
use crate::desktop::navigation::{GameStatus, Pages, Screen};
use crate::desktop::platform::{HomeFolder, Notices, libraries};
use crate::rules::Deck;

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
    screen: Res<State<Screen>>,
    game: Res<GameStatus>,
    edited: Option<Res<EditedDeck>>,
    mut notice: ResMut<Notices>,
    mut pages: ResMut<Pages>,
) {
    let (words, id) = match import(&folder, &asked.0) {
        Ok(Import::Added(id, name)) => (format!("“{name}” is now among your decks"), id),
        Ok(Import::Known(id, name)) => (format!("“{name}” was among your decks already"), id),
        Ok(Import::Record) if *screen.get() == Screen::Tale => {
            return notice.tell("Leave the tale first, and drop the file again.");
        }
        Ok(Import::Record) if game.would_be_lost => {
            return notice.tell(
                "The game on the table is not saved. Finish it or leave it, and drop the file again.",
            );
        }
        Ok(Import::Record) => return commands.trigger(OpenRecord::Replay(asked.0.clone())),
        Err(ImportError::Broken(error)) => {
            return notice.show_error("That file was not opened, and is left as it is.", &error);
        }
        Err(ImportError::Unwritten(error)) => {
            return notice.tell(format!("That deck was not imported.\n{error}"));
        }
    };
    commands.trigger(Toast(words));
    commands.run_system_cached(libraries::rescan::<Deck>);
    // Neither a game nor an edit is interrupted for it.
    if *screen.get() == Screen::Title && edited.is_none() {
        pages.0 = vec![TITLE_PAGE, WORKSHOP_PAGE];
        commands.trigger(ViewDeck(id));
    }
}
