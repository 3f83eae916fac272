//! What the round's systems tell the table and the speakers.

use bevy::prelude::*;

use crate::rules::{self, Location, Score};

/// A branch's cards are turned up.
#[derive(Event)]
pub struct Scouted {
    pub round: usize,
    pub locations: Vec<Location>,
}

/// One of the rules' events, at the moment when the table should show it.
#[derive(Event)]
pub struct Happened {
    pub round: usize,
    pub event: rules::Event,
}

/// The game is over, with these scores in seat order.
#[derive(Event)]
pub struct Scored(pub Vec<Score>);

/// A sound carries nothing, so it cannot give a pick away.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tick,
    Refused,
    DieSet,
    Roll,
    Treat,
    Oops,
    Fanfare,
}

impl Sound {
    pub const ALL: [Self; 7] = [
        Self::Tick,
        Self::Refused,
        Self::DieSet,
        Self::Roll,
        Self::Treat,
        Self::Oops,
        Self::Fanfare,
    ];
}

#[derive(Event)]
pub struct ToggleSound;
