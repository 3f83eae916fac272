//! A finished game looked back on: each pick beside the expert's, each promise, and the bugs' luck.

mod chances;
#[cfg(test)]
mod tests;

pub use self::chances::Chances;
use crate::bots::{Advice, Bot};
use crate::rules::{
    Command, Event, Haul, Meeting, Promise, Record, Rules, Score, Seat, Spot, Stash,
};

/// The analysis of a finished game.
#[derive(Clone, Debug)]
pub struct Review {
    pub scores: Vec<Score>,
    pub chances: Chances,
    /// By round, and then by seat.
    pub picks: Vec<Vec<PickReview>>,
    /// By seat.
    pub bugs: Vec<BugLuck>,
}

/// One seat's pick on one branch, beside the expert's advice.
#[derive(Clone, Debug)]
pub struct PickReview {
    pub spot: Spot,
    pub promise: Option<Promise>,
    /// What it came to, apart from what others did to the seat.
    pub gain: Haul,
    pub got_oops: bool,
    /// From the seat's own view when it set its die.
    pub advice: Advice,
    /// What the expert's favourite would have met with, given where the others really went.
    pub hindsight: Meeting,
    /// Whom it would have met there.
    pub hindsight_company: Vec<Seat>,
}

/// How one seat's bug flips compare with the average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BugLuck {
    pub ladybugs: u32,
    pub dark: u32,
    /// The points above what as many bugs score on average.
    pub swing: f64,
    /// The seat's score with average bugs.
    pub even_total: f64,
}

impl Review {
    /// `None` unless the game is over. Its chances are rough until they are sharpened.
    pub fn of(record: &Record) -> Option<Self> {
        let game = record.game();
        let scores = game.scores()?;
        let rules = &game.setup().deck.rules;
        let rounds = 0..game.setup().tree.len();
        let picks = rounds.map(|round| picks(record, round)).collect::<Option<_>>()?;
        let seats = scores.iter().zip(game.stashes());
        let bugs = seats.map(|(score, stash)| BugLuck::of(rules, score, stash)).collect();
        Some(Self { picks, bugs, chances: Chances::new(record), scores })
    }

    /// Who would have won if every bug had scored its average.
    pub fn winners_without_luck(&self) -> Vec<Seat> {
        let best = self.bugs.iter().map(|luck| luck.even_total).fold(f64::MIN, f64::max);
        Seat::first(self.bugs.len())
            .filter(|seat| self.bugs[seat.index()].even_total == best)
            .collect()
    }
}

fn picks(record: &Record, round: usize) -> Option<Vec<PickReview>> {
    let game = record.game();
    let start = record.entries_before(round);
    let past = game.view(Seat(0)).past()[round];
    let remarks =
        record.log()[start..].iter().take_while(|entry| matches!(entry, Command::Say { .. }));
    let talk = start..=start + remarks.count();
    let events = record.events().split(|event| *event == Event::RoundEnded).nth(round)?;
    let review = |seat: Seat| {
        let is_early = |&&seen: &&usize| talk.contains(&seen) && record.player(seat).is_human();
        let heard = record.early_dice.iter().find(is_early).unwrap_or(talk.end());
        let advice = Bot::EXPERT.advise(record.until(*heard).game().view(seat), 1)?;
        let favourite = Spot(advice.favourite() as u8);
        let comes = |other: &Seat| *other == seat || past.pick(*other) == favourite;
        Some(PickReview {
            spot: past.pick(seat),
            promise: past.talk.promise(seat),
            gain: Haul::of(
                seat,
                events.iter().filter(|it| it.outcome_at() == Some(past.pick(seat))),
            ),
            got_oops: events
                .iter()
                .any(|it| matches!(*it, Event::Oops { seat: own, .. } if own == seat)),
            hindsight: Meeting::at(
                game.setup().location(round, favourite),
                game.seats().filter(comes).collect(),
            ),
            hindsight_company: game.seats().filter(comes).filter(|&other| other != seat).collect(),
            advice,
        })
    };
    game.seats().map(review).collect()
}

impl PickReview {
    /// Whether the expert goes there about as readily as to its favourite.
    pub fn agrees(&self) -> bool {
        let odds = &self.advice.odds;
        odds[self.spot.index()] >= odds[self.advice.favourite()] / 2.0
    }

    pub fn kept_promise(&self) -> Option<bool> {
        self.promise.map(|promise| promise.spot == self.spot)
    }
}

impl BugLuck {
    fn of(rules: &Rules, score: &Score, stash: &Stash) -> Self {
        let (treat, faces) = rules.flipped();
        let bugs = stash.count(treat);
        let swing = f64::from(score.points(treat)) - f64::from(faces.points(bugs, bugs)) / 2.0;
        let even_total = f64::from(score.total()) - swing;
        Self { ladybugs: score.ladybugs, dark: bugs - score.ladybugs, swing, even_total }
    }
}
