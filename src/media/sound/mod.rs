//! All the game's sound, synthesised from nothing: the effects, a tune and the wood's ambience.

mod ambience;
mod builder;
mod clip;
mod effects;
mod foley;
mod instruments;
mod loudness;
mod notation;
mod reverb;
mod sheet_music;
mod signal;
#[cfg(test)]
mod tests;
mod tune;

pub use self::ambience::ambience;
pub use self::clip::Clip;
pub use self::effects::Effect;
pub use self::tune::tune;
