//! The tale that is being played, and the messages that go to it and come from it.

use bevy::prelude::*;

use crate::desktop::navigation::Screen;
use crate::desktop::platform::HomeFolder;
use crate::storage::{Autosave, SaveFile};
use crate::tales::record::TaleRecord;
use crate::tales::{self, Adventure};

/// The autosave of the tale that is being played.
#[derive(Resource, Deref, DerefMut)]
pub struct TaleAutosave(Autosave);

/// The tale that is being played, and how much of it the players have seen.
#[derive(Resource)]
pub struct TaleSession {
    pub record: TaleRecord,
    /// Whether its file is among the finished ones, after which it cannot change.
    pub is_archived: bool,
    /// How many events have been shown. The rules run ahead of that.
    pub shown: usize,
    /// The index of the first event since the players last acted or turned the page.
    pub first_new: usize,
    /// The adventure as it was when the shown events last caught up, so that nothing is given away.
    pub seen: Adventure,
    /// Seconds until the next event.
    pub delay: f32,
}

impl TaleSession {
    /// A session that shows the tale from its first event.
    pub fn new(record: TaleRecord) -> Self {
        Self {
            seen: record.adventure().clone(),
            first_new: record.news(),
            record,
            is_archived: false,
            shown: 0,
            delay: 0.0,
        }
    }

    /// A session in which every recorded event has been shown.
    pub fn resumed(record: TaleRecord) -> Self {
        Self { shown: record.events().len(), ..Self::new(record) }
    }

    pub fn shown_events(&self) -> &[tales::Event] {
        &self.record.events()[..self.shown]
    }

    /// The events shown from `first_new` on, the latest first.
    pub fn new_events(&self) -> impl Iterator<Item = &tales::Event> {
        self.shown_events()[self.first_new..].iter().rev()
    }

    pub fn can_undo(&self) -> bool {
        self.record.can_undo() && !self.is_archived && self.is_caught_up()
    }

    pub fn is_caught_up(&self) -> bool {
        self.shown == self.record.events().len()
    }

    /// Whether the Master will roll again unasked. A tip waits to be read first.
    pub fn is_rolling_on(&self) -> bool {
        let has_tip = self.new_events().any(|event| matches!(event, tales::Event::Tip(_)));
        self.is_caught_up() && self.record.has_nothing_to_decide() && !has_tip
    }

    /// Turns the page, or hurries to its end.
    pub fn go_on(&mut self) {
        if self.is_at_page_end() {
            self.first_new = self.shown;
        } else {
            self.delay = f32::NEG_INFINITY;
        }
    }

    /// Whether new events that may be unread would be covered by a new scene.
    pub fn is_at_page_end(&self) -> bool {
        use tales::Event::{Chose, Entered};
        matches!(self.record.events().get(self.shown), Some(Entered(_)))
            && self.new_events().any(|event| !matches!(event, Chose(_)))
    }
}

/// A command that opens a tale, with the file to save it in. One with none is only read.
pub struct StartTale(pub TaleSession, pub Option<SaveFile>);

impl Command for StartTale {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(session, file) = self;
        world.insert_resource(TaleSession { is_archived: file.is_none(), ..session });
        if let Some(file) = file {
            let home = world.resource::<HomeFolder>().adventures();
            world.insert_resource(TaleAutosave(Autosave::start(home, file)));
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::Tale);
    }
}

/// What the players ask of the tale.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum TaleInput {
    Play(tales::Command),
    /// Turns the page, or hurries to its end.
    GoOn,
    Undo,
    /// Turns the planning timer on or off.
    SetTimer(bool),
}

/// An event, at the moment when it is shown.
#[derive(Event)]
pub struct TaleEventShown(pub tales::Event);
