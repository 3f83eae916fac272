//! How a bot works out a round: what it knows, what is at stake, and what rivals will do.

pub mod analysis;
pub mod branch;
pub mod equilibrium;
mod evaluator;
pub mod long_shot;
pub mod lookahead;
pub mod payoffs;
pub mod pick_types;
mod player_model;
pub mod sharing;
mod supply;
