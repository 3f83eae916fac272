//! What the games at one seat count add up to.

use std::collections::BTreeMap;

use super::{Histogram, Mean};
use crate::bots::series::Totals;
use crate::rules::{
    Action, Event, Game, Haul, Location, LocationId, MAX_SEATS, MAX_TREATS, Reward, Rules, Score,
    Seat, Spot, Stash, standings, winners,
};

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
    /// What its card promises each of the fewest visitors that it pays, whether or not any came.
    pub offer: Mean,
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
    /// By treat.
    pub winners_points: [Mean; MAX_TREATS],
    /// By treat: the share of games in which the winner gained most on the runner-up there.
    pub decided_by: [Mean; MAX_TREATS],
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
        self.offer.merge(other.offer);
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
        let oops = events.iter().filter(|event| matches!(event, Event::Oops { .. })).count();
        self.oops_rate.add(oops as f64 / (seats * rounds));
        self.lead_changes.add(lead_changes(game, events, &scores));
        for (wins, totals) in self.wins_by_seat.iter_mut().zip(Totals::of_game(game, &[])) {
            wins.add(totals.win_share());
        }
        self.add_result(&game.setup().deck.rules, scores.clone());
        self.add_locations(game, events, &scores);
    }

    fn add_result(&mut self, rules: &Rules, mut scores: Vec<Score>) {
        scores.sort_by_key(|score| std::cmp::Reverse(score.total()));
        let first = scores[0];
        let second = scores[1];
        self.winning_scores.add(first.total());
        self.margins.add(first.total() - second.total());
        let gaps =
            Vec::from_iter(rules.all_treats().map(|it| first.points(it) - second.points(it)));
        let widest = gaps.iter().copied().max().filter(|_| first.total() > second.total());
        let deciders = gaps.iter().filter(|&&gap| Some(gap) == widest).count();
        for (index, treat) in rules.all_treats().enumerate() {
            self.winners_points[index].add(first.points(treat));
            let share = if Some(gaps[index]) == widest { 1.0 / deciders as f64 } else { 0.0 };
            self.decided_by[index].add(share);
        }
    }

    fn add_locations(&mut self, game: &Game, events: &[Event], scores: &[Score]) {
        let setup = game.setup();
        let rates = Vec::from_iter(setup.deck.rules.all_treats().map(|treat| {
            let points: f64 = scores.iter().map(|score| f64::from(score.points(treat))).sum();
            let counts = game.stashes().iter().map(|stash| f64::from(stash.count(treat)));
            points / counts.sum::<f64>().max(1.0)
        }));
        let worth = |haul: Haul| {
            haul.changes()
                .map(|(treat, change)| rates[treat.index()] * f64::from(change))
                .sum::<f64>()
        };
        let rounds =
            events.split(|event| *event == Event::RoundEnded).zip(game.view(Seat(0)).past());
        for (round, (events, past)) in rounds.enumerate() {
            for spot in Spot::first(setup.seats) {
                let (card, location) = setup.card_and_location(round, spot);
                let place = LocationId { tier: setup.tree[round].tier, card, location };
                let tally = self.locations.entry(place).or_default();
                let visitors = game.seats().filter(|&seat| past.pick(seat) == spot);
                let outcomes = events.iter().filter(|event| event.outcome_at() == Some(spot));
                let worths =
                    Vec::from_iter(visitors.map(|it| worth(Haul::of(it, outcomes.clone()))));
                tally.visitors.add(worths.len() as f64);
                tally.offer.add(offer(setup.location(round, spot), &rates));
                if worths.is_empty() {
                    continue;
                }
                let payoff = worths.iter().sum::<f64>() / worths.len() as f64;
                tally.payoff.add(payoff);
                if setup.location(round, spot).kind.pays(worths.len()) {
                    tally.prize.add(payoff);
                }
            }
        }
    }
}

fn offer(location: &Location, rates: &[f64]) -> f64 {
    let points = |reward: &Reward| {
        let sign = if reward.action == Action::Lose { -1.0 } else { 1.0 };
        sign * rates[reward.treat.index()] * f64::from(reward.amount)
    };
    let sides = if location.has_sides() { 2.0 } else { 1.0 };
    location.rewards.iter().map(points).sum::<f64>() / sides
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
