//! What the person who hosts a table can do to it.

use std::mem;
use std::net::IpAddr;

use super::Table;
use crate::host::Controller;
use crate::remote::secrets::Secret;
use crate::rules::Seat;

/// A change that the host of a table asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Its guest keeps their token, and can watch.
    HandToBot(Seat),
    /// Back to its guest, or else to whoever joins next.
    HandToGuest(Seat),
    HandToLocal(Seat),
    /// Its token stops working, and a new device can join.
    Free(Seat),
    /// Frees the seat, and changes the code so that its guest cannot join again.
    Remove(Seat),
    /// Bots take the seats that are still free.
    Start,
    Timer(Option<u32>),
    /// The link names this one of the computer's addresses.
    Address(IpAddr),
    Rematch,
}

impl Table {
    /// Any seat that `order` names must be at the table.
    pub fn obey(&mut self, order: Order) {
        self.carry_out(order);
        self.clock.restart_timer();
        self.start_if_full();
        self.save_all().ok();
    }

    fn carry_out(&mut self, order: Order) {
        match order {
            Order::HandToBot(seat) => {
                let players = self.host.players();
                let bot = players[seat.index()].stand_in(players);
                self.host.set_controller(seat, Controller::Bot(bot));
            }
            Order::HandToGuest(seat) => {
                self.list.is_remote[seat.index()] = true;
                self.host.set_controller(seat, Controller::Guest);
            }
            Order::HandToLocal(seat) => {
                self.list.is_remote[seat.index()] = false;
                self.list.guests[seat.index()] = None;
                self.host.set_controller(seat, Controller::Local);
            }
            Order::Free(seat) => {
                self.list.guests[seat.index()] = None;
                self.carry_out(Order::HandToGuest(seat));
            }
            Order::Remove(seat) => {
                let old = mem::replace(&mut self.list.code, Secret::new_code());
                self.list.old_codes.push(old);
                self.carry_out(Order::Free(seat));
            }
            Order::Start => {
                for seat in Vec::from_iter(self.seats().filter(|&seat| self.is_free(seat))) {
                    self.carry_out(Order::HandToBot(seat));
                }
            }
            Order::Timer(seconds) => self.list.hosting.timer = seconds,
            Order::Address(address) => self.list.hosting.address = Some(address),
            Order::Rematch => self.rematch(),
        }
    }
}
