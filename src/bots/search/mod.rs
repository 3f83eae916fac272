//! How a bot works out a round: what it knows, what is at stake, and what rivals will do.

pub mod equilibrium;
pub mod lookahead;
pub mod mind;
pub mod miracle;
mod outlook;
mod reading;
pub mod stakes;
mod supply;
