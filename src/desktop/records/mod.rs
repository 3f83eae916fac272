//! The pages about past games: the list, the review, the players, the daily tree and the ladder.

pub mod career;
pub mod challenge;
pub mod games;
pub mod history;
pub mod opening;
pub mod plots;
pub mod review;
pub mod state;
