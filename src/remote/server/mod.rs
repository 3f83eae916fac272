//! The web server. It runs on one thread of its own, and sleeps while nothing happens.

mod access;
mod connections;
mod routes;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use tokio::sync::{Notify, watch};

use self::access::WrongGuesses;
use super::Table;
use super::page::Pictures;

/// Serves a table until it is dropped.
pub struct Server {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

/// What the server's tasks share with each other, and with the thread that started it.
struct Shared {
    table: Mutex<Table>,
    /// The table's version, for those who wait for it to pass theirs.
    version: watch::Sender<u64>,
    on_change: Box<dyn Fn() + Send + Sync>,
    stop: Notify,
    wrong_guesses: WrongGuesses,
    pictures: Pictures,
}

/// Returns the address too, since port 0 stands for any that is free.
pub fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}

impl Server {
    /// `on_change` is called whenever the table's version goes up, on whichever thread changed it.
    pub fn start(
        table: Table,
        listener: TcpListener,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let shared = Arc::new(Shared {
            version: watch::Sender::new(table.version()),
            table: Mutex::new(table),
            on_change: Box::new(on_change),
            stop: Notify::new(),
            wrong_guesses: WrongGuesses::default(),
            pictures: Pictures::default(),
        });
        let served = shared.clone();
        Self { shared, thread: Some(thread::spawn(move || serve(served, listener))) }
    }

    pub fn with_table<T>(&self, ask: impl FnOnce(&mut Table) -> T) -> T {
        self.shared.with_table(ask)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.stop.notify_one();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Shared {
    /// The one way to the table, so that no change goes unannounced.
    fn with_table<T>(&self, ask: impl FnOnce(&mut Table) -> T) -> T {
        let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = ask(&mut table);
        table.follow_big_screen();
        if *self.version.borrow() != table.version() {
            self.version.send_replace(table.version());
            (self.on_change)();
        }
        answer
    }
}

fn serve(shared: Arc<Shared>, listener: TcpListener) {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    // Pictures and hints are worked out on these.
    let runtime = runtime.max_blocking_threads(2).enable_all().build();
    runtime.expect("the system has room for a runtime").block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener).expect("it does not block");
        tokio::select! {
            () = connections::accept_all(listener, routes::router(shared.clone())) => {}
            () = keep_playing(&shared) => {}
            () = shared.stop.notified() => {}
        }
    });
}

/// Makes the bots' moves and keeps the time, whether or not anybody asks for anything.
async fn keep_playing(shared: &Shared) {
    let mut changes = shared.version.subscribe();
    loop {
        match shared.with_table(|table| table.advance(Instant::now())) {
            Some(again) => drop(tokio::time::timeout_at(again.into(), changes.changed()).await),
            None => drop(changes.changed().await),
        }
    }
}
