//! The board game in the window. `round` talks to the host, and `table`, `hud` and `pages` show its updates.

pub mod cues;
pub mod gamepad_seats;
pub mod hud;
pub mod input;
pub mod intent;
pub mod pages;
pub mod playback;
pub mod prompt;
pub mod round;
pub mod score_reveal;
pub mod table;
pub mod topic;
pub mod view;
