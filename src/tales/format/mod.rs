//! The files of Tales: written tales, beasts, the lists that they are made from, and adventures.

pub mod beast;
mod challenge;
mod paths;
pub mod read;
mod reader;
#[cfg(test)]
mod tests;
mod woodland;

pub use self::woodland::WOODLAND;

/// Of beasts and adventures.
pub const FORMAT: u64 = 1;
/// The second added moods, props, pictures of Threats, and tips within a Challenge.
pub const TALE_FORMAT: u64 = 2;
/// In Unicode code points: a name, one line such as an idea, and a passage.
pub const NAME_LIMIT: usize = 60;
pub const LINE_LIMIT: usize = 160;
pub const PROSE_LIMIT: usize = 1200;
