//! The tales on offer, and those in progress.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::drafts::{LONE_PLAYERS_BEASTS, PlaceToFill, TaleDraft, resize_party};
use super::session::state::{StartTale, TaleSession};
use super::{
    BEASTS_PAGE, ROW, RowPress, TALE_RULES_PAGE, TALE_SETUP_PAGE, WIDTH, deletable_row, wide_button,
};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::{TALES_PAGE, just_opened};
use crate::desktop::navigation::requests::ContinueTale;
use crate::desktop::platform::libraries::LibraryFiles;
use crate::desktop::platform::{
    FrameSet, HomeFolder, LibraryEntry, LoadedLibrary, Notices, OpenExternally, libraries,
};
use crate::desktop::ui::{AddPage, Button, page, problems, strong, widgets};
use crate::media::art::{self, Part};
use crate::ron_file::FileError;
use crate::storage::{Home, SaveFile, ron_files};
use crate::tales::Tale;
use crate::tales::record::TaleRecord;
use crate::text::listed;

const MOST_FINISHED: usize = 8;
const INTRO: &str = "Everyone is on the same side: a few small beasts, one short adventure, and one die that shrinks as they tire.";

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedTales>().add_page(TALES_PAGE, show);
    app.add_observer(|asked: On<ContinueTale>, mut commands: Commands| {
        commands.run_system_cached_with(resume, asked.0.clone());
    });
    let has_opened = just_opened(&[TALES_PAGE]);
    app.add_systems(Update, read_folders.run_if(has_opened).in_set(FrameSet::Draw));
}

/// The tales that have been played, each with its two lines in the list, the latest first.
#[derive(Resource, Default)]
struct SavedTales {
    in_progress: Vec<(PathBuf, [String; 2])>,
    /// Only the last few.
    finished: Vec<(PathBuf, [String; 2])>,
    /// The one that the player has been asked about deleting.
    to_delete: Option<PathBuf>,
}

impl SavedTales {
    fn read(home: &Home) -> Self {
        let adventures = home.adventures();
        let with_lines = |path: PathBuf| (path.clone(), describe(&path, &adventures));
        // A file is named by when it was begun.
        let finished = ron_files(&adventures.games()).into_iter().rev().take(MOST_FINISHED);
        Self {
            finished: finished.map(with_lines).collect(),
            in_progress: adventures.latest_saves().into_iter().map(with_lines).collect(),
            to_delete: None,
        }
    }
}

fn describe(path: &Path, adventures: &Home) -> [String; 2] {
    let record = match TaleRecord::open(path) {
        Ok(record) => record,
        Err(error) => return ["A damaged tale".into(), error.brief()],
    };
    let party = listed(record.adventure().party().iter().map(|beast| &beast.name), "and");
    let day = &record.occasion.day;
    let die = record.adventure().clock().die;
    let (verb, detail) = match record.ending().filter(|_| path.starts_with(adventures.games())) {
        Some(ending) => ("Read again", format!("{party} · {} · {day}", ending.name())),
        None => ("Continue", format!("{party} · a {die} · begun {day}")),
    };
    [format!("{verb}: {}", record.title()), detail]
}

