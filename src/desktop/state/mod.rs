//! The states, intents and resources that the other modules share, so that they need not import
//! each other.

mod cue;
mod game;
mod intent;
mod menus;
mod pace;
mod prompt;
mod stage;

use bevy::prelude::*;

pub use self::{
    cue::{Happened, Scored, Scouted, Sound, ToggleSound},
    game::{Climb, Playing, Ready, StartGame, Tally},
    intent::{Device, Inbox, Intent},
    menus::{Folder, Notice, Page, Pages, Preferences, RescanDecks, Shelf, ShelvedDeck},
    pace::{Awake, Pace},
    prompt::{Nudge, Portion, Prompt, Step},
    stage::{Picture, Stage, Zoom},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Phase>();
    app.init_resource::<Awake>()
        .init_resource::<Climb>()
        .init_resource::<Inbox>()
        .init_resource::<Notice>();
    app.init_resource::<Pace>()
        .init_resource::<Pages>()
        .init_resource::<Prompt>()
        .init_resource::<Ready>();
    app.init_resource::<Shelf>()
        .init_resource::<Stage>()
        .init_resource::<Tally>()
        .init_resource::<Zoom>();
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
    /// One frame, in which the last table is cleared before the next is laid.
    Dealing,
    Table,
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

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Keys become intents.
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
