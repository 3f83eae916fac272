//! Playing from other devices: the web server, its protocol, and the page for phones. No Bevy.
//!
//! A [`Table`] is a host with a list of guests. A [`Server`] answers for it on a thread of its
//! own, and tells each guest only what the host's update for that seat holds. `docs/remote.md`
//! describes the protocol.

mod guest_list;
mod json_view;
pub mod link;
mod moves;
mod page;
mod refusal;
mod secrets;
mod server;
mod session;
mod table;
#[cfg(test)]
mod tests;

pub use self::guest_list::{GuestList, Hosting};
pub use self::server::{Server, listen};
pub use self::session::Session;
pub use self::table::{Order, SeatState, Seating, Table};
