//! The pages about past games: the list, the review, the players, the daily tree and the ladder.

pub mod career;
pub mod challenge;
pub mod games;
pub mod history;
pub mod opening;
pub mod review;

use bevy::prelude::*;

use crate::desktop::navigation::Page;
use crate::desktop::navigation::pages::{DAILY_PAGE, GAMES_PAGE, LADDER_PAGE, PLAYERS_PAGE};
use crate::desktop::ui::AddPage;

pub const CONFIRM_DELETE_PAGE: Page = Page::new("confirm delete");
pub const REVIEW_PAGE: Page = Page::new("review");

pub fn plugin(app: &mut App) {
    app.add_plugins((history::plugin, opening::plugin, challenge::plugin));
    app.add_page(GAMES_PAGE, games::show);
    app.add_page(CONFIRM_DELETE_PAGE, games::confirm_delete);
    app.add_page(REVIEW_PAGE, review::show);
    app.add_page(PLAYERS_PAGE, career::show);
    app.add_page(DAILY_PAGE, challenge::daily::show);
    app.add_page(LADDER_PAGE, challenge::ladder::show);
}
