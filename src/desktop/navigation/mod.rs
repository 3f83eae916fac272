//! The states, intents and resources that the other modules share, so that they need not import
//! each other.

mod pages;
pub mod shortcuts;

use bevy::prelude::*;

pub use self::pages::{Folder, MenuKey, MenuKeys, Notice, Page, Pages, Preferences, Quit, Toast};
use crate::desktop::game::cues::seconds;
use crate::desktop::game::gamepad_seats::Couch;
use crate::desktop::game::intent::{Inbox, Intent, LastDevice};
use crate::desktop::game::prompt::{Hint, Prompt, Step};
use crate::desktop::game::score_reveal::Reckoning;
use crate::desktop::game::topic::Attention;
use crate::desktop::game::view::{self, Climb, Ready, StartGame, Tally};
use crate::desktop::platform::canvas::{Picture, Stage, Zoom};
use crate::desktop::platform::clock::{self, Alarm, Awake, Breeze, Curtain, Pace};
use crate::desktop::records::state::Annals;
use crate::desktop::tales::state::{Hourglass, TaleShelf};
use crate::desktop::workshop::state::{Balancing, Shelf};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Phase>();
    app.init_resource::<Alarm>()
        .init_resource::<Annals>()
        .init_resource::<Attention>()
        .init_resource::<Awake>()
        .init_resource::<Balancing>()
        .init_resource::<Breeze>()
        .init_resource::<Climb>()
        .init_resource::<Couch>()
        .init_resource::<Curtain>()
        .init_resource::<Hint>()
        .init_resource::<Hourglass>()
        .init_resource::<Inbox>()
        .init_resource::<LastDevice>()
        .init_resource::<MenuKeys>()
        .init_resource::<Notice>()
        .init_resource::<Pace>()
        .init_resource::<Pages>()
        .init_resource::<Preferences>()
        .init_resource::<Prompt>()
        .init_resource::<Ready>()
        .init_resource::<Reckoning>()
        .init_resource::<Shelf>()
        .init_resource::<Stage>()
        .init_resource::<TaleShelf>()
        .init_resource::<Tally>()
        .init_resource::<Zoom>();
    app.add_systems(PreUpdate, (clock::keep_time, view::deal_at_once).chain());
    app.add_systems(OnEnter(Screen::Title), view::put_away);
    app.configure_sets(
        Update,
        (Turn::Input, Turn::Play, Turn::Arrange, Turn::Move, Turn::Draw).chain(),
    );
    app.configure_sets(Update, (Turn::Play, Turn::Arrange).run_if(in_state(Screen::Table)));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    /// An instant, in which the last table is cleared before the next is laid.
    Dealing,
    Table,
    Tale,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Table)]
pub enum Phase {
    #[default]
    Scout,
    Scurry,
    Stash,
    Scoring,
}

/// On entering the table, after its pieces are laid: they are shown what lies behind a resumed game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CatchUp;

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Keys, clicks and buttons become intents.
    Input,
    /// Intents become commands, and the rules' events become cues.
    Play,
    /// Each piece works out where it belongs.
    Arrange,
    /// Pieces glide there.
    Move,
    /// Pieces that changed are drawn again.
    Draw,
}
