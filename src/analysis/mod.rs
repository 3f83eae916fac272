//! Many games at once and what they add up to, and one game looked back on.

pub mod balance;
mod chances;
pub mod outings;
mod review;
mod series;
#[cfg(test)]
mod tests;
mod totals;

pub use chances::Chances;
pub use review::{BugLuck, PickReview, Review};
pub use series::Series;
#[cfg(test)]
pub use series::play_game;
pub use totals::Totals;
