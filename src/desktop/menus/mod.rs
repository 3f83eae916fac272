//! The title screen, and the menus that set up a game.

mod deck_covers;
pub mod deck_list;
pub mod file_picker;
pub mod new_game;
mod places;
mod presets;
mod seat_list;
pub mod seed_pad;
pub mod settings;
mod stand_in;
pub mod title;
pub mod title_scene;

use bevy::prelude::*;

use crate::desktop::navigation::Page;
use crate::desktop::navigation::pages::{
    FILE_PICKER_PAGE, NEW_GAME_PAGE, SETTINGS_PAGE, TITLE_PAGE,
};
use crate::desktop::ui::AddPage;

pub const DECK_LIST_PAGE: Page = Page::new("deck list");
pub const SEED_PAD_PAGE: Page = Page::new("seed pad");
pub const STAND_IN_PAGE: Page = Page::new("stand-in");

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, title_scene::plugin, new_game::plugin, file_picker::plugin));
    app.add_plugins(stand_in::plugin);
    app.add_page(TITLE_PAGE, title::show);
    app.add_page(NEW_GAME_PAGE, new_game::show);
    app.add_page(DECK_LIST_PAGE, deck_list::show);
    app.add_page(SEED_PAD_PAGE, seed_pad::show);
    app.add_page(SETTINGS_PAGE, settings::show);
    app.add_page(FILE_PICKER_PAGE, file_picker::show);
}
