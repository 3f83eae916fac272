//! The window's game, which has a server only if it has guests.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::time::Instant;

use super::{GuestList, Hosting, Order, Seating, Server, Table, listen};
use crate::host::{Host, PreparedGame};
use crate::storage::{Home, WriteError};

/// A game in play in the window.
pub enum Session {
    Alone(Box<Host>),
    WithGuests(Server),
}

impl Session {
    /// `wake` is called from another thread whenever a guest has changed something. The second
    /// value is what to tell the player, if the table is not where its guests would look for it.
    pub fn start(
        game: PreparedGame,
        home: &Home,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> (Self, Option<String>) {
        let saved = GuestList::of(home, &game);
        let is_resumed = saved.is_some();
        let fresh = || {
            (!game.guests.seats.is_empty()).then(|| GuestList::new(home, &game, Hosting::default()))
        };
        let Some(mut list) = saved.or_else(fresh) else {
            return (Self::Alone(Host::start(game, home).into()), None);
        };
        let wanted = game.guests.listen.unwrap_or(list.hosting.listen);
        let host = Host::start(game, home);
        let (listener, bound) = match listen_near(wanted) {
            Ok(listening) => listening,
            Err(cause) => {
                let news = format!(
                    "Phones cannot join, since this computer would not listen for them: {cause}. \
                     Their seats are played at this screen."
                );
                return (Self::Alone(host.into()), Some(news));
            }
        };
        let news = (is_resumed && bound != list.hosting.listen).then(|| {
            "This table's address has changed, so its phones must join again. \
             Free their seats under “Phones and seats” in the menu."
                .to_owned()
        });
        list.hosting.listen = bound;
        let table = Table::open(host, list, home, Instant::now());
        (Self::WithGuests(Server::start(table, listener, wake)), news)
    }

    pub fn with_host<T>(&mut self, ask: impl FnOnce(&mut Host) -> T) -> T {
        match self {
            Self::Alone(host) => ask(host),
            Self::WithGuests(server) => server.with_table(|table| ask(&mut table.host)),
        }
    }

    pub fn read<T>(&self, ask: impl FnOnce(&Host) -> T) -> T {
        match self {
            Self::Alone(host) => ask(host),
            Self::WithGuests(server) => server.with_table(|table| ask(&table.host)),
        }
    }

    /// How the latest write went, if any has ended since the last call.
    pub fn poll_save(&mut self) -> Option<Result<(), WriteError>> {
        match self {
            Self::Alone(host) => host.poll_save(),
            Self::WithGuests(server) => server.with_table(Table::poll_save),
        }
    }

    /// `None` for a game with no guests.
    pub fn seating(&self) -> Option<Seating> {
        let Self::WithGuests(server) = self else { return None };
        Some(server.with_table(|table| table.seating()))
    }

    pub fn obey(&self, order: Order) {
        if let Self::WithGuests(server) = self {
            server.with_table(|table| table.obey(order));
        }
    }
}

/// On any free port, if another program has the one that is wanted.
fn listen_near(wanted: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    listen(wanted).or_else(|_| listen(SocketAddr::new(wanted.ip(), 0)))
}
