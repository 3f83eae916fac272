//! The bots' turns. They think on another thread, from the moment that the game waits on them.

use std::thread::{self, JoinHandle};
use std::{mem, panic};

use super::{Controller, Host};
use crate::bots::{Advice, Bot, Level};
use crate::rules::{Awaiting, Command, Game, MAX_SEATS, Remark, Seat};

/// Plays a seat whose own player cannot.
pub const STAND_IN: Bot = Bot::Player(Level::Normal, None);

/// How much of this round's talk a person has asked to sit out. A last word is never skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkipTalk {
    Nothing,
    /// They keep quiet in their turns, but still answer an invitation.
    OwnTurns,
    Everything,
}

impl SkipTalk {
    /// What is said for them, if they sit this question out.
    pub fn remark(self, awaiting: Awaiting) -> Option<Remark> {
        match (awaiting, self) {
            (Awaiting::Remark { .. }, Self::OwnTurns | Self::Everything) => Some(Remark::Quiet),
            (Awaiting::Answer(_), Self::Everything) => Some(Remark::Decline),
            _ => None,
        }
    }
}

/// How far the bots are with what the game waits for.
pub enum Thinking {
    Idle,
    Running(JoinHandle<Vec<Command>>),
    /// The moves wait here until they can be made. For picks, that is at the reveal.
    Done(Vec<Command>),
}

impl Host {
    /// A job that works out the expert's advice to a seat, from what that seat can see.
    pub fn hint(&self, seat: Seat) -> impl FnOnce() -> Option<Advice> + Send + use<> {
        let game = self.record.game().clone();
        // Not the game's seed, which is a secret.
        move || Bot::EXPERT.advise(game.view(seat), 1)
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self.thinking, Thinking::Running(_))
    }

    /// Blocks until the bots have worked out their moves. The next step makes them.
    pub(super) fn wait_for_bots(&mut self) {
        self.thinking = match mem::replace(&mut self.thinking, Thinking::Idle) {
            Thinking::Running(thread) => {
                Thinking::Done(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            }
            other => other,
        };
    }

    /// Sets the bots thinking, or makes their moves. Returns whether any was made.
    pub(super) fn step_bots(&mut self) -> bool {
        if matches!(&self.thinking, Thinking::Running(thread) if thread.is_finished()) {
            self.wait_for_bots();
        }
        let are_picks_due = self.awaiting() == Awaiting::Picks;
        let is_bots_turn = self.awaiting().chooser().is_some() && self.asked().is_none();
        match &self.thinking {
            Thinking::Idle if are_picks_due || is_bots_turn => {
                self.start_thinking();
                false
            }
            Thinking::Done(moves) if !are_picks_due || self.can_reveal() => {
                let moves = moves.clone();
                self.thinking = Thinking::Idle;
                if are_picks_due {
                    self.reveal(&moves);
                } else {
                    for command in moves {
                        self.play(command).expect("bots keep to the rules");
                    }
                }
                true
            }
            _ => false,
        }
    }

    /// They work out all the talk until a person must speak, or each bot's die, or one share.
    fn start_thinking(&mut self) {
        let game = self.record.game().clone();
        let bots = Vec::from_iter(game.seats().map(|seat| match self.controller(seat) {
            Controller::Bot(bot) => Some(bot),
            Controller::Local | Controller::Guest => None,
        }));
        let skipped = self.skipped_talk;
        let seed = self.record.seed;
        self.thinking = Thinking::Running(thread::spawn(move || {
            if game.awaiting().speaker().is_some() {
                return talk(game, &bots, skipped, seed);
            }
            game.seats().filter_map(|seat| bots[seat.index()]?.play(&game, seat, seed)).collect()
        }));
    }
}

fn talk(
    mut game: Game,
    bots: &[Option<Bot>],
    skipped: [SkipTalk; MAX_SEATS],
    seed: u64,
) -> Vec<Command> {
    let next = || {
        let seat = game.awaiting().speaker()?;
        let command = match bots[seat.index()] {
            Some(bot) => bot.play(&game, seat, seed)?,
            None => Command::Say { seat, remark: skipped[seat.index()].remark(game.awaiting())? },
        };
        game.apply(command, &mut Vec::new()).ok()?;
        Some(command)
    };
    std::iter::from_fn(next).collect()
}
