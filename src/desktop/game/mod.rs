//! The board game in the window. `round` talks to the host, and `table`, `hud` and `pages` show its updates.

pub mod cues;
pub mod gamepad_seats;
pub mod hud;
pub mod input;
pub mod intent;
pub mod pages;
pub mod playback;
pub mod prompt;
pub mod round;
pub mod score_reveal;
pub mod table;
pub mod topic;
pub mod view;

use bevy::prelude::*;

use self::gamepad_seats::GamepadSeats;
pub use self::intent::{Intent, IntentQueue, RemarkKind};
use self::prompt::Hint;
pub use self::prompt::{InputMistake, LastWord, Prompt, PromptStep, TalkTurn};
use self::score_reveal::ScoreReveal;
use self::topic::ExplainedTopic;
pub use self::view::{GameView, ShownProgress, Zoom};
use self::view::{ReadySeats, SessionWins};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::FrameSet;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>();
    app.configure_sets(Update, (FrameSet::Play, FrameSet::Arrange).run_if(in_state(Screen::Table)));
    app.init_resource::<ExplainedTopic>().init_resource::<GamepadSeats>().init_resource::<Hint>();
    app.init_resource::<IntentQueue>().init_resource::<Prompt>().init_resource::<ReadySeats>();
    app.init_resource::<ScoreReveal>().init_resource::<SessionWins>();
    app.init_resource::<ShownProgress>().init_resource::<Zoom>();
    app.add_plugins((input::plugin, round::plugin, table::plugin, hud::plugin, pages::plugin));
}

/// The step of a round that the table is showing.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Table)]
pub enum Phase {
    #[default]
    Scout,
    Scurry,
    Stash,
    Scoring,
}

/// The systems that show a newly laid table what lies behind a resumed game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CatchUp;
