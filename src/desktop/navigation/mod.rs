//! What the features share, so that none imports another: which screen and pages are open, the
//! shortcuts that work everywhere, and the requests that lead from one feature to the next.

pub mod pages;
pub mod requests;
mod shortcuts;

use bevy::prelude::*;

pub use self::pages::{Page, Pages, ShownPage};
pub use self::shortcuts::{
    MenuKey, MenuKeys, MenuRequested, Shortcut, UnclaimedPress, route_presses,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<GameStatus>();
    app.add_plugins((pages::plugin, shortcuts::plugin));
}

/// Which scene fills the window. Pages open over it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    /// An instant, in which the last table is cleared before the next is laid.
    ClearingTable,
    Table,
    Tale,
}

/// What other features need to know of the game on the table, if there is one.
#[derive(Resource, Default, PartialEq)]
pub struct GameStatus {
    pub is_replay: bool,
    /// Whether starting another game would lose moves that are not saved.
    pub would_be_lost: bool,
}
