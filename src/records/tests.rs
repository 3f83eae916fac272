//! Awards and achievements are true of the records that they are read from.

use std::sync::LazyLock;

use super::achievements::{ACHIEVEMENTS, earned};
use super::awards::{CONTESTS, awards};
use super::deeds::Deeds;
use crate::bots::{Baseline, Bot, Level};
use crate::decks::library::built_in_decks;
use crate::rules::{Awaiting, Event, Player, Record, Seat};

/// Games of every deck, between bots of many kinds.
static GAMES: LazyLock<Vec<Record>> = LazyLock::new(|| (0..480).map(played).collect());

fn played(seed: u64) -> Record {
    let [easy, normal, expert] = Level::ALL.map(|level| Bot::Player(level, None));
    let [random, liar] = [Baseline::Random, Baseline::Liar].map(Bot::Baseline);
    let tables = [vec![easy, normal, liar, random], vec![expert; 3], vec![easy; 5]];
    let bots = &tables[seed as usize % tables.len()];
    let deck = built_in_decks()[seed as usize % built_in_decks().len()].clone();
    let players = Player::table(bots.iter().map(|&bot| bot.into()).collect());
    let mut record = Record::deal(deck, players, true, seed);
    while record.game().awaiting() != Awaiting::Nothing {
        let game = record.game();
        let by_bot = game.seats().find_map(|seat| bots[seat.index()].play(game, seat, seed));
        record.play(by_bot.or(game.chance_command(seed)).unwrap()).unwrap();
    }
    record
}

#[test]
fn each_achievement_has_records_that_earn_it_and_most_do_not() {
    let seats = Vec::from_iter(GAMES.iter().flat_map(Deeds::of_game));
    for achievement in &ACHIEVEMENTS {
        let earns = |deeds: &&Deeds| earned(deeds).any(|it| it.hat == achievement.hat);
        let count = seats.iter().filter(earns).count();
        println!("{}: {count} of {} seats", achievement.name, seats.len());
        assert!((1..seats.len() / 5).contains(&count), "{}: {count}", achievement.name);
    }
}

#[test]
fn each_award_has_records_that_give_it_and_records_that_do_not() {
    for contest in &CONTESTS {
        let gives = |record: &&Record| contest.judge(&Deeds::of_game(record)).is_some();
        let count = GAMES.iter().filter(gives).count();
        assert!((1..GAMES.len()).contains(&count), "{}: {count}", contest.title);
    }
}

#[test]
fn nearly_every_game_has_two_or_three_awards_and_the_fibber_really_fibbed_most() {
    let mut too_few = 0;
    for record in GAMES.iter() {
        let awards = awards(&Deeds::of_game(record));
        too_few += usize::from(awards.len() < 2);
        let lies = |liar: Seat| {
            let is_lie = |event: &&Event| matches!(event, Event::PromiseTested { seat, kept: false, .. } if *seat == liar);
            record.events().iter().filter(is_lie).count()
        };
        if let Some(award) = awards.iter().find(|award| award.title == "Biggest fibber") {
            let most = record.game().seats().map(lies).max().unwrap();
            assert!(award.seats.iter().all(|&seat| lies(seat) == most));
            assert_eq!(award.reason, format!("broke {most} promises"));
        }
    }
    assert!(too_few < GAMES.len() / 50, "{too_few}");
}

#[test]
fn a_game_that_is_not_over_earns_nothing() {
    assert!(Deeds::of_game(&GAMES[0].until(30)).is_empty());
}
