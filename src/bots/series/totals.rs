//! What one bot did over some games.

use std::ops::Add;

use crate::rules::{Event, Game, MAX_SEATS, Remark, winners};

/// A win splits evenly into this many parts among any number of winners.
const WIN_PARTS: u64 = 60;

/// One bot's results, summed over some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    win_parts: u64,
    pub points: i64,
    pub oops: u64,
    pub promises: u64,
    pub promises_kept: u64,
    pub deals: u64,
    pub branches: u64,
    /// Those on which any squirrels collided, or any promise was broken.
    pub eventful_branches: u64,
}

impl Totals {
    /// Each seat's results in a game that is over.
    pub fn of_game(game: &Game, events: &[Event]) -> impl Iterator<Item = Self> + use<> {
        let scores = game.scores().unwrap_or_default();
        let branches = game.setup().tree.len() as u64;
        let rounds = events.split(|event| matches!(event, Event::RoundEnded));
        let eventful_branches = rounds.filter(|round| round.iter().any(is_eventful)).count() as u64;
        let mut totals = [Self { branches, eventful_branches, ..Self::default() }; MAX_SEATS];
        for ((total, score), stash) in totals.iter_mut().zip(&scores).zip(game.stashes()) {
            *total = Self {
                games: 1,
                points: score.total().into(),
                oops: stash.oops().into(),
                ..*total
            };
        }
        let winners = winners(&scores);
        for winner in &winners {
            totals[winner.index()].win_parts = WIN_PARTS / winners.len() as u64;
        }
        let mut inviter = 0;
        for event in events {
            match *event {
                Event::Said { seat, remark: Remark::Invite { .. } } => inviter = seat.index(),
                Event::Said { seat, remark: Remark::Accept } => {
                    totals[inviter].deals += 1;
                    totals[seat.index()].deals += 1;
                }
                Event::PromiseTested { seat, kept, .. } => {
                    totals[seat.index()].promises += 1;
                    totals[seat.index()].promises_kept += u64::from(kept);
                }
                _ => {}
            }
        }
        totals.into_iter().take(scores.len())
    }

    pub fn per_game(&self, count: u64) -> f64 {
        count as f64 / self.games as f64
    }

    pub fn mean_points(&self) -> f64 {
        self.points as f64 / self.games as f64
    }

    /// The share of its games that it won. A shared win is split.
    pub fn win_share(&self) -> f64 {
        self.per_game(self.win_parts) / WIN_PARTS as f64
    }

    /// Wilson's 95% interval for the share of wins. It is a little wide, since it takes no credit
    /// for split wins or for the rotation of seats.
    pub fn win_interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let share = self.win_share();
        let games = self.games as f64;
        let middle = share + Z * Z / (2.0 * games);
        let reach = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let bound = |edge: f64| edge / (1.0 + Z * Z / games);
        [bound(middle - reach).clamp(0.0, share), bound(middle + reach).clamp(share, 1.0)]
    }
}

fn is_eventful(event: &Event) -> bool {
    match *event {
        Event::Oops { cause, .. } => !cause.is_too_few(),
        Event::PromiseTested { kept, .. } => !kept,
        _ => false,
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            win_parts: self.win_parts + other.win_parts,
            points: self.points + other.points,
            oops: self.oops + other.oops,
            promises: self.promises + other.promises,
            promises_kept: self.promises_kept + other.promises_kept,
            deals: self.deals + other.deals,
            branches: self.branches + other.branches,
            eventful_branches: self.eventful_branches + other.eventful_branches,
        }
    }
}
