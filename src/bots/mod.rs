//! Computer players: a [`View`] and a stream of chance in, a [`Command`] out. They keep nothing
//! between decisions, so a reloaded game goes on just as it would have. `docs/bots.md` has the
//! method. They were tuned on games from seed 1, so measure them on another.

mod baseline;
mod level;
mod name;
mod odds;
mod pick;
mod reason;
mod remark;
mod search;
pub mod seating;
pub mod series;
mod share;
#[cfg(feature = "sparring")]
mod sparring;
mod team;
pub mod temper;
#[cfg(test)]
mod tests;
mod voice;

pub use self::baseline::Baseline;
pub use self::level::Level;
pub use self::name::UnknownBot;
use self::odds::Row;
pub use self::reason::{Motive, Reason};
use self::search::analysis::Analysis;
pub use self::seating::{FIRST_NAME, free_characters, give_own_colours, own_colour};
pub use self::voice::{Occasion, lines};
use crate::rules::{
    Awaiting, Chance, Character, Command, Game, RandomStream, Remark, Seat, Side, Slot, Spot, View,
};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// A bot that searches. With no character, it has no likes or dislikes.
    Player(Level, Option<Character>),
    Baseline(Baseline),
    #[cfg(feature = "sparring")]
    Sparring(sparring::Sparring),
}

/// A choice among the things on a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Pick,
    Take(Spot),
    Side(Spot),
}

impl Decision {
    /// The next decision that a seat has to make. During the talk, that is its pick.
    pub fn facing(view: View) -> Option<Self> {
        match view.awaiting() {
            Awaiting::Take { spot, seat, .. } if seat == view.seat() => Some(Self::Take(spot)),
            Awaiting::Side { spot, seat, .. } if seat == view.seat() => Some(Self::Side(spot)),
            awaiting => {
                (awaiting.is_before_reveal() && view.own_pick().is_none()).then_some(Self::Pick)
            }
        }
    }

    /// How many options it has, counting rewards that are already taken.
    fn options(self, view: View) -> usize {
        match self {
            Self::Pick => view.seat_count(),
            Self::Take(spot) => view.location(spot).rewards.len(),
            Self::Side(_) => 2,
        }
    }

    fn command(self, seat: Seat, option: usize) -> Command {
        match self {
            Self::Pick => Command::Pick { seat, spot: Spot(option as u8) },
            Self::Take(_) => Command::Take { seat, slot: Slot(option as u8) },
            Self::Side(_) => Command::Side { seat, side: Side(option as u8) },
        }
    }
}

/// A bot's odds for a seat's next decision.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub decision: Decision,
    /// One for each location, reward on the card, or side.
    pub odds: Vec<f32>,
    /// Empty unless it is the seat's turn to speak.
    pub remarks: Vec<(Remark, f32)>,
    /// Why the likeliest option is so. A baseline has no reasons.
    pub reason: Option<Reason>,
    /// Why the likeliest remark is so.
    pub motive: Option<Motive>,
}

impl Advice {
    pub fn favourite(&self) -> usize {
        odds::best(&self.odds)
    }

    pub fn favourite_remark(&self) -> Option<Remark> {
        self.remarks.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(remark, _)| remark)
    }
}

impl Bot {
    pub const EXPERT: Self = Self::Player(Level::Expert, None);

    /// What this bot does in `seat`, if the game waits on that seat. It is handed only the seat's
    /// view and a stream of chance of its own.
    pub fn play(self, game: &Game, seat: Seat, seed: u64) -> Option<Command> {
        let view = game.view(seat);
        if let Some(speaker) = view.awaiting().speaker() {
            return (speaker == seat).then(|| {
                let mut chance = stream(view, None, seed);
                let (remarks, odds): (Vec<_>, Vec<_>) =
                    self.remarks(view, &mut chance).into_iter().unzip();
                Command::Say { seat, remark: remarks[chance.weighted(&odds)] }
            });
        }
        let decision = Decision::facing(view)?;
        let mut chance = stream(view, Some(decision), seed);
        let odds = self.odds(view, decision, &mut chance);
        Some(decision.command(seat, chance.weighted(&odds)))
    }

    /// `None` if the seat has nothing to decide.
    pub fn advise(self, view: View, seed: u64) -> Option<Advice> {
        let decision = Decision::facing(view)?;
        let odds = self.odds(view, decision, &mut stream(view, Some(decision), seed));
        let reason = self.explain(view, decision, odds::best(&odds), seed);
        let odds = odds[..decision.options(view)].to_vec();
        let mut advice = Advice { decision, odds, remarks: Vec::new(), reason, motive: None };
        if view.awaiting().speaker() == Some(view.seat()) {
            advice.remarks = self.remarks(view, &mut stream(view, None, seed));
        }
        if let (Self::Player(level, character), Some(remark)) = (self, advice.favourite_remark()) {
            let analysis = Analysis::new(view, level, character, &mut stream(view, None, seed));
            advice.motive = Some(reason::for_saying(&analysis, remark));
        }
        Some(advice)
    }

    /// The main reason for one option of a decision, as this bot sees it.
    pub fn explain(
        self,
        view: View,
        decision: Decision,
        option: usize,
        seed: u64,
    ) -> Option<Reason> {
        let Self::Player(level, character) = self else { return None };
        let analysis =
            Analysis::new(view, level, character, &mut stream(view, Some(decision), seed));
        Some(reason::for_choosing(&analysis, decision, option))
    }

    fn odds(self, view: View, decision: Decision, chance: &mut Chance) -> Row {
        match self {
            Self::Baseline(baseline) => baseline.odds(view, decision),
            #[cfg(feature = "sparring")]
            Self::Sparring(sparring) => sparring.odds(view, decision, chance),
            Self::Player(level, character) => {
                let analysis = Analysis::new(view, level, character, chance);
                match decision {
                    Decision::Pick => pick::odds(analysis, chance),
                    Decision::Take(_) | Decision::Side(_) => share::odds(&analysis),
                }
            }
        }
    }

    fn remarks(self, view: View, chance: &mut Chance) -> Vec<(Remark, f32)> {
        match self {
            Self::Baseline(baseline) => vec![(baseline.remark(view), 1.0)],
            #[cfg(feature = "sparring")]
            Self::Sparring(sparring) => sparring.remarks(view, chance),
            Self::Player(level, character) => {
                remark::odds(&Analysis::new(view, level, character, chance), chance)
            }
        }
    }
}

/// The seat's own random numbers for a decision, or else for its next remark.
fn stream(view: View, decision: Option<Decision>, seed: u64) -> Chance {
    let decision = match (decision, view.awaiting()) {
        (Some(Decision::Pick), _) => 0,
        (Some(_), Awaiting::Take { left, .. }) => left.iter().count(),
        (Some(_), _) => 1,
        (None, _) => 100 + view.talk().remarks(),
    } as u32;
    Chance::new(seed, RandomStream::Bot { round: view.round(), seat: view.seat(), decision })
}
