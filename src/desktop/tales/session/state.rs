//! The tale that is being told, and the messages that go to it and come from it.

use bevy::prelude::*;

use crate::desktop::navigation::Screen;
use crate::desktop::platform::HomeFolder;
use crate::storage::{Autosave, SaveFile};
use crate::tales::record::TaleRecord;
use crate::tales::{self, Adventure};

/// The autosave of the tale that is being told.
#[derive(Resource, Deref, DerefMut)]
pub struct TaleAutosave(Autosave);

/// The tale that is being told, and how much of it the players have seen.
#[derive(Resource)]
pub struct TaleSession {
    pub record: TaleRecord,
    /// Whether it has moved in with the finished ones, after which it cannot change.
    pub is_closed: bool,
    /// How many events have been told. The rules run ahead of that.
    pub shown: usize,
    /// Where the latest news begins.
    pub news: usize,
    /// The adventure as it was when the telling last caught up, so that nothing is given away.
    pub seen: Adventure,
    /// Seconds until the next event.
    pub pause: f32,
}

impl TaleSession {
    /// It is told from its start.
    pub fn new(record: TaleRecord) -> Self {
        Self {
            seen: record.adventure().clone(),
            news: record.news(),
            record,
            is_closed: false,
            shown: 0,
            pause: 0.0,
        }
    }

    /// It opens where it stood.
    pub fn resumed(record: TaleRecord) -> Self {
        Self { shown: record.events().len(), ..Self::new(record) }
    }

    pub fn told(&self) -> &[tales::Event] {
        &self.record.events()[..self.shown]
    }

    pub fn can_undo(&self) -> bool {
        self.record.can_undo() && !self.is_closed && self.is_caught_up()
    }

    pub fn is_caught_up(&self) -> bool {
        self.shown == self.record.events().len()
    }

    /// Whether news that may not have been read would be covered by a new scene, or hurried by a
    /// Challenge's timer.
    pub fn is_at_page_end(&self) -> bool {
        matches!(
            self.record.events().get(self.shown),
            Some(tales::Event::Entered(_) | tales::Event::Challenged(_))
        ) && self.told()[self.news..].iter().any(|event| !matches!(event, tales::Event::Chose(_)))
    }
}

/// A command that opens a tale, with the file to save it in. One with none is only read.
pub struct StartTale(pub TaleSession, pub Option<SaveFile>);

impl Command for StartTale {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(session, file) = self;
        world.insert_resource(TaleSession { is_closed: file.is_none(), ..session });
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
    Time(bool),
}

/// An event, at the moment when it is told.
#[derive(Event)]
pub struct TaleEventShown(pub tales::Event);
