//! The balance report for a terminal. Its findings come last, where the eye lands.

use crate::decks::balance::{
    DEFAULT_GAMES, Histogram, LEAST_SAMPLES, Mean, NO_FINDINGS, Report, TableTally, Verdict,
};
use crate::rules::{LocationId, Rules, SEAT_COUNTS, Tier};
use crate::text::counted;

const COLUMNS_A_TABLE: usize = 4;

struct Column<'a> {
    letter: &'static str,
    seats: usize,
    rules: &'a Rules,
    table: &'a TableTally,
}

/// Each report comes with the seconds that it took. Two are lettered, and shown side by side.
pub fn of(reports: &[(Report, f64)]) -> String {
    let letters = if reports.len() > 1 { ["A: ", "B: "] } else { [""; 2] };
    let lettered = || letters.into_iter().zip(reports);
    let headings = lettered().map(|(letter, (report, seconds))| {
        format!(
            "{letter}{} games of \"{}\" between normal bots, with talk, in {seconds:.1} s. Each ± is a 95% interval.",
            report.games(),
            report.deck.name
        )
    });
    let columns: Vec<Column> = SEAT_COUNTS
        .flat_map(|seats| {
            lettered().map(move |(letter, (report, _))| Column {
                letter,
                seats,
                rules: &report.deck.rules,
                table: &report.tables[&seats],
            })
        })
        .collect();
    let mut sections = vec![headings.collect()];
    sections.extend(columns.chunks(COLUMNS_A_TABLE).map(table));
    for section in [locations, findings] {
        sections.extend(lettered().map(|(letter, (report, _))| {
            let mut lines = section(report);
            lines[0].insert_str(0, letter);
            lines
        }));
    }
    Vec::from_iter(sections.iter().map(|lines: &Vec<String>| lines.join("\n"))).join("\n\n")
}

fn plain(mean: Mean, decimals: usize) -> String {
    match mean.estimate() {
        None => "-".into(),
        Some(rough) if mean.count < LEAST_SAMPLES => format!("{:.decimals$} ±?", rough.mean),
        Some(estimate) => format!("{estimate:.decimals$}"),
    }
}

fn percent(mean: Mean) -> String {
    match mean.estimate() {
        None => "-".into(),
        Some(rough) if mean.count < LEAST_SAMPLES => format!("{:.0}% ±?", 100.0 * rough.mean),
        Some(it) => format!("{:.0}% ±{:.0}", 100.0 * it.mean, 100.0 * (it.ci95[1] - it.mean)),
    }
}

fn middle(spread: &Histogram) -> String {
    format!("{} to {}", spread.quantile(0.1), spread.quantile(0.9))
}

fn table(columns: &[Column]) -> Vec<String> {
    let line = |label: &str, cell: &dyn Fn(&Column) -> String| {
        let cells: String = columns.iter().map(|column| format!(" {:>13}", cell(column))).collect();
        format!("{label:<32}{cells}")
    };
    let row = |label: &str, cell: &dyn Fn(usize, &TableTally) -> String| {
        line(label, &|column| cell(column.seats, column.table))
    };
    let mut lines = vec![
        line("", &|column| format!("{}{} seats", column.letter, column.seats)),
        row("Score", &|_, table| plain(table.mean_score, 1)),
        row("  eight in ten lie from", &|_, table| middle(&table.scores)),
        row("Winning margin", &|_, table| plain(table.margins.mean(), 1)),
        row("  eight in ten lie from", &|_, table| middle(&table.margins)),
        row("Lead changes", &|_, table| plain(table.lead_changes, 1)),
        row("Picks that get an Oops", &|_, table| percent(table.oops_rate)),
        row("Winner's score", &|_, table| plain(table.winning_scores.mean(), 1)),
    ];
    // Two decks may have different treats, which are matched by their words.
    let mut words: Vec<&str> = Vec::new();
    for Column { rules, .. } in columns {
        for word in rules.scoring_order().map(|treat| rules[treat].word.as_str()) {
            if !words.contains(&word) {
                words.push(word);
            }
        }
    }
    let by_treat = |label: String, word: &str, cell: &dyn Fn(&TableTally, usize) -> String| {
        line(&label, &|column| {
            let place = column.rules.treats.iter().position(|treat| treat.word == word);
            place.map_or("-".into(), |place| cell(column.table, place))
        })
    };
    lines.extend(words.iter().map(|word| {
        by_treat(format!("  from {word}"), word, &|table, it| plain(table.winners_points[it], 1))
    }));
    lines.push("Games decided by".into());
    lines.extend(words.iter().map(|word| {
        by_treat(format!("  {word}"), word, &|table, it| percent(table.decided_by[it]))
    }));
    lines.push(row("Wins, where par is", &|seats, _| format!("{:.0}%", 100.0 / seats as f64)));
    lines.push(row("  a normal bot among easy ones", &|_, table| percent(table.skill)));
    let most_seats = columns.last().map_or(0, |column| column.seats);
    lines.extend((0..most_seats).map(|seat| {
        row(&format!("  seat {}", seat + 1), &|_, table| percent(table.wins_by_seat[seat]))
    }));
    lines
}

fn locations(report: &Report) -> Vec<String> {
    let tallies = report.locations();
    let headings = [1, 2, 3].map(|number| format!("{:>39}", format!("location {number}")));
    let mut lines = vec![
        "Each location's visitors (par is 1), the points that each gets, and the points if paid, with no Oops".into(),
        format!("{:<11}{}", "", headings.concat()),
    ];
    for tier in Tier::ALL.into_iter().filter(|&tier| report.deck.rules.branches[tier] > 0) {
        for card in 0..report.deck.cards[tier].len() {
            let cells = [0, 1, 2].map(|location| {
                let tally =
                    tallies.get(&LocationId { tier, card, location }).copied().unwrap_or_default();
                let [payoff, prize] = [tally.payoff, tally.prize].map(|points| plain(points, 1));
                format!(" {:>14} {payoff:>11} {prize:>11}", plain(tally.visitors, 2))
            });
            lines.push(format!("{:<11}{}", format!("{tier} {}", card + 1), cells.concat()));
        }
    }
    lines
}

fn findings(report: &Report) -> Vec<String> {
    let mut lines: Vec<String> = report
        .findings()
        .into_iter()
        .map(|finding| format!("- {}", finding.words(&report.deck)))
        .collect();
    match report.verdict() {
        Verdict::Clear => lines.push(format!("- {NO_FINDINGS}")),
        Verdict::TooEarly => lines.push(format!(
            "- Too early to say. An all-clear takes at least {DEFAULT_GAMES} games."
        )),
        Verdict::Findings => {}
    }
    if report.unjudged() > 0 {
        let unjudged = counted(report.unjudged() as u64, "location");
        lines.push(format!("- {unjudged} came up too seldom to judge. Ask for more --games."));
    }
    lines.insert(0, "Findings".into());
    lines
}
