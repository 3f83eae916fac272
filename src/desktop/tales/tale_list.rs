//! The tales on offer, and those in progress.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::drafts::{BeastListUse, Preparing};
use super::session::state::{StartTale, TaleSession};
use super::{BEASTS_PAGE, OUTSET_PAGE, ROW, TALE_RULES_PAGE, WIDTH, entry};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::{TALES_PAGE, just_opened};
use crate::desktop::platform::{
    FrameSet, HomeFolder, LibraryEntry, LoadedLibrary, Notices, OpenExternally, libraries,
};
use crate::desktop::ui::{Button, aside, page, strong, theme, widgets};
use crate::media::art::{self, Part};
use crate::ron_file::FileError;
use crate::storage::{Home, SaveFile, ron_files};
use crate::tales::Tale;
use crate::tales::record::TaleRecord;
use crate::text::listed;

const MOST_TOLD: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<InProgress>().add_systems(
        Update,
        read_folders.run_if(just_opened(&[TALES_PAGE])).in_set(FrameSet::Draw),
    );
}

#[derive(Resource, Default)]
pub struct InProgress {
    /// The latest first, each with its two lines in the list.
    saves: Vec<(PathBuf, [String; 2])>,
    /// The last few that were finished, likewise.
    told: Vec<(PathBuf, [String; 2])>,
    /// The one that the player has been asked about deleting.
    doomed: Option<PathBuf>,
}

impl InProgress {
    fn read(home: &Home) -> Self {
        let adventures = home.adventures();
        let describe = |path: PathBuf| {
            let words = match TaleRecord::open(&path) {
                Ok(record) => {
                    let adventure = record.adventure();
                    let party = listed(adventure.party().iter().map(|beast| &beast.name), "and");
                    let (day, title) = (&record.occasion.day, record.title());
                    match record.ending().filter(|_| path.starts_with(adventures.games())) {
                        Some(ending) => [
                            format!("Read again: {title}"),
                            format!("{party} · {} · {day}", ending.name()),
                        ],
                        None => [
                            format!("Continue: {title}"),
                            format!("{party} · a {} · begun {day}", adventure.clock().die),
                        ],
                    }
                }
                Err(error) => ["A damaged tale".into(), error.brief()],
            };
            (path, words)
        };
        // A file is named by when it was begun.
        let told = ron_files(&adventures.games())
            .into_iter()
            .rev()
            .take(MOST_TOLD)
            .map(describe)
            .collect();
        Self {
            saves: adventures.latest_saves().into_iter().map(describe).collect(),
            told,
            doomed: None,
        }
    }
}

fn read_folders(mut commands: Commands, folder: Res<HomeFolder>) {
    commands.run_system_cached(libraries::rescan::<Tale>);
    commands.insert_resource(InProgress::read(&folder));
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    tales: Res<LoadedLibrary<Tale>>,
    folder: Res<HomeFolder>,
    mut in_progress: ResMut<InProgress>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notices>,
) -> Result {
    let mut chosen = None;
    page::show(contexts.ctx_mut()?, "Tales", WIDTH, |ui| {
        page::form(ui, 480.0, |ui| {
            widgets::paragraph(
                ui,
                "Everyone is on the same side: a few small beasts, one short adventure, and one die that shrinks as they tire.",
            );
            saves(ui, &mut in_progress, &mut commands);
            ui.label(strong("Set out", 26.0));
            for (index, LibraryEntry { id, item: tale }) in tales.0.iter().enumerate() {
                let width = ui.available_width();
                match tale {
                    Ok(tale) => {
                        let cover = art::tales::scene(tale.scenes[0].setting.picture);
                        if entry(ui, width, Some(cover), [&tale.name, &tale.about], index == 0) {
                            chosen = Some(Some(tale.clone()));
                        }
                    }
                    Err(error) => {
                        let words =
                            [&format!("{id} is broken")[..], &error.problems[0].to_string()];
                        if entry(ui, width, Some(Part::Oops.into()), words, false) {
                            notice.show_error(
                                "Mend it in a text editor. The list changes as soon as you save.",
                                error,
                            );
                        }
                    }
                }
            }
            let words = [
                "A blank page",
                "One of you is the Master, and makes it up. The game keeps the dice, the clock and the journal.",
            ];
            if !tales.0.is_empty()
                && entry(ui, ui.available_width(), Some(Part::ToolLog.into()), words, false)
            {
                chosen = Some(None);
            }
            if !in_progress.told.is_empty() {
                ui.label(strong("Told before", 26.0));
            }
            for (path, [heading, detail]) in &in_progress.told {
                if entry(ui, ui.available_width(), None, [heading, detail], false) {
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
                commands.run_system_cached(libraries::rescan::<Tale>);
                commands.trigger(OpenExternally(folder.tales()));
            }
            if Button::new("Your beasts", size).pressed(ui) {
                commands.insert_resource(BeastListUse::Keeping);
                pages.open(BEASTS_PAGE);
            }
            if Button::new("How to play", size).pressed(ui) {
                pages.open(TALE_RULES_PAGE);
            }
        });
    });
    if let Some(tale) = chosen {
        commands.insert_resource(Preparing::of(tale, &folder));
        pages.open(OUTSET_PAGE);
    }
    Ok(())
}

fn saves(ui: &mut Ui, InProgress { saves, doomed, .. }: &mut InProgress, commands: &mut Commands) {
    for (path, [heading, detail]) in saves.iter() {
        widgets::row(ui, ROW, |ui| {
            if doomed.as_ref() != Some(path) {
                if entry(ui, ui.available_width() - 152.0, None, [heading, detail], true) {
                    commands.run_system_cached_with(resume, path.clone());
                }
                if Button::new("Delete…", [138.0, 56.0]).pressed(ui) {
                    *doomed = Some(path.clone());
                }
                return;
            }
            if Button::new("Delete it", [170.0, 56.0]).fill(theme::BLUSH).pressed(ui) {
                commands.run_system_cached_with(delete, path.clone());
            }
            widgets::from_the_right(ui, |ui| {
                if Button::new("Keep it", [138.0, 56.0]).pressed(ui) {
                    *doomed = None;
                }
                widgets::paragraph(ui, aside("It cannot be brought back."));
            });
        });
    }
}

fn claim(folder: &HomeFolder, path: &Path) -> std::result::Result<SaveFile, FileError> {
    SaveFile::claim(&folder.adventures(), path)
        .map_err(|in_use| FileError::whole(path.display(), in_use))
}

fn read_again(In(path): In<PathBuf>, mut commands: Commands, mut notice: ResMut<Notices>) {
    match TaleRecord::open(&path) {
        Ok(record) => commands.queue(StartTale(TaleSession::resumed(record), None)),
        Err(error) => notice.cannot_open(&error),
    }
}

fn resume(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notice: ResMut<Notices>,
) {
    match claim(&folder, &path).and_then(|file| Ok((file, TaleRecord::open(&path)?))) {
        Ok((file, record)) => commands.queue(StartTale(TaleSession::resumed(record), Some(file))),
        Err(error) => notice.cannot_open(&error),
    }
}

fn delete(
    In(path): In<PathBuf>,
    mut commands: Commands,
    folder: Res<HomeFolder>,
    mut notice: ResMut<Notices>,
) {
    let claimed = claim(&folder, &path).map_err(|error| error.brief());
    if let Err(why) = claimed
        .and_then(|file| file.delete(&folder.adventures()).map_err(|error| error.to_string()))
    {
        notice.tell(format!("That tale was not deleted.\n{why}"));
    }
    commands.insert_resource(InProgress::read(&folder));
}
