//! The pages that open over a game: pause, the log, the scores, the rules and the results.

mod controls;
pub mod how_to_play;
mod ladder_attempt;
pub mod log;
pub mod pause;
pub mod results;
mod score_sheet;
pub mod standings;
