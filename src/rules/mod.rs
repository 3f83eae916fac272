//! The board game itself. No Bevy, no files, no clock.
//!
//! A [`Game`] says what it is [`Awaiting`], takes a [`Command`], and reports each [`Event`]:
//!
//! ```
//! let setup = Setup::deal(decks::default_deck(), 3, 2026); // Three seats, and a seed.
//! let mut game = Game::new(Arc::new(setup));
//! assert_eq!(game.awaiting(), Awaiting::Picks); // A new deal has talk off.
//!
//! let mut events = Vec::new();
//! for seat in game.seats() {
//!     game.apply(Command::Pick { seat, spot: Spot(0) }, &mut events)?;
//! }
//!
//! // The last pick shows all three dice. No location has room for three, so each gets an Oops.
//! assert_eq!(events[0], Event::Revealed { seat: Seat(0), spot: Spot(0) });
//! assert!(matches!(events[3], Event::Oops { seat: Seat(0), .. }));
//! assert_eq!(events.last(), Some(&Event::RoundEnded));
//! ```
//!
//! Rolls, draws and flips are commands too. [`Game::chance_command`] makes them from a seed.

mod chance;
mod command;
mod deck;
pub mod descriptions;
mod event;
mod game;
mod meeting;
pub mod player;
mod position;
mod record;
mod score;
mod setup;
mod stash;
mod talk;
#[cfg(test)]
pub mod tests;
mod view;

pub use self::chance::{Chance, RandomStream, fresh_seed, secret_seed};
pub use self::command::{Awaiting, Command, Refusal};
pub use self::deck::card::{Card, CardEvent, CardHeading};
pub use self::deck::location::{Division, Location, LocationKind};
pub use self::deck::look::{Icon, Image, Look, PictureFile, Rgb, Season, Symbol};
pub use self::deck::reward::{Action, Payment, Reward, Source, richest_rival};
pub use self::deck::treat::{Faces, MAX_TREATS, MOST_OWN_TREATS, Scoring, Set, Treat, TreatRules};
pub use self::deck::{ByTier, CardCopy, Deck, LocationId, PictureUse, Rules, Shortage, Tier};
pub use self::event::{Event, OopsCause, Promises};
pub use self::game::Game;
pub use self::meeting::Meeting;
pub use self::player::character::Character;
pub use self::player::hat::Hat;
pub use self::player::{
    Colour, LONGEST_NAME, Player, PlayerKind, talk_by_default, winner_sentence,
};
pub use self::position::{
    MAX_SEATS, SEAT_COUNTS, Seat, SeatOrder, Side, Slot, Slots, Spot, set_bits,
};
pub use self::record::bookmark::{Bookmark, Moment, ResumePoint};
pub use self::record::{Mode, Record};
pub use self::score::{Score, next_set, set_points, standings, track, track_prize, winners};
pub use self::setup::{Branch, Setup};
pub use self::stash::{Haul, Stash};
pub use self::talk::gesture::{AnsweredGesture, Gesture};
pub use self::talk::{Dispute, Invitation, Promise, Remark, Talk};
pub use self::view::{PastRound, PublicState, View};
