//! The states, intents and resources that the other modules share, so that they need not import
//! each other.

mod pages;
pub mod shortcuts;

use bevy::prelude::*;

pub use self::pages::{
    HomeFolder, MenuKey, MenuKeys, Notices, Page, Pages, Quit, Toast, UserSettings,
};
use crate::desktop::game::cues::seconds;
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::intent::{Intent, IntentQueue, LastDevice};
use crate::desktop::game::prompt::{Hint, Prompt, PromptStep};
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::topic::ExplainedTopic;
use crate::desktop::game::view::{self, ReadySeats, SessionWins, ShownProgress, StartGame};
use crate::desktop::platform::canvas::{Canvas, Picture, Zoom};
use crate::desktop::platform::clock::{
    self, AmbientMotion, AnimationClock, LoadingCover, Redraw, Waker,
};
use crate::desktop::records::state::GameHistory;
use crate::desktop::tales::state::PlanningTimer;
use crate::desktop::workshop::state::DeckReports;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Phase>();
    app.init_resource::<Waker>()
        .init_resource::<GameHistory>()
        .init_resource::<ExplainedTopic>()
        .init_resource::<Redraw>()
        .init_resource::<DeckReports>()
        .init_resource::<AmbientMotion>()
        .init_resource::<ShownProgress>()
        .init_resource::<GamepadSeats>()
        .init_resource::<LoadingCover>()
        .init_resource::<Hint>()
        .init_resource::<PlanningTimer>()
        .init_resource::<IntentQueue>()
        .init_resource::<LastDevice>()
        .init_resource::<MenuKeys>()
        .init_resource::<Notices>()
        .init_resource::<AnimationClock>()
        .init_resource::<Pages>()
        .init_resource::<UserSettings>()
        .init_resource::<Prompt>()
        .init_resource::<ReadySeats>()
        .init_resource::<ScoreReveal>()
        .init_resource::<Canvas>()
        .init_resource::<SessionWins>()
        .init_resource::<Zoom>();
    app.add_systems(PreUpdate, (clock::keep_time, view::deal_at_once).chain());
    app.add_systems(OnEnter(Screen::Title), view::put_away);
    app.configure_sets(
        Update,
        (FrameSet::Input, FrameSet::Play, FrameSet::Arrange, FrameSet::Move, FrameSet::Draw)
            .chain(),
    );
    app.configure_sets(Update, (FrameSet::Play, FrameSet::Arrange).run_if(in_state(Screen::Table)));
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
pub enum FrameSet {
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
