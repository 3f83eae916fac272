//! The balance report as JSON. `docs/balance.md` has its keys.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::decks::balance::{Finding, Histogram, LocationTally, Mean, Report, TableTally};
use crate::rules::{Deck, LocationId, Rules};

pub fn of(report: &Report, seconds: f64) -> Value {
    json!({
        "deck": report.deck.name,
        "games": report.games(),
        "seconds": seconds,
        "tables": Vec::from_iter(report.tables.iter().map(|(&seats, tally)| table(seats, tally, &report.deck.rules))),
        "locations": locations(&report.locations()),
        "unjudged": report.unjudged(),
        "verdict": report.verdict(),
        "findings": Vec::from_iter(report.findings().into_iter().map(|it| finding(it, &report.deck))),
    })
}

fn table(seats: usize, tally: &TableTally, rules: &Rules) -> Value {
    let by_treat = |means: &[Mean]| {
        Value::from_iter(rules.scoring_order().map(|treat| {
            let word = &rules[treat].word;
            let key = if treat.is_own() { word.clone() } else { word.to_lowercase() };
            (key, json!(means[treat.index()].estimate()))
        }))
    };
    let deciles = |spread: &Histogram| {
        Vec::from_iter((1..10).map(|tenth| spread.quantile(f64::from(tenth) / 10.0)))
    };
    json!({
        "seats": seats,
        "games": tally.games(),
        "score": tally.mean_score.estimate(),
        "score_deciles": deciles(&tally.scores),
        "winning_score": tally.winning_scores.mean().estimate(),
        "margin": tally.margins.mean().estimate(),
        "margin_deciles": deciles(&tally.margins),
        "lead_changes": tally.lead_changes.estimate(),
        "oops_rate": tally.oops_rate.estimate(),
        "winners_points": by_treat(&tally.winners_points),
        "decided_by": by_treat(&tally.decided_by),
        "skill": tally.skill.estimate(),
        "wins_by_seat": Vec::from_iter(tally.wins_by_seat[..seats].iter().map(|wins| wins.estimate())),
        "locations": locations(&tally.locations),
    })
}

fn locations(tallies: &BTreeMap<LocationId, LocationTally>) -> Value {
    Value::from_iter(tallies.iter().map(|(&at, LocationTally { visitors, payoff, prize, .. })| {
        json!({
            "place": place(at),
            "outings": visitors.count,
            "visitors": visitors.estimate(),
            "payoff": payoff.estimate(),
            "prize": prize.estimate(),
        })
    }))
}

fn place(place: LocationId) -> Value {
    json!({"colour": place.tier.name(), "card": place.card + 1, "location": place.location + 1})
}

fn finding(finding: Finding, deck: &Deck) -> Value {
    let kind = match finding {
        Finding::Dead(_) => "dead",
        Finding::Dominant(_) => "dominant",
        Finding::Decisive(..) => "decisive",
        Finding::Tied(_) => "tied",
        Finding::Worthless(_) => "worthless",
    };
    json!({"kind": kind, "place": finding.place().map(place), "text": finding.words(deck)})
}
