//! Which of a report's numbers each chart shows.

use super::bars::{Chart, Unit, round_step};
use super::job::DeckReport;
use crate::decks::balance::{Estimate, Histogram, Mean, TableTally};
use crate::rules::SEAT_COUNTS;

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
    let each_seat = (1..=seats).map(|seat| format!("Seat {seat}")).collect();
    let title = "Where the winner's points come from";
    let points = by_treat(decks, seats, title, |table| &table.winners_points);
    let title = "What decides the game";
    let deciders = by_treat(decks, seats, title, |table| &table.decided_by);
    let title = "Skill: a normal bot's wins among easy ones";
    let skill = by_seat_count(decks, title, Unit::Percent, |table| table.skill);
    let title = "Each seat's share of wins";
    let wins = at_one_table(decks, seats, title, each_seat, |table| &table.wins_by_seat);
    vec![
        Chart { unit: Unit::Plain, ..points },
        deciders,
        Chart { even_shares: SEAT_COUNTS.map(|seats| 1.0 / seats as f64).collect(), ..skill },
        Chart { even_shares: vec![1.0 / seats as f64; seats], ..wins },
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
        even_shares: Vec::new(),
    }
}

/// A chart in percent, for one seat count.
fn at_one_table(
    decks: &[DeckReport],
    seats: usize,
    title: &str,
    groups: Vec<String>,
    means: fn(&TableTally) -> &[Mean],
) -> Chart {
    let bars = |deck: &DeckReport| {
        let means = &means(&deck.report.tables[&seats])[..groups.len()];
        means.iter().map(|mean| mean.estimate()).collect()
    };
    let bars = decks.iter().map(bars).collect();
    let title = format!("{title}, {seats} seats");
    Chart { title, unit: Unit::Percent, groups, bars, even_shares: Vec::new() }
}

/// The same with a group for each treat. Two decks' treats are matched by their words.
fn by_treat(
    decks: &[DeckReport],
    seats: usize,
    title: &str,
    means: fn(&TableTally) -> &[Mean],
) -> Chart {
    let mut words: Vec<String> = Vec::new();
    for deck in decks.iter().map(|deck| &deck.report.deck) {
        for word in deck.treats_in_play().into_iter().map(|treat| &deck.rules[treat].word) {
            if !words.contains(word) {
                words.push(word.clone());
            }
        }
    }
    let bars = |DeckReport { report, .. }: &DeckReport| {
        let place =
            |word: &String| report.deck.rules.treats.iter().position(|treat| treat.word == *word);
        words.iter().map(|word| means(&report.tables[&seats])[place(word)?].estimate()).collect()
    };
    let bars = decks.iter().map(bars).collect();
    let title = format!("{title}, {seats} seats");
    Chart { title, unit: Unit::Percent, groups: words, bars, even_shares: Vec::new() }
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
    let step = round_step(f64::from(most - least) / f64::from(MOST_BINS));
    let width = (step.ceil() as i32).max(1);
    let starts: Vec<i32> =
        (least.div_euclid(width)..=most.div_euclid(width)).map(|bin| bin * width).collect();
    let bars = |spread: &&Histogram| -> Vec<Option<Estimate>> {
        starts.iter().map(|&start| spread.share(start..start + width).estimate()).collect()
    };
    Chart {
        title: format!("{title}, {seats} seats"),
        unit: Unit::Bins,
        groups: starts.iter().map(i32::to_string).collect(),
        bars: spreads.iter().map(bars).collect(),
        even_shares: Vec::new(),
    }
}
