//! Keeps a game, a tale or a draft in its file, by writing on a thread of its own.

use std::thread::{self, JoinHandle};

use async_channel::{Receiver, Sender};

use super::{Home, SaveFile, WriteError};

/// Where a write goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// The file in `saves/`.
    InProgress,
    /// A file in `games/`, after which the one in `saves/` is removed.
    Finished,
    /// Nothing is written, and the file in `saves/` is removed.
    Discarded,
}

type Request = (Destination, Box<dyn FnOnce() -> String + Send>);
type Outcome = Result<(), WriteError>;

/// Writes one save file, in order. Dropping it waits for the last write, so however the program
/// ends, by Quit or by a panic, the last move reaches the disk.
pub struct Autosave {
    requests: Sender<Request>,
    /// One for each request. It is `None` for one that a later request made needless.
    outcomes: Receiver<Option<Outcome>>,
    unanswered: usize,
    thread: Option<JoinHandle<()>>,
}

impl Autosave {
    pub fn start(home: Home, file: SaveFile) -> Self {
        let (requests, inbox) = async_channel::unbounded::<Request>();
        let (outbox, outcomes) = async_channel::unbounded();
        let thread = thread::spawn(move || {
            while let Ok((destination, text)) = inbox.recv_blocking() {
                // A slow disk goes straight on to the latest.
                let outcome = inbox.is_empty().then(|| match destination {
                    Destination::InProgress => file.write(&home, &text()),
                    Destination::Finished => file.archive(&home, &text()),
                    Destination::Discarded => file.delete(&home),
                });
                outbox.try_send(outcome).ok();
            }
        });
        Self { requests, outcomes, unanswered: 0, thread: Some(thread) }
    }

    /// `text` is called on the writing thread too.
    pub fn write(&mut self, to: Destination, text: impl FnOnce() -> String + Send + 'static) {
        if self.requests.try_send((to, Box::new(text))).is_ok() {
            self.unanswered += 1;
        }
    }

    pub fn is_writing(&self) -> bool {
        self.unanswered > 0
    }

    /// How the latest write went, if any has ended since the last call.
    pub fn poll(&mut self) -> Option<Outcome> {
        self.collect(|outcomes| outcomes.try_recv().ok())
    }

    /// Like [`Self::poll`], once every write has ended.
    pub fn wait(&mut self) -> Option<Outcome> {
        self.collect(|outcomes| outcomes.recv_blocking().ok())
    }

    fn collect(
        &mut self,
        receive: fn(&Receiver<Option<Outcome>>) -> Option<Option<Outcome>>,
    ) -> Option<Outcome> {
        let mut latest = None;
        while self.is_writing()
            && let Some(outcome) = receive(&self.outcomes)
        {
            self.unanswered -= 1;
            latest = outcome.or(latest);
        }
        latest
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.requests.close();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
