//! All that the table knows of the game: the host's latest update, and how much of it is shown.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use crate::host::GameUpdate;
use crate::remote::Seating;
use crate::rules::{Event, Record, Seat, Stash};

/// The host's latest [`GameUpdate`] for this screen. It holds no secret, and all drawing is done from it.
#[derive(Resource, Deref)]
pub struct GameView {
    #[deref]
    pub update: GameUpdate,
    /// The whole record, once the game is over.
    pub finished: Option<Arc<Record>>,
}

/// The link, and who has joined by it. It is there only in a game with guests.
#[derive(Resource, Deref, PartialEq)]
pub struct PhoneSeats(pub Seating);

/// How far the table has shown the game. The host runs ahead of it.
#[derive(Resource, Default)]
pub struct ShownProgress {
    pub round: usize,
    pub rounds: usize,
    pub events_shown: usize,
    /// Whether the table is building up to the next event, as dice tumble before a roll.
    pub is_building_up: bool,
}

impl ShownProgress {
    pub fn shown<'a>(&self, view: &'a GameUpdate) -> &'a [Event] {
        &view.events[..self.events_shown]
    }

    /// Those of the round in play.
    pub fn shown_this_round<'a>(&self, view: &'a GameUpdate) -> &'a [Event] {
        let mut rounds = self.shown(view).split_inclusive(|event| *event == Event::RoundEnded);
        rounds.nth(self.round).unwrap_or_default()
    }

    /// The events of this round that the table has yet to show.
    pub fn rest_of_round<'a>(&self, view: &'a GameUpdate) -> &'a [Event] {
        let unshown = &view.events[self.events_shown..];
        unshown.split(|event| *event == Event::RoundEnded).next().unwrap_or_default()
    }

    /// The stashes as the table shows them.
    pub fn stashes(&self, view: &GameUpdate) -> Vec<Stash> {
        Stash::after(self.shown(view), view.players.len())
    }

    /// Whether this round's dice have been revealed, though the table may not have shown that yet.
    pub fn are_dice_revealed(&self, view: &GameUpdate) -> bool {
        let mut rounds = view.events.split(|event| *event == Event::RoundEnded);
        let events = rounds.nth(self.round).unwrap_or_default();
        events.iter().any(|event| matches!(event, Event::Revealed { .. }))
    }

    /// A game may have been saved after this branch's dice were revealed.
    pub fn phase_after_scouting(&self, view: &GameUpdate) -> Phase {
        if self.are_dice_revealed(view) { Phase::Stash } else { Phase::Scurry }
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

/// How much of the tree is in sight.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Zoom {
    #[default]
    Branch,
    WholeTree,
}

impl Zoom {
    pub fn toggle(&mut self) {
        *self = if *self == Self::Branch { Self::WholeTree } else { Self::Branch };
    }
}
