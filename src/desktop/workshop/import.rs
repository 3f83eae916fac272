//! Files that are chosen or dropped on the window: a deck or a tale is imported, a record is
//! replayed, and a picture or a spreadsheet goes to whatever asked for it.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::editor::EditedDeck;
use super::editor::pictures::{self, PicturePlace};
use super::{DECK_FILE_PAGE, OTHER_VERSION_PAGE};
use crate::decks::import::{Import, OnOtherVersion, VersionClash, import, replace_cards};
use crate::decks::library::ChangeError;
use crate::desktop::navigation::pages::{FILE_PICKER_PAGE, TALES_PAGE, TITLE_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::requests::{OpenFile, OpenRecord, Toast, ViewDeck, WantedFile};
use crate::desktop::navigation::{GameStatus, Pages, Screen};
use crate::desktop::platform::{FrameSet, HomeFolder, Notices, libraries};
use crate::desktop::ui::{AddPage, Button, page, widgets};
use crate::rules::Deck;
use crate::storage::{Library, LibraryId};
use crate::tales::import::TaleImport;
use crate::tales::{self, Tale};

pub fn plugin(app: &mut App) {
    app.add_observer(open_file).add_page(OTHER_VERSION_PAGE, ask_about_version);
    app.add_systems(Last, catch_drops.run_if(on_message::<FileDragAndDrop>));
    app.add_systems(
        Update,
        end_request.run_if(resource_exists::<FileRequest>).in_set(FrameSet::Draw),
    );
}

/// A command that opens the file picker for something other than a deck. It lasts as long as that is open.
#[derive(Resource, Clone)]
pub enum FileRequest {
    Picture(PicturePlace),
    /// A spreadsheet, to go into this deck.
    CardsFor(LibraryId),
}

impl Command for FileRequest {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(match self {
            Self::Picture(_) => WantedFile::Picture,
            Self::CardsFor(_) => WantedFile::Sheet,
        });
        world.insert_resource(self);
        world.resource_mut::<Pages>().open(FILE_PICKER_PAGE);
    }
}

fn end_request(mut commands: Commands, pages: Res<Pages>) {
    if !pages.is_open(FILE_PICKER_PAGE) {
        commands.remove_resource::<FileRequest>();
        commands.remove_resource::<WantedFile>();
    }
}

/// A file whose deck the player has in another version, while they are asked about it.
#[derive(Resource)]
struct OtherVersion(PathBuf, VersionClash);

fn catch_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone()));
        }
    }
}

fn open_file(asked: On<OpenFile>, mut commands: Commands, request: Option<Res<FileRequest>>) {
    let path = asked.0.clone();
    match request.as_deref().cloned() {
        None => commands.run_system_cached_with(import_file, (path, OnOtherVersion::Ask)),
        Some(FileRequest::Picture(place)) => {
            commands.run_system_cached_with(pictures::add, (path, place))
        }
        Some(FileRequest::CardsFor(id)) => {
            commands.run_system_cached_with(import_cards, (path, id))
        }
    }
}

fn import_file(
    In((path, on_clash)): In<(PathBuf, OnOtherVersion)>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    pages.close(OTHER_VERSION_PAGE);
    match import(&folder, &path, on_clash) {
        Ok(Import::Added(id, name)) => {
            commands.trigger(Toast(format!("“{name}” is now among your decks")));
            commands.run_system_cached_with(view_imported_deck, id);
        }
        Ok(Import::Known(id, name)) => {
            commands.trigger(Toast(format!("“{name}” was among your decks already")));
            commands.run_system_cached_with(view_imported_deck, id);
        }
        Ok(Import::OtherVersion(clash)) => {
            commands.insert_resource(OtherVersion(path, clash));
            pages.open(OTHER_VERSION_PAGE);
        }
        Ok(Import::Record) => commands.run_system_cached_with(replay_record, path),
        Ok(Import::Tale) => commands.run_system_cached_with(import_tale, path),
        Err(error) => explain(error, &mut notices),
    }
}

fn import_tale(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    commands.trigger(Toast(match tales::import::import(&folder, &path) {
        Ok(TaleImport::Added(name)) => format!("“{name}” is now among your tales"),
        Ok(TaleImport::Known(name)) => format!("“{name}” was among your tales already"),
        Err(error) => return explain(error.into(), &mut notices),
    }));
    commands.run_system_cached(libraries::rescan::<Tale>);
    pages.close(FILE_PICKER_PAGE);
    // Nothing that is under way is interrupted for it.
    if pages.top() == Some(TITLE_PAGE) {
        pages.open(TALES_PAGE);
    }
}

fn import_cards(
    In((sheet, id)): In<(PathBuf, LibraryId)>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) {
    if let Err(error) = replace_cards(&folder, &sheet, &Library::<Deck>::new(&folder).path_of(&id))
    {
        return explain(error, &mut notices);
    }
    pages.close(FILE_PICKER_PAGE);
    pages.close(DECK_FILE_PAGE);
    commands.run_system_cached(libraries::rescan::<Deck>);
    commands.trigger(Toast("The cards are in. The deck as it was is in “old-decks”".into()));
}

fn explain(error: ChangeError, notices: &mut Notices) {
    match error {
        ChangeError::Broken(error) => {
            notices.show_error("That file was not opened, and is left as it is.", &error);
        }
        ChangeError::Unwritten(error) => {
            notices.tell(format!("That deck was not imported.\n{error}"))
        }
    }
}

fn ask_about_version(
    mut contexts: EguiContexts,
    mut commands: Commands,
    other: Res<OtherVersion>,
    mut pages: ResMut<Pages>,
) -> Result {
    let OtherVersion(path, clash) = &*other;
    page::show(contexts.ctx_mut()?, "Another version", 900.0, |ui| {
        page::text(ui, 0.0, |ui| {
            widgets::paragraph(ui, clash.words());
            widgets::note(ui, "If you replace yours, it is kept in the folder “old-decks”.");
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
            let size = [widgets::share_of_row(ui, 2), 60.0];
            for (button, answer) in [
                (Button::new("Keep both", size), OnOtherVersion::KeepBoth),
                (Button::new("Replace mine", size).primary(), OnOtherVersion::Replace),
            ] {
                if button.pressed(ui) {
                    commands.run_system_cached_with(import_file, (path.clone(), answer));
                }
            }
        });
    });
    Ok(())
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
