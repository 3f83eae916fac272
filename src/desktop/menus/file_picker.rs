//! Finds a deck or a record anywhere on the computer. It is our own, so that a gamepad can work it.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::WORKSHOP_PAGE;
use crate::desktop::navigation::requests::OpenFile;
use crate::desktop::ui::{Button, Pager, aside, page, strong, theme, widgets};
use crate::storage::ron_files;

const ROWS: usize = 8;
const ROW: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Picker>();
}

#[derive(Resource, Default)]
pub struct Picker {
    folder: PathBuf,
    /// The path as it is being typed.
    typed: String,
    /// The folders first, each with whether it is one.
    entries: Vec<(PathBuf, bool)>,
    trouble: Option<String>,
    pager: Pager,
}

impl Picker {
    fn enter(&mut self, folder: &Path) {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries.flatten(),
            Err(error) => {
                return self.trouble =
                    Some(format!("{} cannot be opened: {error}", folder.display()));
            }
        };
        let in_sight =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut folders: Vec<PathBuf> =
            in_sight.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        folders.sort();
        let files = ron_files(folder).into_iter().map(|path| (path, false));
        let folder = std::path::absolute(folder).unwrap_or(folder.into());
        *self = Self {
            typed: folder.display().to_string(),
            entries: folders.into_iter().map(|path| (path, true)).chain(files).collect(),
            folder,
            ..default()
        };
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut picker: ResMut<Picker>,
    mut pages: ResMut<Pages>,
) -> Result {
    if pages.is_changed() {
        let folder = Some(picker.folder.clone()).filter(|folder| folder.is_dir());
        picker.enter(&folder.or(std::env::home_dir()).unwrap_or(".".into()));
    }
    let mut chosen = None;
    let title = if pages.is_open(WORKSHOP_PAGE) { "Import a deck" } else { "Open a record" };
    page::show(contexts.ctx_mut()?, title, 1000.0, |ui| {
        widgets::row(ui, 54.0, |ui| {
            let parent = picker.folder.parent();
            if Button::new("Up", [80.0, 50.0]).option(false).enabled(parent.is_some()).pressed(ui) {
                chosen = parent.map(PathBuf::from);
            }
            let field = widgets::text_field(
                ui,
                &mut picker.typed,
                "a folder or a file",
                4096,
                ui.available_width() - 96.0,
            );
            let is_entered =
                field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if Button::new("Go", [80.0, 50.0]).pressed(ui) || is_entered {
                chosen = Some(picker.folder.join(picker.typed.trim()));
            }
        });
        let count = picker.entries.len();
        let rows = picker.pager.rows(count, ROWS);
        page::form(ui, ROWS as f32 * (ROW + 10.0) + 44.0, |ui| {
            match &picker.trouble {
                Some(trouble) => widgets::paragraph(ui, strong(trouble, 19.0).color(theme::ALARM)),
                None if count == 0 => {
                    drop(ui.label(aside("There is no folder and no .ron file here.")))
                }
                None => {
                    drop(ui.label(aside("A file can also be dropped on the window, at any time.")))
                }
            }
            for (path, is_folder) in &picker.entries[rows] {
                let fill = if *is_folder { theme::SAND } else { egui::Color32::WHITE };
                let shown = Button::new("", [ui.available_width(), ROW]).fill(fill).show(ui);
                let name = path.file_name().unwrap_or_default().display();
                let name = format!("{name}{}", if *is_folder { " /" } else { "" });
                widgets::fitted(
                    ui,
                    shown.rect.shrink2(egui::vec2(18.0, 0.0)),
                    &name,
                    theme::bold(21.0),
                    theme::INK,
                );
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
    match chosen {
        Some(file) if file.is_file() => commands.trigger(OpenFile(file)),
        Some(folder) => picker.enter(&folder),
        None => {}
    }
    Ok(())
}
