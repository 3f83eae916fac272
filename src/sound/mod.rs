//! All the game's sound, synthesised from nothing: the effects, a tune and the wood's ambience.

mod ambience;
mod clip;
mod effects;
mod foley;
mod instruments;
mod loudness;
mod notation;
mod reverb;
mod score;
mod signal;
mod take;
#[cfg(test)]
mod tests;
mod tune;

pub use ambience::ambience;
pub use clip::Clip;
pub use effects::Effect;
pub use tune::tune;
