//! Tales: choosing one, setting it up, and playing it.

mod beasts;
mod creator;
mod drafts;
mod layout;
pub mod picture;
pub mod play;
mod rules;
pub mod session;
mod setup;
mod tag_picker;
mod tale_list;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, Ui, vec2};

use crate::desktop::navigation::Page;
use crate::desktop::ui::{
    AddPage, Button, ButtonResponse, aside, pictures, strong, theme, widgets,
};
use crate::media::art::Drawing;
use crate::rules::{Chance, RandomStream, fresh_seed};

const WIDTH: f32 = 1240.0;
const ROW: f32 = 76.0;

pub const TALE_RULES_PAGE: Page = Page::new("tale rules").reference();
pub const TALE_SETUP_PAGE: Page = Page::new("tale setup").with_text_fields();
pub const BEASTS_PAGE: Page = Page::new("beasts");
pub const CREATOR_PAGE: Page = Page::new("creator").with_text_fields().fixed();
pub const LEAVE_CREATOR_PAGE: Page = Page::new("leave creator");
pub const TAG_PICKER_PAGE: Page = Page::new("tag picker").with_text_fields();
pub const TALE_PAGE: Page = Page::new("tale").fixed();
pub const TALE_PAUSE_PAGE: Page = Page::new("tale pause");
pub const TALE_FORM_PAGE: Page = Page::new("tale form").with_text_fields();
pub const SHEETS_PAGE: Page = Page::new("sheets").reference();
pub const JOURNAL_PAGE: Page = Page::new("journal").reference();
pub const MASTER_NOTES_PAGE: Page = Page::new("master notes");

pub fn plugin(app: &mut App) {
    app.add_plugins((beasts::plugin, creator::plugin, picture::plugin, play::plugin));
    app.add_plugins((session::plugin, tale_list::plugin));
    app.add_page(TALE_RULES_PAGE, rules::show);
    app.add_page(TALE_SETUP_PAGE, setup::show);
    app.add_page(TAG_PICKER_PAGE, tag_picker::show);
}

/// Random numbers from a new seed, for "Surprise me" and the like.
fn fresh_chance() -> Chance {
    Chance::new(fresh_seed(), RandomStream::Party(0))
}

/// A wide button with a picture and two lines on it.
fn wide_button(
    ui: &mut Ui,
    width: f32,
    picture: Option<Drawing>,
    [heading, detail]: [&str; 2],
    is_first: bool,
) -> bool {
    let button = Button::new(heading, [width, ROW]).unlettered();
    let ButtonResponse { pressed, rect, .. } = button.focused_first(is_first).show(ui);
    let mut room = rect.shrink2(vec2(16.0, 8.0));
    if let Some(picture) = picture.filter(|_| ui.is_rect_visible(rect)) {
        let width = pictures::paint_aligned(ui, &picture, room.height(), Align2::LEFT_TOP, room);
        room.min.x += width + 14.0;
    }
    widgets::lines_in(ui, room, [strong(heading, 23.0), aside(detail)]);
    pressed
}

/// What was pressed in a [`deletable_row`].
enum RowPress {
    Open,
    /// It has been confirmed.
    Delete,
}

/// A file's button, which `open` draws at a width, and beside it one that asks before it deletes.
/// `to_delete` is the file that the player has been asked about.
fn deletable_row(
    ui: &mut Ui,
    file: &Path,
    to_delete: &mut Option<PathBuf>,
    open: impl FnOnce(&mut Ui, f32) -> bool,
) -> Option<RowPress> {
    if to_delete.as_deref() != Some(file) {
        let is_opened = open(ui, ui.available_width() - 152.0);
        if Button::new("Delete…", [138.0, 56.0]).pressed(ui) {
            *to_delete = Some(file.into());
        }
        return is_opened.then_some(RowPress::Open);
    }
    let is_deleted = Button::new("Delete it", [170.0, 56.0]).fill(theme::BLUSH).pressed(ui);
    widgets::right_to_left(ui, |ui| {
        if Button::new("Keep it", [138.0, 56.0]).pressed(ui) {
            *to_delete = None;
        }
        widgets::note(ui, "It cannot be brought back.");
    });
    is_deleted.then_some(RowPress::Delete)
}

/// A footer's main button, at the right. A `problem` disables it, and is written beside it.
fn submit_button(ui: &mut Ui, label: &str, width: f32, problem: Option<RichText>) -> bool {
    let mut pressed = false;
    widgets::right_to_left(ui, |ui| {
        let button = Button::new(label, [width, 62.0]).primary();
        pressed = button.enabled(problem.is_none()).pressed(ui);
        if let Some(problem) = problem {
            widgets::paragraph(ui, problem.color(theme::ALARM));
        }
    });
    pressed
}
