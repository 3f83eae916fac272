//! The deck workshop: the list of decks, and the pages that lead from it.

mod card_grid;
mod deck_list;
pub mod editor;
mod gallery;
pub mod import;
mod print;
pub mod report;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use self::editor::EditedDeck;
use crate::desktop::navigation::Page;
use crate::desktop::navigation::pages::{WORKSHOP_PAGE, just_opened};
use crate::desktop::platform::{FrameSet, libraries};
use crate::desktop::ui::{AddPage, Button};
use crate::rules::{Deck, SEAT_COUNTS};

/// Of the pages that show cards.
const WIDTH: f32 = 1420.0;

pub const GALLERY_PAGE: Page = Page::new("gallery");
pub const EDITOR_PAGE: Page = Page::new("editor").with_text_fields();
pub const CONFIRM_LEAVE_PAGE: Page = Page::new("confirm leave");
pub const SAVE_CONFLICT_PAGE: Page = Page::new("save conflict");
pub const REPORT_PAGE: Page = Page::new("report");
pub const RIVAL_PAGE: Page = Page::new("rival");
pub const PRINT_PAGE: Page = Page::new("print");

pub fn plugin(app: &mut App) {
    app.add_plugins((editor::plugin, gallery::plugin, import::plugin, report::job::plugin));
    let rescan = libraries::rescan::<Deck>.run_if(just_opened(&[WORKSHOP_PAGE]));
    app.add_systems(Update, rescan.in_set(FrameSet::Draw));

    // egui may run again in the frame that closes the editor.
    let is_editing = resource_exists::<EditedDeck>;
    app.add_page(WORKSHOP_PAGE, deck_list::show);
    app.add_page(GALLERY_PAGE, gallery::show);
    app.add_page(EDITOR_PAGE, editor::show.run_if(is_editing));
    app.add_page(CONFIRM_LEAVE_PAGE, editor::leaving::confirm.run_if(is_editing));
    app.add_page(SAVE_CONFLICT_PAGE, editor::saving::settle_conflict.run_if(is_editing));
    app.add_page(REPORT_PAGE, report::show);
    app.add_page(RIVAL_PAGE, report::choose_rival);
    app.add_page(PRINT_PAGE, print::show);
}

/// A button for each size of table. Returns the one that was pressed.
fn seat_counts(ui: &mut Ui, chosen: Option<usize>) -> Option<usize> {
    let button = |&seats: &usize| {
        Button::new(&format!("{seats} seats"), [104.0, 48.0])
            .option(Some(seats) == chosen)
            .pressed(ui)
    };
    SEAT_COUNTS.filter(button).last()
}
