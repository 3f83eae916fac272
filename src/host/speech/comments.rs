//! What the characters have to say once a round is settled.

use std::cmp::Reverse;

use super::{Utterance, standing};
use crate::bots::{Decision, Occasion, Reason};
use crate::rules::{Action, Event, Game, PastRound, Payment, Record, Remark, Rules, Seat, Treat};

/// How much a comment deserves to be heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    Everyday,
    Ploy,
    Wrong,
}

/// One character's round, once it is settled.
struct Outcome<'a> {
    seat: Seat,
    round: usize,
    past: &'a PastRound,
    rules: &'a Rules,
    events: &'a [Event],
}

/// All that could be said, best first. A wrong is always told, a ploy in two rounds of three, and
/// the everyday in one.
pub fn on_round(record: &Record, before_picks: &Game, settled: &Game) -> Vec<Utterance> {
    let round = before_picks.round();
    let least = [Interest::Wrong, Interest::Ploy, Interest::Everyday][round % 3];
    let mut rounds = record.events().split(|event| *event == Event::RoundEnded);
    let events = rounds.nth(round).unwrap_or_default();
    let mut options = Vec::new();
    for seat in characters(record) {
        let outcome = Outcome {
            seat,
            round,
            past: &standing::past(settled)[round],
            rules: &settled.setup().deck.rules,
            events,
        };
        let reason = reason(record, before_picks, &outcome);
        options.extend(outcome.grievance(settled));
        options.extend(reason.and_then(|reason| outcome.boast(reason)));
        options.extend(outcome.theft_or_loss());
        options.extend(outcome.aside(settled));
    }
    options.retain(|option| option.0 >= least);
    let turn = |seat: Seat| (seat.index() + round) % record.players.len();
    options.sort_by_key(|&(interest, said)| Reverse((interest, turn(said.seat))));
    options.into_iter().map(|option| option.1).collect()
}

pub fn characters(record: &Record) -> impl Iterator<Item = Seat> {
    record.game().seats().filter(|&seat| record.player(seat).character().is_some())
}

fn reason(record: &Record, before_picks: &Game, outcome: &Outcome) -> Option<Reason> {
    let bot = record.player(outcome.seat).bot()?.ok()?;
    let spot = outcome.past.pick(outcome.seat);
    bot.explain(before_picks.view(outcome.seat), Decision::Pick, spot.index(), record.seed)
}

