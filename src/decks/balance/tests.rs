//! The report finds the faults that are planted, and none in a deck that we ship.

use super::*;
use crate::decks::{format, library};
use crate::rules::{Location, Reward, Scoring, Tier, Treat};
use crate::storage::LibraryItem;

fn starter() -> Deck {
    format::parse("starter", library::starter("Test").as_bytes()).unwrap()
}

fn report(deck: Deck, games: u64) -> Report {
    let mut report = Report::new(deck.into(), 1);
    report.play_more(games);
    report
}

fn nuts(amount: u32) -> Vec<Reward> {
    vec![Reward::gain(Treat::NUTS, amount)]
}

fn planted(location: Location) -> (LocationId, Vec<Finding>) {
    let mut deck = starter();
    let place = LocationId { tier: Tier::Blue, card: 2, location: 1 };
    deck.cards.0[0][2].locations[1] = location;
    (place, report(deck, 200).findings())
}

#[test]
fn a_dead_location_is_found() {
    for location in [Location::single(nuts(1)), Location::coop(&nuts(1), &nuts(1))] {
        let (place, findings) = planted(location);
        assert!(
            matches!(findings[..], [Finding::Dead(found)] if found.place == place),
            "{findings:?}"
        );
        assert!(findings[0].words(&starter()).contains("location 2 of blue card 3"));
    }
}

#[test]
fn a_dominant_location_of_any_kind_is_found() {
    for location in [
        Location::single(nuts(40)),
        Location::double([nuts(30), nuts(30)].concat()),
        Location::coop(&nuts(40), &nuts(40)),
    ] {
        let (place, findings) = planted(location);
        let dominant: Vec<_> =
            findings.iter().filter(|finding| matches!(finding, Finding::Dominant(..))).collect();
        assert!(dominant.len() == 1 && dominant[0].place() == Some(place), "{findings:?}");
    }
}

#[test]
fn a_finding_names_its_card_and_suggests_amounts_that_mend_it() {
    let mut deck = starter();
    let place = LocationId { tier: Tier::Blue, card: 2, location: 1 };
    deck.cards.0[0][2].heading.name = Some("The Hoard".into());
    deck.cards.0[0][2].locations[1] = Location::single(nuts(30));
    let findings = report(deck.clone(), 200).findings();
    let words = findings.iter().find(|it| it.place() == Some(place)).unwrap().words(&deck);
    assert!(
        words.contains("“The Hoard”") && words.contains("gives 30.0 points if paid"),
        "{words}"
    );
    let amount = words.rsplit_once("Try ").unwrap().1.trim_end_matches(" nuts.").parse().unwrap();
    deck.cards.0[0][2].locations[1] = Location::single(nuts(amount));
    assert_eq!(report(deck, 200).findings(), []);
}

#[test]
fn a_treat_that_decides_everything_is_found() {
    let mut deck = starter();
    deck.rules[Treat::FLOWERS].scoring = Scoring::Most(vec![100]);
    let findings = report(deck, 200).findings();
    assert!(
        matches!(findings[0], Finding::Decisive(Treat::FLOWERS, share) if share > 0.6),
        "{findings:?}"
    );
}

#[test]
fn the_decks_that_we_ship_have_no_findings() {
    let built_in = Deck::BUILT_IN.iter().map(|file| format::parse(file.file, file.bytes).unwrap());
    for deck in built_in.chain([starter()]) {
        let report = report(deck, 600);
        assert_eq!((report.findings(), report.unjudged()), (Vec::new(), 0), "{}", report.deck.name);
    }
}

#[test]
fn batches_do_not_change_a_report_and_its_sums_hold() {
    let whole = report(starter(), 40);
    let mut batched = report(starter(), 7);
    batched.play_more(33);
    assert!(whole == batched);
    let sum = |means: &mut dyn Iterator<Item = &Mean>| {
        means.filter_map(|mean| Some(mean.estimate()?.mean)).sum::<f64>()
    };
    for (&seats, table) in &whole.tables {
        assert_eq!((table.games(), table.skill.count), (10, 3));
        assert!((sum(&mut table.wins_by_seat.iter()) - 1.0).abs() < 1e-9);
        assert!(
            (sum(&mut table.winners_points.iter())
                - table.winning_scores.mean().estimate().unwrap().mean)
                .abs()
                < 1e-9
        );
        let mut visitors = Mean::default();
        table.locations.values().for_each(|tally| visitors.merge(tally.visitors));
        assert_eq!(
            (visitors.count, visitors.estimate().unwrap().mean),
            (10 * 6 * seats as u64, 1.0)
        );
    }
}

#[test]
fn a_spread_gives_its_quantiles_and_the_interval_of_its_mean() {
    let mut spread = Histogram::default();
    [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| spread.add(value));
    assert_eq!([0.1, 0.5, 0.9].map(|share| spread.quantile(share)), [2, 4, 9]);
    let Estimate { mean, ci95 } = spread.mean().estimate().unwrap();
    assert!(mean == 5.0 && (ci95[1] - 6.4816).abs() < 1e-4);
    assert_eq!(Mean::default().estimate(), None);
}

#[test]
fn a_deck_that_scores_nothing_gets_no_all_clear() {
    let worthless = include_bytes!("../../../tests/faults/deck-worthless.ron");
    let findings = report(format::parse("", worthless).unwrap(), 200).findings();
    assert_eq!(
        findings[..4],
        [Tier::ALL.map(Finding::Worthless).as_slice(), &[Finding::Tied(1.0)]].concat()
    );
}

#[test]
fn an_all_clear_takes_enough_games() {
    let mut report = report(starter(), 40);
    assert_eq!(report.verdict(), Verdict::TooEarly);
    report.play_more(560);
    assert_eq!((report.unjudged(), report.verdict()), (0, Verdict::TooEarly));
}
