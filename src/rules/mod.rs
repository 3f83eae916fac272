//! The board game itself. No Bevy, no files, no clock.

mod card;
mod chance;
mod command;
mod deck;
mod event;
mod game;
mod luck;
mod meeting;
mod position;
mod score;
mod setup;
mod stash;
mod talk;
#[cfg(test)]
pub mod tests;
mod view;

pub use card::{Card, Location, LocationKind, Reward, Treat};
pub use chance::{Chance, Purpose};
pub use command::{Awaiting, Command, Refusal};
pub use deck::{BerrySet, ByTier, Deck, Place, Rules, Shortage, Tier};
pub use event::{Event, OopsCause, Promises};
pub use game::Game;
pub use meeting::Meeting;
pub use position::{MAX_SEATS, SEAT_COUNTS, Seat, Side, Slot, Slots, Spot};
pub use score::{Category, Score, berry_points, standings, track_prize, winners};
pub use setup::{Branch, Setup};
pub use stash::Stash;
pub use talk::{Invitation, Remark, Talk, Word};
pub use view::{PastRound, Public, View};