impl Outcome<'_> {
    fn says(
        &self,
        interest: Interest,
        occasion: Occasion,
        other: Option<Seat>,
    ) -> Option<(Interest, Utterance)> {
        Some((interest, Utterance::new(self.seat, occasion, other)))
    }

    fn got_oops(&self) -> bool {
        self.events.iter().any(|it| matches!(*it, Event::Oops { seat, .. } if seat == self.seat))
    }

    /// Those that the picks led to, and that moved any treats.
    fn payments(&self) -> impl Iterator<Item = Payment> {
        self.events.iter().filter_map(|event| match *event {
            Event::Paid(payment) if payment.moved > 0 && !event.opens_branch() => Some(payment),
            _ => None,
        })
    }

    /// Whether it got a treat that the screen calls this, as a character's lines do.
    fn got(&self, treat: Treat, noun: &str) -> bool {
        let mut payments = self.payments().filter(|paid| paid.reward.treat == treat);
        self.rules[treat].many == noun && payments.any(|paid| paid.change_for(self.seat) > 0)
    }

    fn got_treats(&self) -> bool {
        let mut own = self.payments().filter(|paid| paid.seat == self.seat);
        !self.got_oops() && own.any(|paid| !paid.reward.is_harmful(self.rules))
    }

    fn met(&self, rival: Seat) -> bool {
        self.past.pick(rival) == self.past.pick(self.seat)
    }

    /// What others did to it.
    fn grievance(&self, game: &Game) -> Option<(Interest, Utterance)> {
        let absent = standing::absent_partner(self.past, self.seat);
        let trickster = standing::trickster(game, self.round, self.seat);
        let partner = self.past.talk.promise(self.seat).and_then(|promise| promise.partner);
        let stood_firm = |seat| {
            self.past.talk.last_word(seat) == Some(Remark::Insist) && !self.past.has_lied(seat)
        };
        let bumped =
            self.past.company(self.seat).find(|&rival| stood_firm(rival) && Some(rival) != partner);
        match (absent, trickster, bumped) {
            (Some(_), ..) if self.got_oops() => {
                self.says(Interest::Wrong, Occasion::StoodUp, absent)
            }
            (Some(_), ..) if self.got_treats() => {
                self.says(Interest::Ploy, Occasion::LeftToMe, absent)
            }
            (_, Some(_), _) => self.says(Interest::Wrong, Occasion::Tricked, trickster),
            (.., Some(_)) if stood_firm(self.seat) && self.got_oops() => {
                self.says(Interest::Wrong, Occasion::Bumped, bumped)
            }
            _ => None,
        }
    }

    fn theft_or_loss(&self) -> Option<(Interest, Utterance)> {
        let mut valued =
            self.payments().filter(|it| !self.rules[it.reward.treat].scoring.is_hazard());
        valued.find_map(|paid| match (paid.reward.action, paid.victim) {
            (_, Some(victim)) if victim == self.seat => {
                self.says(Interest::Wrong, Occasion::Robbed, Some(paid.seat))
            }
            _ if paid.seat != self.seat => None,
            (_, Some(victim)) => self.says(Interest::Ploy, Occasion::Stole, Some(victim)),
            (Action::Lose, _) => self.says(Interest::Ploy, Occasion::Hurt, None),
            _ => None,
        })
    }

    /// Why it picked as it did, if that came off.
    fn boast(&self, reason: Reason) -> Option<(Interest, Utterance)> {
        use Interest::{Everyday, Ploy, Wrong};
        match reason {
            Reason::Grudge(foe) if self.met(foe) && self.got_oops() => {
                self.says(Wrong, Occasion::Grudge, Some(foe))
            }
            Reason::Block(rival) if self.met(rival) && self.got_oops() => {
                self.says(Ploy, Occasion::Block, Some(rival))
            }
            Reason::Doubt(rival) if self.past.has_lied(rival) => {
                self.says(Ploy, Occasion::Doubt, Some(rival))
            }
            Reason::OopsTrack if self.got_oops() => self.says(Ploy, Occasion::OopsTrack, None),
            _ if self.past.has_lied(self.seat) => self.says(Ploy, Occasion::Bluff, None),
            _ if !self.got_treats() => None,
            Reason::Deal(partner) if self.met(partner) => {
                self.says(Everyday, Occasion::Deal, Some(partner))
            }
            Reason::Race(treat) if self.got(treat, "flowers") => {
                self.says(Everyday, Occasion::FlowerRace, None)
            }
            Reason::Set(treat) if self.got(treat, "berries") => {
                self.says(Everyday, Occasion::BerrySet, None)
            }
            Reason::Richest => self.says(Everyday, Occasion::Richest, None),
            Reason::Room => self.says(Everyday, Occasion::Room, None),
            _ => None,
        }
    }

    /// What is on its mind besides this round: an old betrayal, or else the leader.
    fn aside(&self, game: &Game) -> Option<(Interest, Utterance)> {
        let is_mid_game = self.round > 1 && game.round() > self.round;
        let old_betrayal =
            standing::betrayals(game, self.seat).find(|&(round, _)| round + 2 <= self.round);
        match (old_betrayal, standing::leader(game)) {
            _ if !is_mid_game => None,
            (Some((_, culprit)), _) => {
                self.says(Interest::Ploy, Occasion::OldBetrayal, Some(culprit))
            }
            (_, Some(leader)) if leader != self.seat => {
                self.says(Interest::Ploy, Occasion::CallOutLeader, Some(leader))
            }
            _ => None,
        }
    }
}
