//! What the table shows of each location once the dice are revealed.

pub mod mishaps;
pub mod notes;
pub mod roll_off;
