//! The game's pictures and sounds, made with no Bevy.

pub mod art;
#[cfg(feature = "desktop")]
pub mod sound;
