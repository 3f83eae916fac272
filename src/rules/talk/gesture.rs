//! Gestures: what a player can show the table at any time. They change nothing in the game.

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

/// A way of reacting to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    Cheer,
    Plead,
    Glare,
    PointAtLeader,
}

impl Gesture {
    pub const ALL: [Self; 4] = [Self::Cheer, Self::Plead, Self::Glare, Self::PointAtLeader];

    pub fn label(self) -> &'static str {
        match self {
            Self::Cheer => "Cheer",
            Self::Plead => "Plead",
            Self::Glare => "Glare",
            Self::PointAtLeader => "Point at the leader",
        }
    }
}

/// A gesture that a bot answered. A record keeps these, so that no answer comes twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnsweredGesture {
    /// How many of the log's entries the table had shown.
    pub seen: usize,
    pub seat: Seat,
    pub gesture: Gesture,
}
