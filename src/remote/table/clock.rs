//! What depends on the time: who has gone away, when a bot stands in, and who may gesture again.

use std::time::{Duration, Instant};

use super::{BigScreen, Table};
use crate::host::{GameUpdate, Viewer};
use crate::remote::refusal::Refusal;
use crate::rules::{MAX_SEATS, Seat};

/// A device that is awake asks for its view at least every 25 seconds.
const AWAY_AFTER: Duration = Duration::from_secs(35);
/// Between one seat's gestures, so that nobody drowns the table in them.
const GESTURE_PAUSE: Duration = Duration::from_secs(4);

pub struct Clock {
    /// By seat.
    last_heard: [Instant; MAX_SEATS],
    is_away: [bool; MAX_SEATS],
    last_gesture: [Option<Instant>; MAX_SEATS],
    /// How many events the game had when the present question was put, and when that was.
    asked: Option<(usize, Instant)>,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self {
            last_heard: [now; MAX_SEATS],
            is_away: [false; MAX_SEATS],
            last_gesture: [None; MAX_SEATS],
            asked: None,
        }
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.is_away[seat.index()]
    }

    /// Notes a gesture, unless it comes too soon after the seat's last.
    pub fn admit_gesture(&mut self, seat: Seat, now: Instant) -> Result<(), Refusal> {
        let last = &mut self.last_gesture[seat.index()];
        if last.is_some_and(|last| now < last + GESTURE_PAUSE) {
            return Err(Refusal::GestureTooSoon);
        }
        *last = Some(now);
        Ok(())
    }

    pub fn restart_timer(&mut self) {
        self.asked = None;
    }
}

impl BigScreen {
    /// Whether the page may show the game as it stands. The talk holds no surprise, so that does
    /// not wait for the bubbles.
    pub fn has_reached(self, update: &GameUpdate) -> bool {
        let has_shown_all = self.place.events_shown == update.events.len();
        self.place.round == update.public.round
            && (has_shown_all || update.public.awaiting.is_before_reveal())
    }
}

impl Table {
    pub(in crate::remote) fn hear_from(&mut self, seat: Seat, now: Instant) {
        self.clock.last_heard[seat.index()] = now;
        if std::mem::take(&mut self.clock.is_away[seat.index()]) {
            self.changes += 1;
        }
    }

    /// Returns when the next guest would count as away.
    pub(super) fn notice_absences(&mut self, now: Instant) -> Option<Instant> {
        let mut limits = Vec::new();
        for seat in self.seats() {
            let limit = self.clock.last_heard[seat.index()] + AWAY_AFTER;
            match self.list.guest(seat) {
                Some(_) if now < limit => limits.push(limit),
                Some(_) if !self.clock.is_away(seat) => {
                    self.clock.is_away[seat.index()] = true;
                    self.changes += 1;
                }
                _ => {}
            }
        }
        limits.into_iter().min()
    }

    /// Returns when the present question's time is up.
    pub(super) fn run_timer(&mut self, now: Instant) -> Option<Instant> {
        let seconds = self.list.hosting.timer.filter(|_| self.list.has_started)?;
        let update = self.host.update(Viewer::Screen);
        let awaited = update.awaited_guests();
        if awaited.is_empty() || self.shown.is_some_and(|screen| !screen.has_reached(&update)) {
            self.clock.restart_timer();
            return None;
        }
        self.clock.asked.take_if(|(events, _)| *events != update.events.len());
        let (_, since) = *self.clock.asked.get_or_insert((update.events.len(), now));
        let limit = since + Duration::from_secs(seconds.into());
        if now >= limit {
            awaited.into_iter().for_each(|seat| self.host.stand_in_for(seat));
        }
        Some(limit)
    }
}
