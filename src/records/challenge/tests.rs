//! A date's game never changes, and every rung can be cleared.

use jiff::civil::date;
use rayon::prelude::*;

use super::daily;
use super::ladder::{RUNGS, STAR_LEADS};
use super::ladder_file::{self, Goal, Rung};
use crate::bots::{Bot, Level};
use crate::host::tests::{finish, finish_with_one_key};
use crate::records::history::GameSummary;
use crate::rules::{Record, Setup, Spot, Treat};

#[test]
fn a_date_gives_everyone_the_same_game_for_good() {
    let [own, other] = ["Ada", "Bo"].map(|name| daily::record(date(2026, 12, 25), name));
    assert_eq!(
        (own.game(), own.seed, &own.players[1..]),
        (other.game(), other.seed, &other.players[1..])
    );
    let kept = Record::parse("sample", include_bytes!("../../../tests/samples/record-1-daily.ron"))
        .unwrap();
    let without_last_words = Setup { last_word: false, ..own.game().setup().clone() };
    assert_eq!(
        (&without_last_words, own.seed, &own.players, &own.mode),
        (kept.game().setup(), kept.seed, &kept.players, &kept.mode)
    );
    assert_ne!(
        own.game().setup().tree,
        daily::record(date(2026, 12, 18), "Ada").game().setup().tree
    );
}

/// A finished game's summary, with the player `lead` points ahead of each rival.
fn won_by(start: Record, lead: i64) -> GameSummary {
    let mut game = GameSummary::of(&finish(start, Bot::EXPERT));
    for (index, seat) in game.seats.iter_mut().enumerate() {
        seat.total = if index == 0 { 40 + lead as i32 } else { 40 };
        seat.has_won = (index == 0) == (lead > 0);
    }
    game
}

#[test]
fn a_shared_result_has_the_place_and_the_points_and_nothing_of_the_cards() {
    let day = date(2026, 12, 25);
    assert_eq!(
        daily::result_to_share(day, &won_by(daily::record(day, "Ada"), 3), 0, 38),
        "Scurry Up! daily tree, 25 December 2026\n1st of 5, with 43 points. Par is 38."
    );
}

#[test]
fn a_rung_gives_a_star_for_its_goal_and_one_for_each_lead() {
    let rung = RUNGS.iter().find(|rung| rung.goals == [Goal::Win]).unwrap();
    let [clear, wide] = STAR_LEADS;
    let stars = [-1, 1, clear - 1, clear, wide - 1, wide]
        .map(|lead| rung.stars(&won_by(rung.record("Ada", 1), lead), 0));
    assert_eq!(stars, [0, 1, 1, 2, 2, 3]);
}

#[test]
fn any_date_has_a_tree() {
    for day in [jiff::civil::Date::MIN, date(2028, 2, 29), jiff::civil::Date::MAX] {
        let record = daily::record(day, " Ada ");
        assert_eq!(record.players[0].name, "Ada");
        assert_eq!(Record::parse("daily", record.to_ron().as_bytes()), Ok(record));
    }
}

/// The share of games in which a bot in the player's seat clears a rung. It plays to win, and knows
/// nothing of the goals.
fn clearing_rate(rung: &Rung, stand_in: Level, games: u64) -> f64 {
    let clears = |&seed: &u64| {
        let record = finish(rung.record("Ada", seed), Bot::Player(stand_in, None));
        rung.is_cleared(&GameSummary::of(&record), 0)
    };
    (0..games).into_par_iter().filter(clears).count() as f64 / games as f64
}

#[test]
fn every_rung_can_be_cleared_and_the_top_is_harder_than_the_bottom() {
    let games = std::env::var("LADDER_GAMES").map_or(30, |games| games.parse().unwrap());
    let rates: Vec<f64> =
        RUNGS.iter().map(|rung| clearing_rate(rung, Level::Normal, games)).collect();
    for (rung, rate) in RUNGS.iter().zip(&rates) {
        println!("{:>3.0}%  {}: {}", 100.0 * rate, rung.name, rung.task(None));
        assert!(*rate > 0.0, "{}", rung.name);
    }
    let thirds: Vec<f64> = rates.chunks(4).map(|third| third.iter().sum()).collect();
    assert!(thirds.is_sorted_by(|lower, higher| lower > higher), "{thirds:?}");
}

