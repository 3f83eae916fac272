//! Measures a tale by having parties play it by themselves.

pub mod orders;
pub mod party;
mod planner;
pub mod runs;
