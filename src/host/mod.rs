//! Runs one game, and holds its secrets. No Bevy.
//!
//! A [`PreparedGame`] becomes a [`Host`]. Seats send it [`SeatMove`]s, and it makes every move that
//! needs no person: the bots', the rolls and the flips. All that comes out is a [`GameUpdate`].

pub mod bot_moves;
mod dice;
mod guests;
pub mod lesson;
mod prepared;
mod replay;
mod saving;
mod seats;
mod speech;
#[cfg(test)]
pub mod tests;
mod update;

use std::sync::Arc;

use self::bot_moves::{SkipTalk, Thinking};
pub use self::lesson::{Lesson, LessonStep};
pub use self::prepared::{GameKind, GuestSeats, PreparedGame};
pub use self::replay::Stop;
use self::saving::Saving;
pub use self::saving::ShownPlace;
pub use self::seats::{Controller, MoveError, SeatMove};
use self::speech::Speech;
pub use self::speech::{Exchange, Line};
pub use self::update::{GameUpdate, Viewer};
use crate::decks::library::restore_pictures;
use crate::rules::{Awaiting, Command, MAX_SEATS, Record, Refusal, ResumePoint, Spot};
use crate::storage::Home;

/// One game in play. Every field is private, so that nothing outside this folder can read the
/// seed, a face-down card or a die.
pub struct Host {
    record: Record,
    kind: GameKind,
    /// In a replay, the whole record that `record` is fed from.
    replayed: Option<Arc<Record>>,
    /// By seat: whether its person plays from another device.
    is_guest: [bool; MAX_SEATS],
    /// Whether a table shows the game, and so says when the dice are revealed.
    has_screen: bool,
    is_waiting_for_guests: bool,
    /// People's dice that are set. They enter the log together, at the reveal.
    dice: [Option<Spot>; MAX_SEATS],
    skipped_talk: [SkipTalk; MAX_SEATS],
    is_reveal_wanted: bool,
    thinking: Thinking,
    speech: Speech,
    last_exchange: Option<Exchange>,
    shown: ShownPlace,
    saving: Option<Saving>,
    version: u64,
}

impl Host {
    /// Opens a game where it was left. One that is kept is saved in `home` from now on.
    pub fn start(mut game: PreparedGame, home: &Home) -> Self {
        restore_pictures(&mut game.record, home);
        if let Some(whole) = &mut game.replayed {
            Arc::make_mut(whole).adopt_pictures(&game.record.game().setup().deck);
        }
        let saving = game.file.take().map(|file| Saving::start(home, file));
        Self { saving, ..Self::unsaved(game) }
    }

    fn unsaved(PreparedGame { mut record, kind, replayed, .. }: PreparedGame) -> Self {
        let ResumePoint { round, events_shown, moment, dice } = record.resume_point();
        record.bookmark = None;
        let mut host = Self {
            speech: Speech::of(&record),
            last_exchange: None,
            record,
            kind,
            replayed,
            is_guest: [false; MAX_SEATS],
            has_screen: true,
            is_waiting_for_guests: false,
            dice: [None; MAX_SEATS],
            skipped_talk: [SkipTalk::Nothing; MAX_SEATS],
            is_reveal_wanted: false,
            thinking: Thinking::Idle,
            shown: ShownPlace { round, events_shown, moment },
            saving: None,
            version: 0,
        };
        for (seat, spot) in dice {
            host.set_die(seat, spot);
        }
        host
    }

    /// Makes every move that is ready and needs no person, and saves. It never blocks: the bots
    /// think on another thread, so call it again while [`Self::is_busy`].
    pub fn advance(&mut self) {
        while !self.is_waiting_for_guests && self.step() {}
        if !self.has_screen {
            self.count_all_as_shown();
        }
        self.save_if_changed();
    }

    /// Whether the bots are thinking, or a save is being written.
    pub fn is_busy(&self) -> bool {
        self.is_thinking() || self.is_saving()
    }

    /// Goes up whenever a [`GameUpdate`] may have changed.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn is_over(&self) -> bool {
        self.awaiting() == Awaiting::Nothing
    }

    /// The whole record, once the game is over and its seed and deal can give nothing away.
    pub fn finished_record(&self) -> Option<Arc<Record>> {
        let whole = self.replayed.as_deref().unwrap_or(&self.record);
        let is_over = whole.game().awaiting() == Awaiting::Nothing;
        is_over.then(|| self.replayed.clone().unwrap_or_else(|| Arc::new(whole.clone())))
    }

    fn awaiting(&self) -> Awaiting {
        self.record.game().awaiting()
    }

    /// Makes one move, or one run of the bots' talk. Returns whether there was one to make.
    fn step(&mut self) -> bool {
        // A replay's moves come from its record, whatever its seed would say today.
        if self.kind == GameKind::Replay {
            return false;
        }
        self.hand_back_early_die();
        let Some(command) = self.automatic_command() else { return self.step_bots() };
        self.play(command).expect("chance keeps to the rules");
        true
    }

    /// The next move, if it needs no thought: a roll, a flip, the last reward of a double, or a
    /// remark from the guided game's script.
    fn automatic_command(&self) -> Option<Command> {
        match self.awaiting() {
            Awaiting::Take { seat, left, .. } if left.iter().count() == 1 => {
                left.iter().next().map(|slot| Command::Take { seat, slot })
            }
            _ if let Some(remark) = self.scripted_remark() => Some(remark),
            _ => self.record.game().chance_command(self.record.seed),
        }
    }

    /// Every change to the game goes through here.
    fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.record.play(command)?;
        self.speech.catch_up(&self.record);
        self.version += 1;
        Ok(())
    }
}
