//! What the games at one seat count add up to.

use std::collections::BTreeMap;

use super::{Histogram, Mean};
use crate::bots::series::Totals;
use crate::rules::{
    Category, Event, Game, LocationId, MAX_SEATS, Score, Seat, Spot, Stash, standings, winners,
};

const CATEGORIES: usize = Category::ALL.len();

/// The statistics of one location.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LocationTally {
    /// Each time that it was in play. A branch has as many locations as squirrels, so par is 1.
    pub visitors: Mean,
    /// What a visitor got, an Oops too, at the points that such things scored in that game. Those
    /// who came together count once, by their mean.
    pub payoff: Mean,
    /// The same, for the times that they got no Oops. A location that is far too rich is blocked so
    /// often that only this shows it.
    pub prize: Mean,
}

/// The statistics of one seat count. Each mean takes one value a game, so its values are independent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableTally {
    pub scores: Histogram,
    pub mean_score: Mean,
    pub winning_scores: Histogram,
    /// Over the second-best score.
    pub margins: Histogram,
    pub lead_changes: Mean,
    /// The share of picks that got one.
    pub oops_rate: Mean,
    /// By category.
    pub winners_points: [Mean; CATEGORIES],
    /// By category: the share of games in which the winner gained most on the runner-up there.
    pub decided_by: [Mean; CATEGORIES],
    pub wins_by_seat: [Mean; MAX_SEATS],
    /// A `normal` bot's share of the wins among `easy` ones.
    pub skill: Mean,
    pub locations: BTreeMap<LocationId, LocationTally>,
}

impl LocationTally {
    pub(super) fn merge(&mut self, other: &Self) {
        self.visitors.merge(other.visitors);
        self.payoff.merge(other.payoff);
        self.prize.merge(other.prize);
    }
}

impl TableTally {
    pub fn games(&self) -> u64 {
        self.mean_score.count
    }

    pub(super) fn add(&mut self, game: &Game, events: &[Event]) {
        let Some(scores) = game.scores() else { return };
        let seats = scores.len() as f64;
        let rounds = game.setup().tree.len() as f64;
        scores.iter().for_each(|score| self.scores.add(score.total()));
        let points: f64 = scores.iter().map(|score| f64::from(score.total())).sum();
        self.mean_score.add(points / seats);
        let oops: f64 = game.stashes().iter().map(|stash| f64::from(stash.oops)).sum();
        self.oops_rate.add(oops / (seats * rounds));
        self.lead_changes.add(lead_changes(game, events, &scores));
        for (wins, totals) in self.wins_by_seat.iter_mut().zip(Totals::of_game(game, &[])) {
            wins.add(totals.win_share());
        }
        self.add_result(scores.clone());
        self.add_locations(game, events, &scores);
    }

    fn add_result(&mut self, mut scores: Vec<Score>) {
        scores.sort_by_key(|score| std::cmp::Reverse(score.total()));
        let first = scores[0];
        let second = scores[1];
        self.winning_scores.add(first.total());
        self.margins.add(first.total() - second.total());
        let gaps = Category::ALL
            .map(|category| i64::from(first.points(category)) - i64::from(second.points(category)));
        let widest = gaps.into_iter().max().filter(|_| first.total() > second.total());
        let deciders = gaps.iter().filter(|&&gap| Some(gap) == widest).count();
        for (index, category) in Category::ALL.into_iter().enumerate() {
            self.winners_points[index].add(first.points(category));
            let share = if Some(gaps[index]) == widest { 1.0 / deciders as f64 } else { 0.0 };
            self.decided_by[index].add(share);
        }
    }

    fn add_locations(&mut self, game: &Game, events: &[Event], scores: &[Score]) {
        let setup = game.setup();
        let rates = Category::ALL.map(|category| {
            let points: f64 = scores.iter().map(|score| f64::from(score.points(category))).sum();
            let counts = game.stashes().iter().map(|stash| f64::from(category.count(stash)));
            points / counts.sum::<f64>().max(1.0)
        });
        let worth = |gain: &Stash| {
            let rated = Category::ALL.into_iter().zip(rates);
            rated.map(|(category, rate)| rate * f64::from(category.count(gain))).sum::<f64>()
        };
        let rounds =
            events.split(|event| *event == Event::RoundEnded).zip(game.view(Seat(0)).past());
        for (round, (events, past)) in rounds.enumerate() {
            let gains = Stash::after(events, setup.seats);
            for spot in Spot::first(setup.seats) {
                let (card, location) = setup.card_and_location(round, spot);
                let place = LocationId { tier: setup.tree[round].tier, card, location };
                let tally = self.locations.entry(place).or_default();
                let visitors = game.seats().filter(|&seat| past.pick(seat) == spot);
                let hauls: Vec<Stash> = visitors.map(|seat| gains[seat.index()]).collect();
                tally.visitors.add(hauls.len() as f64);
                let Some(first) = hauls.first() else { continue };
                let payoff = hauls.iter().map(worth).sum::<f64>() / hauls.len() as f64;
                tally.payoff.add(payoff);
                if first.oops == 0 {
                    tally.prize.add(payoff);
                }
            }
        }
    }
}

/// How often no seat that led after one branch still led after the next, or after the flips.
fn lead_changes(game: &Game, events: &[Event], scores: &[Score]) -> u32 {
    let rules = &game.setup().deck.rules;
    let seats = scores.len();
    let ends = (0..events.len()).filter(|&index| events[index] == Event::RoundEnded);
    let leaders = ends.map(|end| winners(&standings(rules, &Stash::after(&events[..end], seats))));
    let leaders: Vec<Vec<Seat>> = leaders.chain([winners(scores)]).collect();
    leaders.windows(2).filter(|pair| pair[0].iter().all(|seat| !pair[1].contains(seat))).count()
        as u32
}
