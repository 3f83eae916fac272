//! The deck workshop: the list of decks, and the pages that lead from it.

mod card_grid;
mod deck_file;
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
use crate::desktop::platform::{FrameSet, HomeFolder, OpenExternally, libraries};
use crate::desktop::ui::{AddPage, Button};
use crate::media::art::tokens;
use crate::rules::{Deck, SEAT_COUNTS, TreatRules};

/// The width of the pages that show cards.
const WIDTH: f32 = 1420.0;

pub const GALLERY_PAGE: Page = Page::new("gallery");
pub const CARD_PAGE: Page = Page::new("card");
pub const DECK_FILE_PAGE: Page = Page::new("deck file").with_text_fields();
pub const OTHER_VERSION_PAGE: Page = Page::new("other version");
pub const EDITOR_PAGE: Page = Page::new("editor").with_text_fields();
pub const CONFIRM_LEAVE_PAGE: Page = Page::new("confirm leave");
pub const SAVE_CONFLICT_PAGE: Page = Page::new("save conflict");
pub const RECOVER_PAGE: Page = Page::new("recover draft");
pub const REPORT_PAGE: Page = Page::new("report");
pub const COMPARE_PAGE: Page = Page::new("compare");
pub const PRINT_PAGE: Page = Page::new("print");

pub fn plugin(app: &mut App) {
    app.add_plugins((editor::plugin, gallery::plugin, import::plugin, report::job::plugin));
    app.add_plugins((deck_file::plugin, print::plugin));
    let rescan = libraries::rescan::<Deck>.run_if(just_opened(&[WORKSHOP_PAGE]));
    app.add_systems(Update, rescan.in_set(FrameSet::Draw));

    // egui may run again in the frame that closes the editor.
    let is_editing = resource_exists::<EditedDeck>;
    app.add_page(WORKSHOP_PAGE, deck_list::show);
    app.add_page(GALLERY_PAGE, gallery::show);
    app.add_page(CARD_PAGE, gallery::large_card::show);
    app.add_page(EDITOR_PAGE, editor::show.run_if(is_editing));
    app.add_page(CONFIRM_LEAVE_PAGE, editor::leaving::confirm.run_if(is_editing));
    app.add_page(SAVE_CONFLICT_PAGE, editor::saving::show_conflict.run_if(is_editing));
    app.add_page(REPORT_PAGE, report::show);
    app.add_page(COMPARE_PAGE, report::choose_second_deck);
    app.add_page(PRINT_PAGE, print::show);
}

fn open_decks_folder(mut commands: Commands, folder: Res<HomeFolder>) {
    commands.trigger(OpenExternally(folder.decks()));
}

/// A button for each size of table. Returns the one that was pressed.
fn seat_counts(ui: &mut Ui, chosen: Option<usize>) -> Option<usize> {
    let mut pressed = None;
    for seats in SEAT_COUNTS {
        let label = format!("{seats} seats");
        if Button::new(&label, [104.0, 48.0]).option(chosen == Some(seats)).pressed(ui) {
            pressed = Some(seats);
        }
    }
    pressed
}

fn treat_button(treat: &TreatRules, size: [f32; 2]) -> Button<'_> {
    Button::new(&treat.word, size).icon(tokens::icon(treat)).unlettered()
}