#[test]
fn pressing_one_key_all_game_never_clears_the_first_rung() {
    let rung = &RUNGS[0];
    for spot in Spot::first(rung.rivals.len() + 1) {
        let clears = |&seed: &u64| {
            rung.is_cleared(
                &GameSummary::of(&finish_with_one_key(rung.record("Ada", seed), spot)),
                0,
            )
        };
        assert_eq!((0..100).into_par_iter().filter(clears).count(), 0, "always {spot}");
    }
}

#[test]
fn a_game_on_a_rung_that_was_replaced_is_judged_by_the_goals_that_it_had() {
    let sample = include_bytes!("../../../tests/samples/record-1-ladder.ron");
    let record = Record::parse("sample", sample).unwrap();
    assert_eq!(super::ladder::rung_of(record.mode.as_ref()), Some(0));
    assert_eq!(RUNGS[0].goals_in(record.mode.as_ref()), [Goal::Place(2)]);
}

#[test]
fn a_rung_has_its_own_id_and_one_tree_whatever_the_luck() {
    for rung in RUNGS.iter() {
        assert_eq!(RUNGS.iter().filter(|other| other.id == rung.id).count(), 1);
        assert_eq!(rung.record("Ada", 1).game(), rung.record("Ada", 2).game());
    }
}

#[test]
fn goals_are_judged_at_their_edges() {
    use Goal::*;
    let record =
        Record::parse("sample", include_bytes!("../../../tests/samples/record-1-talk.ron"))
            .unwrap();
    let mut game = GameSummary::of(&record);
    game.seats.truncate(3);
    for (seat, total) in game.seats.iter_mut().zip([50, 40, 40]) {
        seat.total = total;
        seat.has_won = total == 50;
        seat.deals = 2;
        seat.promises.made = 4;
        seat.promises.kept = if total == 50 { 4 } else { 3 };
    }
    let oops = game.seats[0].count(Treat::OOPS);
    let most_flowers = (0..3).max_by_key(|&seat| game.seats[seat].count(Treat::FLOWERS)).unwrap();
    let least_flowers = (0..3).min_by_key(|&seat| game.seats[seat].count(Treat::FLOWERS)).unwrap();
    let pairs = [
        ((Win, 0), (Win, 1)),
        ((WinBy(10), 0), (WinBy(11), 0)),
        ((Place(2), 2), (Place(1), 2)),
        ((Most(Treat::FLOWERS), most_flowers), (Most(Treat::FLOWERS), least_flowers)),
        ((AtLeast(Treat::OOPS, oops), 0), (AtLeast(Treat::OOPS, oops + 1), 0)),
        ((AtMost(Treat::OOPS, oops), 0), (AtMost(Treat::OOPS, oops - 1), 0)),
        ((Deals(2), 0), (Deals(3), 0)),
        ((KeepWord(4), 0), (KeepWord(3), 1)),
    ];
    for ((met, seat), (missed, other)) in pairs {
        assert!(met.is_met(&game, seat) && !missed.is_met(&game, other), "{met:?}");
    }
}

#[test]
fn a_mistake_in_the_ladder_is_named() {
    for (from, to, cause) in [
        ("deck: \"Sapling\"", "deck: \"Elm\"", "no deck has this name"),
        ("easy:hazel", "easy:bob", "no character called “bob”"),
        ("blue: 3, yellow: 1", "blue: 4, yellow: 1", "needs 8 blue cards"),
        ("Place(2)", "Plaice(2)", "“Plaice” is not a goal"),
    ] {
        let text = include_str!("../../../assets/ladder.ron").replacen(from, to, 1);
        let error = ladder_file::parse("ladder.ron", text.as_bytes()).err().unwrap();
        assert!(error.brief().contains(cause), "{error}");
    }
}

#[test]
fn the_day_s_par_is_a_likely_score_and_the_same_each_time() {
    let day = jiff::civil::date(2026, 12, 25);
    let par = daily::par(day);
    assert!((30..80).contains(&par), "{par}");
    assert_eq!(daily::par(day), par);
}
