//! The terminal of `host`: it says who comes and goes, and takes typed orders. All of it goes to
//! standard error, so that standard output holds only the link.

use crate::cli::print_error as say;
use crate::remote::{Order, SeatState, Seating, Server};
use crate::rules::Seat;

const ORDERS: &str = "Type an order, and press Enter:
  bot N      hand seat N to a bot          guest N    hand it back
  free N     let a new device take it      remove N   free it, and change the link
  start      give bots the free seats      timer N    let a bot stand in after N seconds (0: never)
Ctrl+C stops the table, and `host --resume` goes on with it.";

pub struct Console<'a> {
    server: &'a Server,
    reported: Seating,
}

impl<'a> Console<'a> {
    pub fn open(server: &'a Server) -> Self {
        let reported = server.with_table(|table| table.seating());
        if !reported.other_addresses.is_empty() {
            let others = Vec::from_iter(reported.other_addresses.iter().map(ToString::to_string));
            say(&format!("This computer is also at {}.", others.join(", ")));
        }
        say(&ORDERS);
        (0..reported.seats.len()).for_each(|seat| say(&seat_line(&reported, seat)));
        Self { server, reported }
    }

    pub fn obey(&self, line: &str) {
        match order(line, self.reported.seats.len()) {
            Ok(order) => self.server.with_table(|table| table.obey(order)),
            Err(why) => say(&why),
        }
    }

    /// Says what has changed since the last call.
    pub fn report(&mut self) {
        let now = self.server.with_table(|table| table.seating());
        let before = &self.reported;
        for seat in (0..now.seats.len()).filter(|&it| now.seats[it].1 != before.seats[it].1) {
            say(&seat_line(&now, seat));
        }
        if now.link != before.link {
            say(&format!("Newcomers now join at {}", now.link));
        }
        match now.timer {
            _ if now.timer == before.timer => {}
            Some(seconds) => say(&format!("A bot stands in after {seconds} s.")),
            None => say(&"No bot stands in."),
        }
        if now.has_started && !before.has_started {
            say(&"The climb begins.");
        }
        self.reported = now;
    }
}

fn seat_line(seating: &Seating, index: usize) -> String {
    let (player, state) = &seating.seats[index];
    let holder = match state {
        SeatState::Free => "free".into(),
        SeatState::Bot => format!("a bot plays for {}", player.name),
        SeatState::Away => format!("{} is away", player.name),
        SeatState::Guest | SeatState::Local => format!("{} is here", player.name),
    };
    format!("Seat {}: {holder}", index + 1)
}

fn order(line: &str, seats: usize) -> Result<Order, String> {
    let seat = |word: &str| {
        let seat = Seat::first(seats).find(|seat| seat.to_string() == word);
        seat.ok_or(format!("The seats are 1 to {seats}."))
    };
    match Vec::from_iter(line.to_lowercase().split_whitespace())[..] {
        ["bot", number] => seat(number).map(Order::HandToBot),
        ["guest", number] => seat(number).map(Order::HandToGuest),
        ["free", number] => seat(number).map(Order::Free),
        ["remove", number] => seat(number).map(Order::Remove),
        ["start"] => Ok(Order::Start),
        ["timer", seconds] => match seconds.parse() {
            Ok(seconds) => Ok(Order::Timer(Some(seconds).filter(|&seconds| seconds > 0))),
            Err(_) => Err("The timer takes a whole number of seconds.".into()),
        },
        _ => Err(ORDERS.into()),
    }
}

#[cfg(test)]
#[test]
fn an_order_names_a_seat_at_the_table_or_gets_a_reason() {
    assert_eq!(order(" Bot  2\r", 3), Ok(Order::HandToBot(Seat(1))));
    assert_eq!(order("timer 0", 3), Ok(Order::Timer(None)));
    assert_eq!(order("free 4", 3), Err("The seats are 1 to 3.".into()));
    assert_eq!(order("help", 3), Err(ORDERS.into()));
}
