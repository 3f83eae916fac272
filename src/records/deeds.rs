//! What one seat did in a finished game, as the awards and the achievements judge it.

use crate::bots::{Bot, Level};
use crate::rules::{
    Action, Event, OopsCause, Promises, Record, Score, Seat, Stash, Treat, standings, winners,
};

/// The counts and facts of one seat's game.
#[derive(Clone, Debug)]
pub struct Deeds {
    pub has_won: bool,
    pub branches: u32,
    pub has_talk: bool,
    pub promises: Promises,
    pub deals: u32,
    /// Its picks that got an Oops for too much company, and for too little.
    pub collisions: u32,
    pub lonely_waits: u32,
    pub thefts: u32,
    /// How many more of its bugs came up bright than dark.
    pub bug_luck: i32,
    pub stash: Stash,
    /// All that it ended with, but for steps on the Oops track.
    pub treats: u32,
    /// Whether every treat that is meant to help, of four or more, scored for it.
    pub has_scored_all: bool,
    pub was_last_at_halfway: bool,
    pub are_rivals_experts: bool,
}

impl Deeds {
    /// In seat order. A game that is not over has none.
    pub fn of_game(record: &Record) -> Vec<Self> {
        let Some(scores) = record.game().scores() else { return Vec::new() };
        let halfway = totals_at_halfway(record);
        record.game().seats().map(|seat| Self::of(record, seat, &scores, &halfway)).collect()
    }

    pub fn oops(&self) -> u32 {
        self.collisions + self.lonely_waits
    }

    pub fn lies(&self) -> u32 {
        self.promises.made - self.promises.kept
    }

    fn of(record: &Record, seat: Seat, scores: &[Score], halfway: &[i32]) -> Self {
        let game = record.game();
        let deck = &game.setup().deck;
        let score = scores[seat.index()];
        let stash = game.stashes()[seat.index()];
        let rivals = || game.seats().filter(|&rival| rival != seat);
        let is_expert =
            |rival| matches!(record.player(rival).bot(), Some(Ok(Bot::Player(Level::Expert, _))));
        let treats = deck.rules.all_treats().filter(|&treat| treat != Treat::OOPS);
        let mut helpful = deck.treats_in_play();
        helpful.retain(|&treat| treat != Treat::OOPS && !deck.rules[treat].scoring.is_hazard());
        let mut deeds = Self {
            has_won: winners(scores).contains(&seat),
            branches: game.setup().tree.len() as u32,
            has_talk: game.setup().talk,
            promises: Promises::of(seat, record.events()),
            deals: game.view(seat).past().iter().filter(|it| it.talk.has_deal(seat)).count() as u32,
            collisions: 0,
            lonely_waits: 0,
            thefts: 0,
            bug_luck: 2 * score.ladybugs as i32 - stash.count(deck.rules.flipped().0) as i32,
            stash,
            treats: treats.map(|treat| stash.count(treat)).sum(),
            has_scored_all: helpful.len() >= 4 && helpful.iter().all(|&it| score.points(it) > 0),
            was_last_at_halfway: rivals().all(|it| halfway[it.index()] > halfway[seat.index()]),
            are_rivals_experts: rivals().all(is_expert),
        };
        record.events().iter().for_each(|&event| deeds.count(seat, event));
        deeds
    }

    fn count(&mut self, owner: Seat, event: Event) {
        match event {
            Event::Oops { seat, cause: OopsCause::TooFew(_), .. } if seat == owner => {
                self.lonely_waits += 1
            }
            Event::Oops { seat, .. } if seat == owner => self.collisions += 1,
            Event::Paid(paid) if paid.seat == owner && paid.reward.action == Action::Steal => {
                self.thefts += u32::from(paid.moved > 0)
            }
            _ => {}
        }
    }
}

/// After the middle branch.
fn totals_at_halfway(record: &Record) -> Vec<i32> {
    let setup = record.game().setup();
    let rounds = record.events().split_inclusive(|event| *event == Event::RoundEnded);
    let seen: usize = rounds.take(setup.tree.len().div_ceil(2)).map(<[Event]>::len).sum();
    let stashes = Stash::after(&record.events()[..seen], setup.seats);
    standings(&setup.deck.rules, &stashes).iter().map(Score::total).collect()
}
