//! Many games at once, and what they add up to.

mod series;
mod totals;

pub use series::Series;
#[cfg(test)]
pub use series::play_game;
pub use totals::Totals;
