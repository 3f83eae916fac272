//! Records of games: their format, the history that they add up to, the review, and the set games.

pub mod challenge;
pub mod format;
pub mod history;
pub mod review;
pub mod story;
