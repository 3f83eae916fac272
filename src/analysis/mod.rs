//! Many games at once and what they add up to, and one game looked back on.

pub mod balance;
mod chances;
pub mod outings;
mod review;
mod series;
#[cfg(test)]
mod tests;
mod totals;

pub use self::chances::Chances;
pub use self::review::{BugLuck, PickReview, Review};
pub use self::series::Series;
#[cfg(test)]
pub use self::series::play_game;
pub use self::totals::Totals;
