//! The arguments that `play` and `host` share, and the game that they ask for.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::{Failure, open_deck};
use crate::bots::{Bot, UnknownBot, give_own_colours};
use crate::host::{GuestSeats, PreparedGame};
use crate::rules::{Player, PlayerKind, Seat, talk_by_default};
use crate::storage::Home;

/// One word of `--seats`.
#[derive(Clone, PartialEq)]
pub enum SeatWord {
    Human,
    Guest,
    Bot(Bot),
}

pub fn seat(word: &str) -> Result<SeatWord, String> {
    match word.trim() {
        human if human.eq_ignore_ascii_case("human") => Ok(SeatWord::Human),
        guest if guest.eq_ignore_ascii_case("guest") => Ok(SeatWord::Guest),
        bot => bot.parse().map(SeatWord::Bot).map_err(|error: UnknownBot| {
            format!("{error}; a person is `human`, or `guest` at another device")
        }),
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// A path, or a deck's name [default: Old Oak]
    #[arg(long)]
    deck: Option<PathBuf>,
    /// Fixes the deal, the rolls and the bots' picks
    #[arg(long)]
    seed: Option<u64>,
    /// Play without table talk
    #[arg(long)]
    no_talk: bool,
    /// Where to listen for guests; port 0 takes a free one [default: 0.0.0.0:7463]
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub listen: Option<SocketAddr>,
}

impl Options {
    pub fn deal(&self, home: &Home, seats: &[SeatWord]) -> Result<PreparedGame, Failure> {
        let deck = open_deck(home, self.deck.as_deref())?;
        let kind = |word: &SeatWord| match *word {
            SeatWord::Human | SeatWord::Guest => PlayerKind::Human,
            SeatWord::Bot(bot) => bot.into(),
        };
        let mut players = Player::table(seats.iter().map(kind).collect());
        give_own_colours(&mut players);
        let remote = Seat::first(seats.len()).filter(|seat| seats[seat.index()] == SeatWord::Guest);
        let guests = GuestSeats { seats: remote.collect(), listen: self.listen };
        // Guests may be too far apart to talk without the game's help.
        let talk = !self.no_talk && (talk_by_default(&players) || !guests.seats.is_empty());
        let seed = self.seed.unwrap_or_else(|| guests.fresh_seed());
        Ok(PreparedGame::deal(deck, players, talk, seed).with_guests(guests))
    }
}
