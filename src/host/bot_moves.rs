//! The bots' work, packed up so that another thread can do it.

use super::Session;
use crate::bots::{Advice, Bot, Decision, Reason};
use crate::rules::{Awaiting, Command, Game, Remark, Seat};

/// How much of the talk people have asked to sit out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SkipTalk {
    #[default]
    Nothing,
    /// They keep quiet in their turns, but still answer an invitation.
    Turns,
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotMove {
    pub seat: Seat,
    pub command: Command,
    /// For a character's pick.
    pub reason: Option<Reason>,
}

impl Session {
    /// Whether there is a [`Self::question`] to ask.
    pub fn waits_on_bots(&self, hush: SkipTalk) -> bool {
        let awaiting = self.awaiting();
        let is_due = match awaiting.chooser() {
            Some(seat) => {
                matches!(self.player(seat).bot(), Some(Ok(_))) || hushed(awaiting, hush).is_some()
            }
            None => awaiting == Awaiting::Picks,
        };
        is_due && !self.is_replay() && self.automatic_command().is_none()
    }

    /// Works out all the talk until a person must speak, or else each bot's die, or else one bot's
    /// share. `None` if the game waits on none of these.
    pub fn question(&self, hush: SkipTalk) -> Option<impl FnOnce() -> Vec<BotMove> + Send + use<>> {
        if !self.waits_on_bots(hush) {
            return None;
        }
        let bots: Vec<Option<Bot>> =
            self.players().iter().map(|player| player.bot()?.ok()).collect();
        let (game, seed) = (self.record.game().clone(), self.record.seed);
        Some(move || match game.awaiting().speaker() {
            Some(_) => talk(game, &bots, hush, seed),
            None => game
                .seats()
                .filter_map(|seat| choose(&game, seat, bots[seat.index()]?, seed))
                .collect(),
        })
    }

    /// Works out the expert's advice to a seat.
    pub fn hint(&self, seat: Seat) -> impl FnOnce() -> Option<Advice> + Send + use<> {
        let game = self.record.game().clone();
        // Not the game's seed, which is a secret.
        move || Bot::EXPERT.advise(game.view(seat), 1)
    }
}

fn hushed(awaiting: Awaiting, hush: SkipTalk) -> Option<Remark> {
    match (awaiting, hush) {
        (Awaiting::Remark { .. }, SkipTalk::Turns | SkipTalk::Everything) => Some(Remark::Quiet),
        (Awaiting::Answer(_), SkipTalk::Everything) => Some(Remark::Decline),
        _ => None,
    }
}

fn talk(mut game: Game, bots: &[Option<Bot>], hush: SkipTalk, seed: u64) -> Vec<BotMove> {
    let next = || {
        let seat = game.awaiting().speaker()?;
        let command = match bots[seat.index()] {
            Some(bot) => bot.play(&game, seat, seed)?,
            None => Command::Say { seat, remark: hushed(game.awaiting(), hush)? },
        };
        game.apply(command, &mut Vec::new()).ok()?;
        Some(BotMove { seat, command, reason: None })
    };
    std::iter::from_fn(next).collect()
}

fn choose(game: &Game, seat: Seat, bot: Bot, seed: u64) -> Option<BotMove> {
    let command = bot.play(game, seat, seed)?;
    let reason = match (command, bot.character()) {
        (Command::Pick { spot, .. }, Some(_)) => {
            bot.explain(game.view(seat), Decision::Pick, spot.index(), seed)
        }
        _ => None,
    };
    Some(BotMove { seat, command, reason })
}
