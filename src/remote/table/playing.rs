//! Guests' moves. Each is made once, however often it arrives and whenever the program is killed.

use std::time::Instant;

use super::Table;
use crate::host::{Controller, GameUpdate, SeatMove, Viewer};
use crate::remote::moves::{Move, Turn, TurnMove, open_moves};
use crate::remote::refusal::Refusal;
use crate::rules::{Gesture, Seat};

/// How often a die may be set in one round. Each time is a write to the host's disk.
const MOST_DIE_MOVES: usize = 20;

impl Table {
    /// Returns once the move is on disk.
    pub(in crate::remote) fn play(&mut self, seat: Seat, sent: TurnMove) -> Result<(), Refusal> {
        // The save must hold all that came before, since only a guest's last move can be redone.
        self.save_game()?;
        if self.accepted(seat).contains(&sent) {
            return Ok(());
        }
        let update = self.host.update(Viewer::Seat(seat));
        let options = self.options(seat, &update);
        // The talk may have ended while an early pick was on its way.
        let in_time = match sent.chosen {
            Move::EarlyPick { location } => TurnMove { chosen: Move::Pick { location }, ..sent },
            _ => sent,
        };
        if !options.contains(&sent) && !options.contains(&in_time) {
            return Err(Refusal::NotOpen);
        }
        self.accept(seat, sent)?;
        match sent.chosen.seat_move(update.public.awaiting) {
            Some(chosen) => self.host.submit(seat, chosen).or(Err(Refusal::NotOpen))?,
            None => self.changes += 1,
        }
        self.save_game()
    }

    /// It changes nothing in the game, so it is no option of a view, and is not waited for on disk.
    pub(in crate::remote) fn make_gesture(
        &mut self,
        seat: Seat,
        gesture: Gesture,
        now: Instant,
    ) -> Result<(), Refusal> {
        if !self.list.has_started || self.host.controller(seat) != Controller::Guest {
            return Err(Refusal::NotOpen);
        }
        self.clock.admit_gesture(seat, now)?;
        self.host.submit(seat, SeatMove::Gesture(gesture)).or(Err(Refusal::NotOpen))
    }

    /// All that a guest may do now. `update` is that seat's.
    pub(super) fn options(&self, seat: Seat, update: &GameUpdate) -> Vec<TurnMove> {
        let mut moves = Vec::new();
        if self.list.has_started && update.guests.contains(&seat) {
            moves = open_moves(update, seat);
        }
        if self.current_moves(seat, update).count() >= MOST_DIE_MOVES {
            moves.retain(|it| !matches!(it, Move::Change { .. }));
        }
        // Where there is a big screen, the rematch is started there.
        if self.host.is_over() && !self.host.has_screen() && !self.wants_rematch(seat, update) {
            moves.push(Move::Rematch);
        }
        moves.into_iter().map(|chosen| self.turn(seat).stamp(chosen, update)).collect()
    }

    /// The list is written before the game is, so the program may have been killed between the two.
    pub(super) fn redo_last_moves(&mut self) {
        for seat in self.seats() {
            let update = self.host.update(Viewer::Seat(seat));
            if let Some(&last) = self.accepted(seat).last()
                && self.turn(seat).is_current(last, &update)
                && let Some(chosen) = last.chosen.seat_move(update.public.awaiting)
            {
                // It is refused if its dice have been shown, or if a bot has the seat now.
                self.host.submit(seat, chosen).ok();
            }
        }
    }

    /// A guest who is away holds up no rematch, and keeps their seat in it.
    pub(super) fn rematch_if_agreed(&mut self) {
        let update = self.host.update(Viewer::Screen);
        let has_voted = |seat| self.wants_rematch(seat, &update);
        let is_present =
            |&seat: &Seat| self.list.guest(seat).is_some() && !self.clock.is_away(seat);
        if self.seats().any(has_voted) && self.seats().filter(is_present).all(has_voted) {
            self.rematch();
        }
    }

    pub(super) fn rematch(&mut self) {
        self.changes += self.host.version();
        self.host = self.host.rematch(&self.home);
        self.list.game = self.host.game_id().into();
        self.list.rematches = self.list.rematches.wrapping_add(1);
        self.clock.restart_timer();
        self.save_all().ok();
    }

    pub(super) fn wants_rematch(&self, seat: Seat, update: &GameUpdate) -> bool {
        self.current_moves(seat, update).any(|made| made.chosen == Move::Rematch)
    }

    fn accept(&mut self, seat: Seat, sent: TurnMove) -> Result<(), Refusal> {
        let before = self.list.clone();
        self.list.guests[seat.index()].as_mut().ok_or(Refusal::BadToken)?.accepted.push(sent);
        self.save_list().inspect_err(|_| self.list = before)
    }

    fn accepted(&self, seat: Seat) -> &[TurnMove] {
        self.list.guest(seat).map_or(&[], |guest| &guest.accepted)
    }

    fn current_moves(&self, seat: Seat, update: &GameUpdate) -> impl Iterator<Item = &TurnMove> {
        let turn = self.turn(seat);
        self.accepted(seat).iter().filter(move |&&made| turn.is_current(made, update))
    }

    fn turn(&self, seat: Seat) -> Turn {
        Turn { rematches: self.list.rematches, moves_made: self.accepted(seat).len(), seat }
    }
}
