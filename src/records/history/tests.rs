//! Careers, streaks and the ladder, from folders of real records.

use std::fs;
use std::ops::ControlFlow;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::bots::{Bot, Level};
use crate::host::tests::{finish, old_oak_game};
use crate::records::challenge::daily;
use crate::records::challenge::ladder::{self, RUNGS, RungStatus};
use crate::rules::{Event, Mode, Record, Seat};
use crate::storage::{Home, write_whole};

const PERSON: Bot = Bot::Player(Level::Easy, None);

fn home_with(records: &[Record]) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home(folder.path().into());
    for (index, record) in records.iter().enumerate() {
        write_whole(&home.games().join(format!("{index}.ron")), record.to_ron()).unwrap();
    }
    (folder, home)
}

/// The first report, and the last.
fn read(home: &Home) -> [History; 2] {
    let mut reports = Vec::new();
    scan(home, |history| {
        reports.push(history);
        ControlFlow::Continue(())
    });
    [reports[0].clone(), reports.pop().unwrap()]
}

#[test]
fn a_career_counts_each_real_game_of_its_name_once() {
    let mut games: Vec<Record> = (0..8).map(|seed| finish(old_oak_game(seed), PERSON)).collect();
    games[0].players[0].name = " ACORN".into();
    games[1].players[1].name = "Acorn".into();
    let counted = games.clone();
    games.extend([games[2].clone(), old_oak_game(8), finish(old_oak_game(9), PERSON)]);
    games[10].mode = Some(Mode::Practice);
    let [_, history] = read(&home_with(&games).1);
    assert_eq!((history.games.len(), history.careers.len()), (10, 1));

    let career = history.career("acorn").unwrap();
    let mut totals: Vec<Vec<i32>> = counted
        .iter()
        .map(|game| game.game().scores().unwrap().iter().map(|score| score.total()).collect())
        .collect();
    let wins = totals.iter().filter(|totals| totals.iter().max() == totals.first()).count() as u64;
    assert_eq!(career.wins, Count { hits: wins, tries: 8 });
    assert_eq!(
        Vec::from_iter(career.wins_by_table.clone()),
        [((Some(Level::Easy), 4), career.wins)]
    );
    totals.sort_by_key(|totals| std::cmp::Reverse(totals[0]));
    assert!(
        career
            .best
            .iter()
            .map(|(game, _)| game.summary.seats[0].total)
            .eq(totals[..5].iter().map(|totals| totals[0]))
    );

    let mut sixes = 0;
    let mut rolls_won = 0;
    let mut ladybugs = 0;
    let mut kept = 0;
    for event in counted.iter().flat_map(Record::events) {
        match *event {
            Event::Rolled { pair: [Seat(0), _], dice: [own, other], .. } => {
                sixes += u64::from(own == 6);
                rolls_won += u64::from(own > other);
            }
            Event::Flipped { seat: Seat(0), ladybugs: more, .. } => ladybugs += u64::from(more),
            Event::PromiseTested { seat: Seat(0), kept: true, .. } => kept += 1,
            _ => {}
        }
    }
    let found = [
        career.faces[5],
        career.roll_offs_won.hits,
        career.ladybugs.hits,
        career.promises_kept.hits,
    ];
    assert_eq!(found, [sixes, rolls_won, ladybugs, kept]);
    assert!(!found.contains(&0));
}

#[test]
fn a_second_scan_reads_only_what_changed_and_survives_a_bad_cache() {
    let (_folder, home) = home_with(&[0, 1, 2].map(|seed| finish(old_oak_game(seed), PERSON)));
    assert_eq!(read(&home).map(|history| history.unread), [3, 0]);
    assert_eq!(read(&home)[0].games.len(), 3);

    fs::write(home.games().join("1.ron"), "(format: 7)").unwrap();
    fs::remove_file(home.games().join("2.ron")).unwrap();
    let [first, last] = read(&home);
    assert_eq!((first.unread, last.games.len()), (1, 1));
    assert!(last.damaged[0].brief().contains("1.ron: line 1: format 7 is newer"));

    fs::write(home.0.join(".history-1.json"), "[{").unwrap();
    assert_eq!(read(&home)[1].games.len(), 1);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_only_a_first_try_counts() {
    let days = [
        date(2026, 2, 27),
        date(2026, 2, 28),
        date(2026, 3, 1),
        date(2026, 3, 3),
        date(2026, 3, 3),
    ];
    let mut games = days.map(|day| finish(daily::record(day, "Ada"), PERSON));
    games[3].started = Some("2026-03-03T09:00:00+01:00".into());
    games[4].started = Some("2026-03-03T08:30:00+00:00".into());
    let [_, history] = read(&home_with(&games).1);
    let career = history.career("Ada").unwrap();
    assert_eq!([1, 2, 3, 4, 5].map(|day| career.streak(date(2026, 3, day))), [3, 3, 1, 1, 0]);
    assert_eq!(career.longest_streak(), 3);
    assert!(career.dailies[&days[3]].0.path.ends_with("3.ron"));
}

#[test]
fn two_uncleared_rungs_are_open_at_a_time() {
    use RungStatus::*;
    assert_eq!(ladder::standings(None)[..3], [Open { tries: 0 }, Open { tries: 0 }, Locked]);
    let play = |rung: usize, clears| {
        let mut games = (0..).map(|seed| finish(RUNGS[rung].record("Ada", seed), PERSON));
        games.find(|game| RUNGS[rung].is_cleared(&GameSummary::of(game), 0) == clears).unwrap()
    };
    let [_, history] = read(&home_with(&[play(0, false), play(1, false), play(1, true)]).1);
    let standings = ladder::standings(history.career("Ada"));
    assert_eq!(standings[..4], [Open { tries: 1 }, Cleared, Open { tries: 0 }, Locked]);
}

#[test]
fn the_usual_range_is_two_deviations_either_way() {
    let range = |tries| Count { hits: 0, tries }.usual_range(0.5);
    assert_eq!([0, 1, 100].map(range), [[0, 0], [0, 1], [40, 60]]);
}

#[test]
fn a_game_with_one_name_in_two_seats_counts_once() {
    let game =
        Record::parse("", include_bytes!("../../../tests/faults/same-name-game.ron")).unwrap();
    let [_, history] = read(&home_with(&[game]).1);
    let careers = Vec::from_iter(
        history.careers.iter().map(|career| (career.name.as_str(), career.wins.tries)),
    );
    assert_eq!(careers, [("Ann", 1)]);
}

#[test]
fn a_rival_of_a_set_game_gives_up_its_name_to_the_player() {
    let table = crate::records::challenge::table(" hazel\u{202e}", &[PERSON; 2]);
    assert_eq!(Vec::from_iter(table.iter().map(|player| &player.name)), ["hazel", "Acorn", "Moss"]);
}
