//! What a table tells its host and its guests about itself.

use std::net::IpAddr;

use serde::Serialize;

use super::{BigScreen, Table};
use crate::host::{Controller, GameUpdate, Viewer};
use crate::remote::link;
use crate::remote::moves::TurnMove;
use crate::rules::{Colour, Player, Seat};

/// Who plays a seat, and whether they are there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatState {
    /// A person at the host's own screen.
    Local,
    Bot,
    /// It waits for a guest to join.
    Free,
    Guest,
    /// Its guest's device has not been heard from for a while.
    Away,
}

/// What the person who hosts a table sees of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub link: String,
    /// The one that the link names.
    pub address: IpAddr,
    pub other_addresses: Vec<IpAddr>,
    pub seats: Vec<(Player, SeatState)>,
    pub has_started: bool,
    pub timer: Option<u32>,
}

/// All that one device may know. Every answer that it gets is made from this.
pub struct GuestView {
    pub version: u64,
    /// `None` until it has joined.
    pub seat: Option<Seat>,
    pub update: GameUpdate,
    pub options: Vec<TurnMove>,
    /// By seat.
    pub states: Vec<SeatState>,
    pub free_colours: Vec<Colour>,
    pub has_started: bool,
    pub timer: Option<u32>,
    pub wanting_rematch: Vec<Seat>,
    pub big_screen: Option<BigScreen>,
}

impl Table {
    pub fn seating(&self) -> Seating {
        let chosen = self.list.hosting.address.filter(|chosen| self.addresses.contains(chosen));
        let address = chosen.unwrap_or(self.addresses[0]);
        // From the one after it, so that taking the first each time goes round them all.
        let round = self.addresses.iter().cycle().skip_while(|&&other| other != address);
        Seating {
            link: link::link(&self.list.hosting, address, &self.list.code.0),
            address,
            other_addresses: round.take(self.addresses.len()).skip(1).copied().collect(),
            seats: self.host.players().iter().cloned().zip(self.states()).collect(),
            has_started: self.list.has_started,
            timer: self.list.hosting.timer,
        }
    }

    pub(in crate::remote) fn view(&self, seat: Option<Seat>) -> GuestView {
        let update = self.host.update(seat.map_or(Viewer::Screen, Viewer::Seat));
        GuestView {
            version: self.version(),
            seat,
            options: seat.map(|seat| self.options(seat, &update)).unwrap_or_default(),
            states: self.states(),
            free_colours: self.free_colours(),
            has_started: self.list.has_started,
            timer: self.list.hosting.timer,
            wanting_rematch: self.seats().filter(|&it| self.wants_rematch(it, &update)).collect(),
            big_screen: self.shown,
            update,
        }
    }

    fn states(&self) -> Vec<SeatState> {
        let state = |seat| match self.host.controller(seat) {
            Controller::Local => SeatState::Local,
            Controller::Bot(_) => SeatState::Bot,
            Controller::Guest if self.is_free(seat) => SeatState::Free,
            Controller::Guest if self.clock.is_away(seat) => SeatState::Away,
            Controller::Guest => SeatState::Guest,
        };
        self.seats().map(state).collect()
    }
}
