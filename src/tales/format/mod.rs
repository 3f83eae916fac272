//! The files of Tales: written tales, beasts, the lists that they are made from, and adventures.

pub mod beast;
mod challenge;
pub mod read;
mod reader;
#[cfg(test)]
mod tests;
mod woodland;

pub use self::woodland::WOODLAND;

pub const FORMAT: u64 = 1;
/// In Unicode code points: a name, one line such as an idea, and a passage.
pub const NAME_LIMIT: usize = 60;
pub const LINE_LIMIT: usize = 160;
pub const PROSE_LIMIT: usize = 1200;
