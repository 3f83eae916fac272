//! Cues: the Bevy events by which `round` tells the table what to show next.

use bevy::prelude::*;

use crate::host::{Exchange, Line};
use crate::rules::{self, Location, Seat, Spot};

/// A branch's cards are turned up.
#[derive(Event)]
pub struct BranchScouted {
    pub round: usize,
    pub locations: Vec<Location>,
}

/// The dice are about to turn over.
#[derive(Event)]
pub struct RevealStarted;

/// Two squirrels throw for the first choice. The outcome follows as an [`EventShown`].
#[derive(Event)]
pub struct RollStarted {
    pub spot: Spot,
    pub pair: [Seat; 2],
    pub seconds: f32,
}

/// One of the rules' events, at the moment when the table should show it.
#[derive(Event)]
pub struct EventShown {
    pub round: usize,
    pub event: rules::Event,
}

/// A character says why it did what it did, once a round is settled.
#[derive(Event)]
pub struct BotCommented(pub Line);

/// A person makes a gesture, and a bot may answer.
#[derive(Event)]
pub struct GestureShown(pub Exchange);

/// A seat scores in the closing ceremony.
#[derive(Event)]
pub struct PointsAwarded {
    pub seat: Seat,
    pub points: i32,
    /// For a flipped bug, whether it is a ladybug.
    pub ladybug: Option<bool>,
}

/// The winners are named.
#[derive(Event)]
pub struct WinnersShown;

/// How long the table's longer motions take at normal speed, which the round waits for.
pub mod seconds {
    /// The view climbs, the cards flip, and the right one slides under the trunk.
    pub const SCOUT: f32 = 1.3;
    pub const SUSPENSE: f32 = 0.65;
    /// The dice turn over, and the squirrels run to their spots.
    pub const SCURRY: f32 = 1.45;
    /// Up the point track, for one treat.
    pub const RACE: f32 = 1.7;
}
