//! Measures a tale by having parties play it by themselves.

pub mod outings;
pub mod party;
