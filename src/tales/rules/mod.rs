//! The rules of Tales: commands in, events out. No Bevy, files or clock.

pub mod active_challenge;
pub mod adventure;
pub mod beast;
mod challenge;
pub mod command;
pub mod conflict;
pub mod die;
mod effects;
pub mod event;
mod master;
mod options;
pub mod pictures;
pub mod script;
mod tag_choice;
#[cfg(test)]
pub mod tests;
pub mod woodland;
