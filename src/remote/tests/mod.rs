//! A table with no server, and with a clock that the tests move.

mod seats;
mod secrets;

use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::json_view::json_view;
use super::moves::{Move, TurnMove};
use super::page::{Page, Pictures};
use super::refusal::Refusal;
use super::table::JoinRequest;
use super::*;
use crate::bots::{Bot, Level};
use crate::decks::default_deck;
use crate::host::{GuestSeats, PreparedGame};
use crate::rules::{Player, PlayerKind, Record, Seat, Setup};
use crate::storage::Home;

const ADA: Seat = Seat(0);
const BEN: Seat = Seat(1);

/// Two guests and a bot.
struct Hosted {
    table: Table,
    now: Instant,
    folder: TempDir,
}

impl Hosted {
    fn empty(setup: Setup, seed: u64) -> Self {
        let bot = Bot::Player(Level::Easy, None).into();
        let players = Player::table(vec![PlayerKind::Human, PlayerKind::Human, bot]);
        let guests = GuestSeats { seats: vec![ADA, BEN], listen: None };
        let game = PreparedGame::begin(Record::unplayed(setup, players, seed)).with_guests(guests);
        let folder = TempDir::new().unwrap();
        let home = Home(folder.path().into());
        let list = GuestList::new(&home, &game, Hosting::default());
        Self { table: Table::open_without_screen(game, list, &home), now: Instant::now(), folder }
    }

    fn full(setup: Setup, seed: u64) -> Self {
        let mut hosted = Self::empty(setup, seed);
        hosted.join("Ada").unwrap();
        hosted.join("Ben").unwrap();
        hosted
    }

    fn without_talk() -> Self {
        Self::full(Setup::deal(default_deck(), 3, 1), 1)
    }

    fn home(&self) -> Home {
        Home(self.folder.path().into())
    }

    fn resume(self) -> Self {
        let home = self.home();
        drop(self.table);
        let list = GuestList::latest(&home).unwrap().unwrap();
        let table = Table::open_without_screen(list.open_game(&home).unwrap(), list, &home);
        Self { table, now: Instant::now(), folder: self.folder }
    }

    fn join(&mut self, name: &str) -> Result<Seat, Refusal> {
        let request = JoinRequest { name: name.into(), colour: None, key: None };
        let joined = self.table.join(request, self.now);
        self.wait(0);
        joined.map(|(seat, _)| seat)
    }

    /// Lets so many seconds pass, and the bots finish.
    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.table.host.settle();
        self.table.advance(self.now);
        self.table.host.settle();
    }

    fn options(&self, seat: Seat) -> Vec<TurnMove> {
        self.table.view(Some(seat)).options
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> TurnMove {
        let option = self.options(seat).into_iter().find(|option| option.chosen == chosen);
        let option = option.unwrap_or_else(|| panic!("{chosen:?} is not open"));
        self.table.play(seat, option).unwrap();
        self.wait(0);
        option
    }

    /// Makes the first move that is open to the first guest who is waited for.
    fn play_on(&mut self) {
        let seat = self.table.view(None).update.awaited()[0];
        self.play(seat, self.options(seat)[0].chosen);
    }

    fn json(&self, seat: Seat) -> Value {
        json_view(&self.table.view(Some(seat)), seat)
    }

    fn page(&self, seat: Option<Seat>, reading: Option<usize>) -> Value {
        let page = Page::of(&self.table.view(seat), reading, &Pictures::default());
        serde_json::to_value(page).unwrap()
    }
}
