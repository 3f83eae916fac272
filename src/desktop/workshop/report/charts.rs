//! Which of a report's numbers each chart shows.

use super::bars::{Chart, Unit};
use super::job::DeckReport;
use crate::decks::balance::{Estimate, Histogram, Mean, TableTally};
use crate::rules::{Category, SEAT_COUNTS};

const MOST_BINS: u32 = 18;

pub fn scores(decks: &[DeckReport], seats: usize) -> Vec<Chart> {
    vec![
        histogram(decks, seats, "Spread of scores", |table| &table.scores),
        histogram(decks, seats, "Spread of winning margins", |table| &table.margins),
        by_seat_count(decks, "Picks that get an Oops", Unit::Percent, |table| table.oops_rate),
        by_seat_count(decks, "Mean score", Unit::Plain, |table| table.mean_score),
        by_seat_count(decks, "Mean winning margin", Unit::Plain, |table| table.margins.mean()),
        by_seat_count(decks, "Lead changes in a game", Unit::Plain, |table| table.lead_changes),
    ]
}

pub fn winners(decks: &[DeckReport], seats: usize) -> Vec<Chart> {
    let categories = || Vec::from(Category::ALL.map(|category| category.name().to_owned()));
    let each_seat = (1..=seats).map(|seat| format!("Seat {seat}")).collect();
    let skill = by_seat_count(
        decks,
        "Skill: a normal bot's wins among easy ones",
        Unit::Percent,
        |table| table.skill,
    );
    let wins = at_one_table(
        decks,
        seats,
        "Each seat's share of wins",
        Unit::Percent,
        each_seat,
        |table| &table.wins_by_seat,
    );
    vec![
        at_one_table(
            decks,
            seats,
            "Where the winner's points come from",
            Unit::Plain,
            categories(),
            |table| &table.winners_points,
        ),
        at_one_table(decks, seats, "What decides the game", Unit::Percent, categories(), |table| {
            &table.decided_by
        }),
        Chart { par: SEAT_COUNTS.map(|seats| 1.0 / seats as f64).collect(), ..skill },
        Chart { par: vec![1.0 / seats as f64; seats], ..wins },
    ]
}

fn by_seat_count(
    decks: &[DeckReport],
    title: &str,
    unit: Unit,
    mean: fn(&TableTally) -> Mean,
) -> Chart {
    let bars = |deck: &DeckReport| {
        deck.report.tables.values().map(|table| mean(table).estimate()).collect()
    };
    Chart {
        title: title.into(),
        unit,
        groups: SEAT_COUNTS.map(|seats| format!("{seats} seats")).collect(),
        bars: decks.iter().map(bars).collect(),
        par: Vec::new(),
    }
}

fn at_one_table(
    decks: &[DeckReport],
    seats: usize,
    title: &str,
    unit: Unit,
    groups: Vec<String>,
    means: fn(&TableTally) -> &[Mean],
) -> Chart {
    let bars = |deck: &DeckReport| {
        means(&deck.report.tables[&seats])[..groups.len()]
            .iter()
            .map(|mean| mean.estimate())
            .collect()
    };
    let bars = decks.iter().map(bars).collect();
    Chart { title: format!("{title}, {seats} seats"), unit, groups, bars, par: Vec::new() }
}

/// Both decks share its bins. The rarest one in a hundred may fall outside them.
fn histogram(
    decks: &[DeckReport],
    seats: usize,
    title: &str,
    spread: fn(&TableTally) -> &Histogram,
) -> Chart {
    let spreads: Vec<&Histogram> =
        decks.iter().map(|deck| spread(&deck.report.tables[&seats])).collect();
    let least = spreads.iter().map(|spread| spread.quantile(0.005)).min().unwrap_or(0);
    let most = spreads.iter().map(|spread| spread.quantile(0.995)).max().unwrap_or(0);
    let width =
        super::bars::round_step(f64::from(most - least) / f64::from(MOST_BINS)).ceil() as u32;
    let width = width.max(1);
    let starts: Vec<u32> = (least / width..=most / width).map(|bin| bin * width).collect();
    let bars = |spread: &&Histogram| -> Vec<Option<Estimate>> {
        starts.iter().map(|&start| spread.share(start..start + width).estimate()).collect()
    };
    Chart {
        title: format!("{title}, {seats} seats"),
        unit: Unit::Bins,
        groups: starts.iter().map(u32::to_string).collect(),
        bars: spreads.iter().map(bars).collect(),
        par: Vec::new(),
    }
}
