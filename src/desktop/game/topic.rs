//! What the player is pointing at or has focused, to have it explained.

use bevy::prelude::*;

use crate::rules::{Seat, Slot, Spot, Tier, Treat};

/// A thing on the table that can be explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Location(Spot),
    Track(Treat),
    /// The text and the event of the cards in play.
    Cards,
    Seat(Seat),
    Minimap,
    Steps,
    PointTrack,
    FaceDown(Tier),
    Reward(Spot, Slot),
    Pile(Seat, Treat),
    Die(Seat),
    Promise(Seat),
}

/// What the player is pointing at or has focused, if anything.
#[derive(Resource, Default, PartialEq)]
pub struct ExplainedTopic(pub Option<Subject>);

/// A [`Topic`], and where it is.
#[derive(Clone, Copy, PartialEq)]
pub struct Subject {
    pub topic: Topic,
    /// On the canvas.
    pub bounds: Rect,
}

/// Moves the focus to the next thing on the table, or the one before.
#[derive(Event)]
pub struct LookAround(pub isize);

/// What a note over the table should leave in sight, on the canvas.
#[derive(Resource, Default, PartialEq)]
pub struct KeepClear(pub Vec<(Rect, Importance)>);

/// How much it matters that a piece of the table stays in sight.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importance {
    /// A choice is made from it.
    Needed,
    /// It changes what a choice is worth.
    Important,
    Useful,
}
