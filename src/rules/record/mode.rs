//! What sets a game apart from an ordinary one.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Daily(Date),
    /// With its rung's id.
    Ladder(String),
    /// It counts for nothing, since the player may have seen its cards before.
    Practice,
}
