//! Files that are chosen or dropped on the window: a deck is imported, and a record is replayed.

use bevy::prelude::*;

use super::state::{EditedDeck, OpenFile, ViewDeck};
use crate::decks::import::{Import, ImportError, import};
use crate::desktop::game::view::GameView;
use crate::desktop::navigation::{HomeFolder, Notices, Page, Pages, Toast};
use crate::desktop::platform::libraries;
use crate::desktop::records::state::OpenRecord;
use crate::desktop::tales::state::TaleSession;
use crate::rules::Deck;

pub fn plugin(app: &mut App) {
    app.add_observer(open_file);
    // Last, so that nothing sees a new session on the old table.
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
    (folder, view, edited): (Res<HomeFolder>, Option<Res<GameView>>, Option<Res<EditedDeck>>),
    session: Option<Res<TaleSession>>,
    (mut notice, mut pages): (ResMut<Notices>, ResMut<Pages>),
) {
    let would_be_lost = view.as_ref().is_some_and(|game| {
        game.once_over().is_none() && !game.is_replay() && (!game.is_kept() || notice.is_unsaved)
    });
    let (words, id) = match import(&folder, &asked.0) {
        Ok(Import::Added(id, name)) => (format!("“{name}” is now among your decks"), id),
        Ok(Import::Known(id, name)) => (format!("“{name}” was among your decks already"), id),
        Ok(Import::Record) if session.is_some() => {
            return notice.tell("Leave the tale first, and drop the file again.");
        }
        Ok(Import::Record) if would_be_lost => {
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
    if view.is_none() && session.is_none() && edited.is_none() {
        pages.0 = vec![Page::Title, Page::Workshop];
        commands.trigger(ViewDeck(id));
    }
}
