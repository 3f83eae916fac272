//! The title screen, and the menus that set up a game.

pub mod deck_list;
pub mod file_picker;
pub mod new_game;
mod seat_list;
pub mod seed_pad;
pub mod settings;
pub mod title;
pub mod title_scene;
