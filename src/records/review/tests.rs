//! The review knows only what the table knew, and its sums are right.

use super::{Chances, Review};
use crate::bots::{Bot, Level};
use crate::host::tests::{finish, old_oak_game};
use crate::rules::{Command, Record, Seat, winners};

const PERSON: Bot = Bot::Player(Level::Easy, None);

fn game(seed: u64) -> Record {
    finish(old_oak_game(seed), PERSON)
}

#[test]
fn chances_add_up_start_level_and_end_with_the_winner() {
    let record = game(1);
    let chances = Chances::new(&record);
    let lines: Vec<Vec<f64>> = Seat::first(4).map(|seat| chances.of(seat)).collect();
    for point in 0..9 {
        assert!((lines.iter().map(|line| line[point]).sum::<f64>() - 1.0).abs() < 1e-9);
    }
    let winners = winners(&record.game().scores().unwrap());
    let line = &lines[winners[0].index()];
    assert_eq!((line.len(), line[0], line[8]), (9, 0.25, 1.0));
    let (round, _) = chances.turning_point(&winners).unwrap();
    assert!(line.windows(2).all(|pair| pair[1] - pair[0] <= line[round + 1] - line[round]));
}

#[test]
fn nothing_that_came_later_moves_an_earlier_chance_or_piece_of_advice() {
    let record = game(3);
    // The same three branches, under other cards and other luck.
    let setup = record.game().setup().redealt(3, 9);
    let mut other = Record::unplayed(setup, record.players.clone(), 77);
    record.log()[..record.entries_before(3)].iter().for_each(|&entry| other.play(entry).unwrap());
    let [real, redealt] =
        [record, finish(other, PERSON)].map(|record| Review::of(&record).unwrap());
    assert_eq!(real.chances.of(Seat(0))[..4], redealt.chances.of(Seat(0))[..4]);
    assert_ne!(real.scores, redealt.scores);
    for round in 0..3 {
        assert_eq!(real.picks[round][0].advice, redealt.picks[round][0].advice);
    }
}

#[test]
fn a_die_that_was_set_early_is_judged_by_the_talk_heard_so_far() {
    let mut record = game(4);
    let advice_at =
        |entries| Bot::EXPERT.advise(record.until(entries).game().view(Seat(0)), 1).unwrap();
    let talk = record.log().iter().position(|entry| matches!(entry, Command::Pick { .. })).unwrap();
    let before = advice_at(0);
    let after = advice_at(talk);
    assert_ne!(before.odds, after.odds);
    assert_eq!(Review::of(&record).unwrap().picks[0][0].advice, after);
    record.early_dice.push(0);
    assert_eq!(Review::of(&record).unwrap().picks[0][0].advice, before);
}

#[test]
fn the_bugs_luck_is_the_points_over_their_average() {
    let record =
        Record::parse("case", include_bytes!("../../../tests/cases/three-seats.ron")).unwrap();
    let review = Review::of(&record).unwrap();
    for (luck, score) in review.bugs.iter().zip(&review.scores) {
        // A ladybug scores 3 and a dark bug 1.
        assert_eq!(luck.swing, f64::from(luck.ladybugs) - f64::from(luck.dark));
        assert_eq!(luck.even_total + luck.swing, f64::from(score.total()));
    }
    assert!(review.bugs.iter().any(|luck| luck.swing != 0.0));
    assert!(Review::of(&old_oak_game(1)).is_none());
}

#[test]
fn the_chances_foretell_winners_as_often_as_they_say() {
    let games = std::env::var("REVIEW_GAMES").map_or(12, |games| games.parse().unwrap());
    let mut error = 0.0;
    let mut error_at_par = 0.0;
    let mut fifths = [[0.0; 3]; 5];
    for seed in 0..games {
        let chances = Chances::new(&game(seed));
        for line in Seat::first(4).map(|seat| chances.of(seat)) {
            for &chance in &line[1..8] {
                error += (chance - line[8]).powi(2);
                error_at_par += (0.25 - line[8]).powi(2);
                let [count, said, won] = &mut fifths[((chance * 5.0) as usize).min(4)];
                *count += 1.0;
                *said += chance;
                *won += line[8];
            }
        }
    }
    for [count, said, won] in fifths {
        println!("said {:.0}%, won {:.0}%, of {count}", 100.0 * said / count, 100.0 * won / count);
    }
    assert!(error < 0.9 * error_at_par, "{error} against {error_at_par}");
}
