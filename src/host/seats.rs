//! Who plays each seat, and the moves that people send.

use serde::Serialize;

use super::bot_moves::{STAND_IN, SkipTalk, Thinking};
use super::{GameKind, Host};
use crate::bots::Bot;
use crate::rules::{
    AnsweredGesture, Awaiting, Command, Gesture, PlayerKind, Refusal, Remark, Seat, Side, Slot,
    Spot,
};

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at the host's own screen.
    Local,
    /// A person at another device.
    Guest,
    Bot(Bot),
}

/// What a person asks of the host, for their own seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SeatMove {
    Say(Remark),
    /// Keep quiet for the rest of this round's talk, but still answer an invitation.
    SkipTalk,
    /// It can be set again until the reveal. Setting it early sits out the rest of the talk, but
    /// for a last word: the die is then handed back.
    SetDie(Spot),
    /// Take back a die that is set.
    LiftDie,
    Take(Slot),
    ChooseSide(Side),
    /// It can be made at any time, and changes nothing in the game.
    Gesture(Gesture),
}

/// Why a [`SeatMove`] was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("a replay takes no moves")]
    Replay,
    #[error("no person plays seat {0}")]
    NotAPerson(Seat),
    #[error("the guided game asks for another move")]
    OffScript,
    #[error(transparent)]
    Rules(#[from] Refusal),
}

impl Host {
    /// Makes a person's move, and then whatever follows from it.
    pub fn submit(&mut self, seat: Seat, submitted: SeatMove) -> Result<(), MoveError> {
        self.check(seat, submitted)?;
        match submitted {
            SeatMove::Say(remark) => self.play(Command::Say { seat, remark })?,
            SeatMove::Take(slot) => self.play(Command::Take { seat, slot })?,
            SeatMove::ChooseSide(side) => self.play(Command::Side { seat, side })?,
            SeatMove::SkipTalk => self.skip_talk(seat, SkipTalk::OwnTurns),
            SeatMove::SetDie(spot) => {
                self.note_if_early(seat);
                self.set_die(seat, spot);
            }
            SeatMove::LiftDie => self.dice[seat.index()] = None,
            SeatMove::Gesture(gesture) => self.make_gesture(seat, gesture),
        }
        self.version += 1;
        self.advance();
        Ok(())
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        match self.record.player(seat).bot() {
            Some(bot) => Controller::Bot(bot.unwrap_or(STAND_IN)),
            None if self.is_guest[seat.index()] => Controller::Guest,
            None => Controller::Local,
        }
    }

    /// Hands a seat over, at any point of the game. A die that it had set is taken back.
    pub fn set_controller(&mut self, seat: Seat, controller: Controller) {
        self.record.players[seat.index()].kind = match controller {
            Controller::Bot(bot) => bot.into(),
            Controller::Local | Controller::Guest => PlayerKind::Human,
        };
        self.is_guest[seat.index()] = controller == Controller::Guest;
        self.dice[seat.index()] = None;
        self.skipped_talk[seat.index()] = SkipTalk::Nothing;
        self.thinking = Thinking::Idle;
        self.is_reveal_wanted = false;
        self.version += 1;
    }

    /// The rules check the rest, as the move is played.
    fn check(&self, seat: Seat, submitted: SeatMove) -> Result<(), MoveError> {
        if self.kind == GameKind::Replay {
            return Err(MoveError::Replay);
        }
        if !self.record.players.get(seat.index()).is_some_and(|player| player.is_human()) {
            return Err(MoveError::NotAPerson(seat));
        }
        if self.is_off_script(submitted) {
            return Err(MoveError::OffScript);
        }
        let has_last_word =
            matches!(self.awaiting(), Awaiting::LastWord { seat: own, .. } if own == seat);
        let is_due = match submitted {
            SeatMove::Gesture(_) => true,
            SeatMove::SetDie(spot) if spot.index() >= self.record.players.len() => {
                return Err(Refusal::NoSuchSpot(spot).into());
            }
            SeatMove::SetDie(_) => self.awaiting().is_before_reveal() && !has_last_word,
            SeatMove::SkipTalk | SeatMove::LiftDie => self.awaiting().is_before_reveal(),
            SeatMove::Say(_) | SeatMove::Take(_) | SeatMove::ChooseSide(_) => {
                self.asked() == Some(seat)
            }
        };
        if is_due { Ok(()) } else { Err(Refusal::OutOfTurn(self.awaiting()).into()) }
    }

    fn make_gesture(&mut self, seat: Seat, gesture: Gesture) {
        let seen = self.record.entries_within(self.shown.events_shown);
        let made = AnsweredGesture { seen, seat, gesture };
        let exchange = self.speech.answer(&self.record, made);
        if exchange.answer.is_some() {
            self.record.gestures.push(made);
        }
        self.last_exchange = Some(exchange);
    }

    /// The person whose remark or share the game waits for.
    pub(super) fn asked(&self) -> Option<Seat> {
        let awaiting = self.awaiting();
        awaiting.chooser().filter(|&seat| {
            let is_skipping = self.skipped_talk[seat.index()].remark(awaiting).is_some();
            self.kind != GameKind::Replay && self.record.player(seat).is_human() && !is_skipping
        })
    }

    /// It only ever skips more, so the remarks that are already being worked out still stand.
    pub(super) fn skip_talk(&mut self, seat: Seat, how_much: SkipTalk) {
        let skipped = &mut self.skipped_talk[seat.index()];
        *skipped = how_much.max(*skipped);
    }
}
