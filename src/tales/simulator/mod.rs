//! Measures a tale by having parties play it by themselves.

pub mod party;
pub mod runs;
