//! A game with guests: its host, and who holds each seat. It knows nothing of HTTP.

mod clock;
mod joining;
mod orders;
mod playing;
mod seating;

use std::net::IpAddr;
use std::time::{Duration, Instant};

use self::clock::Clock;
#[cfg(test)]
pub use self::joining::JoinRequest;
pub use self::orders::Order;
pub use self::seating::{GuestView, SeatState, Seating};
use super::refusal::Refusal;
use super::{GuestList, link};
use crate::host::{Controller, Host, PreparedGame, ShownPlace};
use crate::rules::Seat;
use crate::storage::{Home, WriteError};

/// More than one run of a table can use up, so that `version` never falls across a resume.
const VERSIONS_PER_RUN: u64 = 1_000_000_000;
/// How soon to look again while the bots think or a save is written.
const BUSY_PAUSE: Duration = Duration::from_millis(1);

/// One table, from its lobby through any number of rematches.
pub struct Table {
    pub host: Host,
    home: Home,
    list: GuestList,
    /// Those that guests could use, the likeliest first.
    addresses: Vec<IpAddr>,
    clock: Clock,
    /// How often something has changed that the host's version does not count.
    changes: u64,
    /// How much the big screen had shown when `changes` last counted it.
    shown: Option<BigScreen>,
    is_unsaved: bool,
    unreported_save: Option<Result<(), WriteError>>,
}

/// How much the big screen has shown. The page spoils none of its surprises.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BigScreen {
    pub place: ShownPlace,
    pub shows_results: bool,
}

impl Table {
    /// Opens a new table or an old one. `host` has started `list`'s game.
    pub fn open(mut host: Host, mut list: GuestList, home: &Home, now: Instant) -> Self {
        for seat in Seat::first(host.players().len()) {
            // With no screen, nobody can play at it.
            list.is_remote[seat.index()] |= !host.has_screen();
            if list.is_remote[seat.index()] {
                host.seat_guest(seat);
            }
        }
        host.wait_for_guests(!list.has_started);
        list.resumes = list.resumes.saturating_add(1);
        let mut table = Self {
            host,
            home: home.clone(),
            addresses: link::addresses(list.hosting.listen.ip()),
            list,
            clock: Clock::new(now),
            changes: 0,
            shown: None,
            is_unsaved: false,
            unreported_save: None,
        };
        table.redo_last_moves();
        table.start_if_full();
        table.save_all().ok();
        table
    }

    pub fn open_without_screen(game: PreparedGame, list: GuestList, home: &Home) -> Self {
        let mut host = Host::start(game.with_stand_ins(), home);
        host.play_without_screen();
        Self::open(host, list, home, Instant::now())
    }

    /// Goes up whenever a guest's view may have changed.
    pub fn version(&self) -> u64 {
        u64::from(self.list.resumes - 1) * VERSIONS_PER_RUN + self.changes + self.host.version()
    }

    /// Does all that needs no person. Returns when to call it again, if nothing else happens.
    pub(super) fn advance(&mut self, now: Instant) -> Option<Instant> {
        self.host.advance();
        let next_absence = self.notice_absences(now);
        let next_stand_in = self.run_timer(now);
        if !self.host.has_screen() && self.host.is_over() {
            self.host.archive();
            self.rematch_if_agreed();
        }
        self.collect_save();
        let when_free = self.host.is_busy().then_some(now + BUSY_PAUSE);
        [next_absence, next_stand_in, when_free].into_iter().flatten().min()
    }

    pub(super) fn follow_big_screen(&mut self) {
        let shown = BigScreen { place: self.host.shown(), shows_results: self.host.is_archived() };
        let shown = Some(shown).filter(|_| self.host.has_screen());
        if self.shown != shown {
            self.shown = shown;
            self.changes += 1;
        }
    }

    /// How the latest write went, if any has ended since the last call.
    pub fn poll_save(&mut self) -> Option<Result<(), WriteError>> {
        self.collect_save();
        self.unreported_save.take()
    }

    pub(super) fn seat_with_token(&self, token: &str) -> Option<Seat> {
        let seat = self.list.seat_of(|guest| guest.token.matches(token));
        seat.filter(|seat| seat.index() < self.host.players().len())
    }

    pub(super) fn is_code(&self, code: &str) -> bool {
        self.list.code.matches(code)
    }

    pub(super) fn was_code(&self, code: &str) -> bool {
        self.list.old_codes.iter().any(|old| old.matches(code))
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.host.players().len())
    }

    fn is_free(&self, seat: Seat) -> bool {
        self.host.controller(seat) == Controller::Guest && self.list.guest(seat).is_none()
    }

    fn start_if_full(&mut self) {
        if !self.seats().any(|seat| self.is_free(seat)) {
            self.list.has_started = true;
            self.host.wait_for_guests(false);
        }
    }

    /// Returns once the game and then the list are on disk.
    fn save_all(&mut self) -> Result<(), Refusal> {
        self.changes += 1;
        self.save_game()?;
        self.save_list()
    }

    fn save_game(&mut self) -> Result<(), Refusal> {
        if self.is_unsaved {
            self.host.save_again();
        }
        self.host.advance();
        self.host.wait_for_save().map_or(Ok(()), |outcome| self.note_save(outcome))
    }

    fn save_list(&mut self) -> Result<(), Refusal> {
        self.note_save(self.list.write())
    }

    fn collect_save(&mut self) {
        if let Some(outcome) = self.host.poll_save() {
            self.note_save(outcome).ok();
        }
    }

    fn note_save(&mut self, outcome: Result<(), WriteError>) -> Result<(), Refusal> {
        self.is_unsaved = outcome.is_err();
        // A failure is reported even if a later write succeeds first.
        if !matches!(self.unreported_save, Some(Err(_))) {
            self.unreported_save = Some(outcome);
        }
        if self.is_unsaved { Err(Refusal::NotSaved) } else { Ok(()) }
    }
}