fn read_folders(mut commands: Commands, folder: Res<HomeFolder>) {
    commands.run_system_cached(libraries::rescan::<Tale>);
    commands.insert_resource(SavedTales::read(&folder));
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    tales: Res<LoadedLibrary<Tale>>,
    files: Res<LibraryFiles<Tale>>,
    mut saved: ResMut<SavedTales>,
    mut pages: ResMut<Pages>,
    mut notices: ResMut<Notices>,
) -> Result {
    page::show(contexts.ctx_mut()?, "Tales", WIDTH, |ui| {
        page::form(ui, 480.0, |ui| {
            widgets::paragraph(ui, INTRO);
            in_progress_rows(ui, &mut saved, &mut commands);
            ui.label(strong("Set out", 26.0));
            problems::left_out(ui, &files.left_out);
            for (index, LibraryEntry { id, item: tale }) in tales.0.iter().enumerate() {
                let width = ui.available_width();
                match tale {
                    Ok(tale) => {
                        let cover = art::tales::scene(tale.scenes[0].setting.picture);
                        let words = [tale.name.as_str(), &tale.about];
                        if wide_button(ui, width, Some(cover), words, index == 0) {
                            commands.run_system_cached_with(open_setup, Some(tale.clone()));
                        }
                    }
                    Err(error) => {
                        let words =
                            [&format!("{id} is broken")[..], &error.problems[0].to_string()];
                        if wide_button(ui, width, Some(Part::Oops.into()), words, false) {
                            let advice =
                                "Mend it in a text editor. The list changes as soon as you save.";
                            notices.show_error(advice, error);
                        }
                    }
                }
            }
            let words = [
                "A blank page",
                "One of you is the Master, and makes it up. The game keeps the dice, the clock and the journal.",
            ];
            if !tales.0.is_empty()
                && wide_button(ui, ui.available_width(), Some(Part::ToolLog.into()), words, false)
            {
                commands.run_system_cached_with(open_setup, None);
            }
            if !saved.finished.is_empty() {
                ui.label(strong("Told before", 26.0));
            }
            for (path, [heading, detail]) in &saved.finished {
                if wide_button(ui, ui.available_width(), None, [heading, detail], false) {
                    commands.run_system_cached_with(read_again, path.clone());
                }
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, false) {
                pages.back();
            }
            let size = [widgets::share_of_row(ui, 3), 60.0];
            if Button::new("Open the folder", size).pressed(ui) {
                commands.run_system_cached(open_folder);
            }
            if Button::new("Your beasts", size).pressed(ui) {
                commands.insert_resource(PlaceToFill(None));
                pages.open(BEASTS_PAGE);
            }
            if Button::new("How to play", size).pressed(ui) {
                pages.open(TALE_RULES_PAGE);
            }
        });
    });
    Ok(())
}

fn open_folder(mut commands: Commands, folder: Res<HomeFolder>) {
    commands.run_system_cached(libraries::rescan::<Tale>);
    commands.trigger(OpenExternally(folder.tales()));
}

fn open_setup(In(tale): In<Option<Arc<Tale>>>, mut commands: Commands, mut pages: ResMut<Pages>) {
    commands.insert_resource(TaleDraft::new(tale));
    commands.run_system_cached_with(resize_party, LONE_PLAYERS_BEASTS);
    pages.open(TALE_SETUP_PAGE);
}

fn in_progress_rows(ui: &mut Ui, saved: &mut SavedTales, commands: &mut Commands) {
    for (path, [heading, detail]) in &saved.in_progress {
        widgets::row(ui, ROW, |ui| {
            let open = |ui: &mut Ui, width| wide_button(ui, width, None, [heading, detail], true);
            match deletable_row(ui, path, &mut saved.to_delete, open) {
                Some(RowPress::Open) => commands.run_system_cached_with(resume, path.clone()),
                Some(RowPress::Delete) => commands.run_system_cached_with(delete, path.clone()),
                None => {}
            }
        });
    }
}

fn claim(folder: &HomeFolder, path: &Path) -> Result<SaveFile, FileError> {
    SaveFile::claim(&folder.adventures(), path)
        .map_err(|in_use| FileError::whole(path.display(), in_use))
}

fn read_again(In(path): In<PathBuf>, mut commands: Commands, mut notices: ResMut<Notices>) {
    match TaleRecord::open(&path) {
        Ok(record) => commands.queue(StartTale(TaleSession::resumed(record), None)),
        Err(error) => notices.cannot_open(&error),
    }
}

fn resume(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    match claim(&folder, &path).and_then(|file| Ok((file, TaleRecord::open(&path)?))) {
        Ok((file, record)) => commands.queue(StartTale(TaleSession::resumed(record), Some(file))),
        Err(error) => notices.cannot_open(&error),
    }
}

fn delete(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    let deleted = match claim(&folder, &path) {
        Ok(file) => file.delete(&folder.adventures()).map_err(|error| error.to_string()),
        Err(error) => Err(error.brief()),
    };
    if let Err(why) = deleted {
        notices.tell(format!("That tale was not deleted.\n{why}"));
    }
    commands.insert_resource(SavedTales::read(&folder));
}
