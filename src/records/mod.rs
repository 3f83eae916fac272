//! Records of games: their format, the history that they add up to, the review, and the set games.

pub mod achievements;
pub mod awards;
pub mod challenge;
pub mod deeds;
pub mod format;
pub mod history;
pub mod review;
pub mod story;
#[cfg(test)]
mod tests;
pub mod worth;
