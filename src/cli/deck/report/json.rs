//! The balance report as JSON. `docs/balance.md` has its keys.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::decks::balance::{Finding, Histogram, LocationTally, Mean, Report, TableTally};
use crate::rules::{Category, LocationId};

pub fn of(report: &Report, seconds: f64) -> Value {
    json!({
        "deck": report.deck.name,
        "games": report.games(),
        "seconds": seconds,
        "tables": Vec::from_iter(report.tables.iter().map(|(&seats, tally)| table(seats, tally))),
        "locations": locations(&report.locations()),
        "unjudged": report.unjudged(),
        "verdict": report.verdict(),
        "findings": Vec::from_iter(report.findings().into_iter().map(finding)),
    })
}

fn table(seats: usize, tally: &TableTally) -> Value {
    let by_category = |means: &[Mean]| {
        let names = Category::ALL.iter().map(|category| category.name().to_lowercase());
        Value::from_iter(names.zip(means.iter().map(|mean| json!(mean.estimate()))))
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
        "winners_points": by_category(&tally.winners_points),
        "decided_by": by_category(&tally.decided_by),
        "skill": tally.skill.estimate(),
        "wins_by_seat": Vec::from_iter(tally.wins_by_seat[..seats].iter().map(|wins| wins.estimate())),
        "locations": locations(&tally.locations),
    })
}

fn locations(tallies: &BTreeMap<LocationId, LocationTally>) -> Value {
    Value::from_iter(tallies.iter().map(|(&at, LocationTally { visitors, payoff, prize })| {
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

fn finding(finding: Finding) -> Value {
    let kind = match finding {
        Finding::Dead(..) => "dead",
        Finding::Dominant(..) => "dominant",
        Finding::Decisive(..) => "decisive",
        Finding::Tied(_) => "tied",
        Finding::Worthless(_) => "worthless",
    };
    json!({"kind": kind, "place": finding.place().map(place), "text": finding.words()})
}
