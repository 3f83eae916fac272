//! Finds a file anywhere on the computer. It is our own, so that a gamepad can work it.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::RawHandleWrapper;
use bevy_egui::{EguiContexts, egui};

use super::places::{pasted_path, places};
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::{FILE_PICKER_PAGE, WORKSHOP_PAGE};
use crate::desktop::navigation::requests::{OpenFile, WantedFile};
use crate::desktop::platform::is_on_wayland;
use crate::desktop::ui::{AddPage, Button, Pager, aside, page, strong, theme, widgets};
use crate::storage::folder::{is_ron_file, visible_entries};

const ROWS: usize = 8;
const ROW: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<FilePicker>().on_page_shown(FILE_PICKER_PAGE, list_last_folder);
}

/// The folder that the file picker shows.
#[derive(Resource, Default)]
pub struct FilePicker {
    /// It is empty while the places are shown.
    folder: PathBuf,
    /// The path as it is being typed.
    typed: String,
    /// The folders, and then the files.
    entries: Vec<PathBuf>,
    folder_count: usize,
    wanted: Option<WantedFile>,
    error: Option<String>,
    pager: Pager,
}

impl FilePicker {
    fn enter(&mut self, folder: &Path) {
        if let Err(error) = fs::read_dir(folder) {
            self.error = Some(format!("{} cannot be opened: {error}", folder.display()));
            return;
        }
        let folders =
            Vec::from_iter(visible_entries(folder).into_iter().filter(|path| path.is_dir()));
        let wanted = self.wanted;
        let mut files = visible_entries(folder);
        files.retain(|path| is_listed(path, wanted));
        let folder = std::path::absolute(folder).unwrap_or(folder.into());
        *self = Self {
            typed: folder.display().to_string(),
            folder_count: folders.len(),
            entries: [folders, files].concat(),
            folder,
            wanted,
            ..default()
        };
    }
}

fn is_listed(path: &Path, wanted: Option<WantedFile>) -> bool {
    let endings: &[&str] = match wanted {
        None if is_ron_file(path) => return true,
        None => &["zip", "csv", "tsv"],
        Some(WantedFile::Picture) => &["svg", "png"],
        Some(WantedFile::Sheet) => &["csv", "tsv", "txt"],
    };
    let ending = path.extension().unwrap_or_default();
    path.is_file() && endings.iter().any(|listed| ending.eq_ignore_ascii_case(listed))
}

/// Falls back on the user's home folder.
fn list_last_folder(mut picker: ResMut<FilePicker>, wanted: Option<Res<WantedFile>>) {
    picker.wanted = wanted.as_deref().copied();
    let folder = Some(picker.folder.clone()).filter(|folder| folder.is_dir());
    picker.enter(&folder.or(std::env::home_dir()).unwrap_or(".".into()));
}

fn list_places(mut picker: ResMut<FilePicker>) {
    let entries = places();
    *picker =
        FilePicker { folder_count: entries.len(), entries, wanted: picker.wanted, ..default() };
}

fn open_path(In(path): In<PathBuf>, mut commands: Commands, mut picker: ResMut<FilePicker>) {
    if path.is_file() {
        commands.trigger(OpenFile(path));
    } else {
        picker.enter(&path);
    }
}

fn open_typed_path(mut commands: Commands, picker: Res<FilePicker>) {
    commands.run_system_cached_with(open_path, pasted_path(&picker.folder, &picker.typed));
}

/// winit hears no drop on Wayland.
fn takes_drops(window: &RawHandleWrapper) -> bool {
    !is_on_wayland(window)
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    windows: Query<&RawHandleWrapper>,
    mut picker: ResMut<FilePicker>,
    mut pages: ResMut<Pages>,
) -> Result {
    let mut chosen = None;
    let is_at_places = picker.folder.as_os_str().is_empty();
    let (title, kinds) = match picker.wanted {
        Some(WantedFile::Picture) => ("Choose a picture", ".svg or .png"),
        Some(WantedFile::Sheet) => ("Choose a spreadsheet", ".csv"),
        None if pages.is_open(WORKSHOP_PAGE) => ("Import a deck", ".ron, .zip or .csv"),
        None => ("Open a record", ".ron"),
    };
    page::show(contexts.ctx_mut()?, title, 1000.0, |ui| {
        widgets::row(ui, 54.0, |ui| {
            let parent = picker.folder.parent();
            if Button::new("Up", [80.0, 50.0]).option(false).enabled(parent.is_some()).pressed(ui) {
                chosen = parent.map(PathBuf::from);
            }
            if Button::new("Places", [110.0, 50.0]).option(is_at_places).pressed(ui) {
                commands.run_system_cached(list_places);
            }
            let width = ui.available_width() - 96.0;
            let field =
                widgets::text_field(ui, &mut picker.typed, "a folder or a file", 4096, width);
            let is_entered =
                field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if Button::new("Go", [80.0, 50.0]).pressed(ui) || is_entered {
                commands.run_system_cached(open_typed_path);
            }
        });
        let count = picker.entries.len();
        let rows = picker.pager.rows(count, ROWS);
        page::form(ui, ROWS as f32 * (ROW + 10.0) + 44.0, |ui| {
            if let Some(error) = &picker.error {
                widgets::paragraph(ui, strong(error, 19.0).color(theme::ALARM));
            } else if count == 0 {
                ui.label(aside(format!("There is no folder and no {kinds} file here.")));
            } else if windows.iter().all(takes_drops) {
                ui.label(aside("A file can also be dropped on the window, at any time."));
            } else {
                ui.label(aside("A file's path can also be pasted above."));
            }
            for index in rows {
                let path = &picker.entries[index];
                let is_folder = index < picker.folder_count;
                let fill = if is_folder { theme::SAND } else { egui::Color32::WHITE };
                let shown = Button::new("", [ui.available_width(), ROW]).fill(fill).show(ui);
                let name = path.file_name().unwrap_or_default().display();
                let name = match (is_at_places, is_folder) {
                    (true, _) => path.display().to_string(),
                    (false, true) => format!("{name} /"),
                    (false, false) => name.to_string(),
                };
                let room = shown.rect.shrink2(egui::vec2(18.0, 0.0));
                widgets::fitted(ui, room, &name, theme::bold(21.0), theme::INK);
                if shown.pressed {
                    chosen = Some(path.clone());
                }
            }
        });
        page::footer(ui, |ui| {
            if page::back_button(ui, true) {
                pages.back();
            }
            picker.pager.show(ui);
        });
    });
    if let Some(path) = chosen {
        commands.run_system_cached_with(open_path, path);
    }
    Ok(())
}
