//! Long work on a thread of its own, which hands over better and better answers.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::tuning;

/// Work on a thread of its own. It is not one of Bevy's tasks, whose few threads are needed for painting.
pub struct Job<T> {
    latest: Arc<Mutex<Option<T>>>,
    thread: JoinHandle<()>,
}

/// The way that a [`Job`] hands over an answer. It says to break off once nobody holds the job.
pub type Report<'a, T> = &'a dyn Fn(T) -> ControlFlow<()>;

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(Report<T>) + Send + 'static) -> Self {
        let latest = Arc::new(Mutex::new(None));
        let slot = Arc::downgrade(&latest);
        let thread = thread::spawn(move || {
            tuning::work_in_background();
            work(&|answer| {
                let Some(slot) = slot.upgrade() else { return ControlFlow::Break(()) };
                let _unread = slot.lock().map(|mut latest| latest.replace(answer));
                ControlFlow::Continue(())
            });
        });
        Self { latest, thread }
    }

    /// The newest answer that has not been taken, and whether there will be no more.
    pub fn poll(&self) -> (Option<T>, bool) {
        let is_finished = self.thread.is_finished();
        (self.latest.lock().ok().and_then(|mut latest| latest.take()), is_finished)
    }
}
