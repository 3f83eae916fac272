//! The game on the table.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::playback::Playback;
use crate::desktop::navigation::{Phase, Screen};
use crate::host::Session;
use crate::rules::{Event, Seat, Stash};

#[derive(Resource, Deref, DerefMut)]
pub struct GameView(pub Session);

/// Clears the table and lays this game on it.
pub struct StartGame(pub Session);

impl Command for StartGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(GameView(self.0));
        // What the last table showed is no part of this game.
        world.insert_resource(ShownProgress::default());
        world.remove_resource::<Playback>();
        world.resource_mut::<NextState<Screen>>().set(Screen::Dealing);
    }
}

/// Clears the old table early, so that the new one is laid in the same frame and none is blank.
pub fn deal_at_once(world: &mut World) {
    if matches!(world.resource::<NextState<Screen>>(), NextState::Pending(Screen::Dealing)) {
        world.run_schedule(StateTransition);
    }
}

/// This lets go of the game's file, for this window or another to take up.
pub fn put_away(mut commands: Commands) {
    commands.remove_resource::<GameView>();
    commands.remove_resource::<Playback>();
}

/// How far the table has shown the game. The rules run a little ahead of it.
#[derive(Resource, Default)]
pub struct ShownProgress {
    pub round: usize,
    pub rounds: usize,
    pub events_shown: usize,
}

impl ShownProgress {
    pub fn shown<'a>(&self, session: &'a Session) -> &'a [Event] {
        &session.events()[..self.events_shown]
    }

    /// Those of the round in play.
    pub fn shown_this_round<'a>(&self, session: &'a Session) -> &'a [Event] {
        let mut rounds = self.shown(session).split_inclusive(|event| *event == Event::RoundEnded);
        rounds.nth(self.round).unwrap_or_default()
    }

    /// The stashes as the table shows them.
    pub fn stashes(&self, session: &Session) -> Vec<Stash> {
        Stash::after(self.shown(session), session.players().len())
    }

    /// A game may have been saved after this branch's dice were revealed.
    pub fn phase_after_scouting(&self, session: &Session) -> Phase {
        let mut rounds = session.events().split(|event| *event == Event::RoundEnded);
        let events = rounds.nth(self.round).unwrap_or_default();
        let is_revealed = events.iter().any(|event| matches!(event, Event::Revealed { .. }));
        if is_revealed { Phase::Stash } else { Phase::Scurry }
    }

    pub fn is_on_last_branch(&self) -> bool {
        self.round + 1 == self.rounds
    }
}

/// The seats whose dice are set but not yet shown. What they are set to is not here.
#[derive(Resource, Default, PartialEq)]
pub struct ReadySeats(pub Vec<Seat>);

/// Wins since the window opened, by name. A shared win counts for each winner.
#[derive(Resource, Default)]
pub struct SessionWins(pub BTreeMap<String, u32>);
