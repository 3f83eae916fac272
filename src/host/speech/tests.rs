//! A line fits what happened, and none comes twice.

use std::collections::HashSet;

use super::*;
use crate::bots::{Bot, Level};
use crate::decks::default_deck;
use crate::host::tests::{finish, hosted, old_oak_game, play_on};
use crate::host::{PreparedGame, SeatMove, ShownPlace, Viewer};
use crate::rules::tests::{game_on, nuts, say, with_talk};
use crate::rules::{Location, Player, PlayerKind, Remark};

const EASY: Bot = Bot::Player(Level::Easy, None);

/// A game between characters, of each level and table size in turn.
fn characters_game(seed: u64) -> Record {
    let bot = PlayerKind::from(Bot::Player(Level::ALL[seed as usize % 3], None));
    let players = Player::table(vec![bot; 3 + seed as usize % 4]);
    finish(Record::deal(default_deck(), players, true, seed), EASY)
}

/// Each round's possible comments, with that round's events.
fn comments(record: &Record) -> Vec<(Utterance, &[Event])> {
    let rounds = record.events().split(|event| *event == Event::RoundEnded);
    let mut all = Vec::new();
    for (round, events) in rounds.enumerate().take(record.game().setup().tree.len()) {
        let remarks = events.iter().filter(|event| matches!(event, Event::Said { .. })).count();
        let before = record.until(record.entries_before(round) + remarks);
        let after = record.until(record.entries_before(round + 1));
        let options = comments::on_round(record, before.game(), after.game());
        all.extend(options.into_iter().map(|said| (said, events)));
    }
    all
}

#[test]
fn no_line_comes_twice_in_a_game_and_a_reload_changes_none() {
    for seed in 0..24 {
        let record = characters_game(seed);
        let mut speech = Speech::of(&record.until(0));
        let mut heard = Vec::new();
        for round in 1..=7 {
            let so_far = record.until(record.entries_before(round));
            speech.catch_up(&so_far);
            heard.extend(speech.comment.clone().map(|line| line.text));
            assert_eq!(Speech::of(&so_far).comment, speech.comment);
        }
        speech.catch_up(&record);
        heard.extend(speech.lines.values().cloned());
        heard.extend(speech.closing_lines.iter().map(|line| line.text.clone()));
        assert!((2..=3).contains(&speech.closing_lines.len()));
        assert_eq!(heard.len(), speech.used.len(), "each came from a line of its own, seed {seed}");
        assert_eq!(HashSet::<&String>::from_iter(&heard).len(), heard.len());
    }
}

#[test]
fn the_rivals_speak_of_awards_that_were_given_and_to_whom() {
    let mut occasions = HashSet::new();
    for seed in 0..24 {
        let record = characters_game(seed);
        let given = crate::records::awards::awards(&crate::records::deeds::Deeds::of_game(&record));
        for said in &closing::utterances(&record)[1..] {
            let award = given.iter().find(|award| Some(award.title) == said.award).unwrap();
            let is_own = matches!(said.occasion, Occasion::Honoured | Occasion::Teased);
            assert_eq!(award.seats.contains(&said.seat), is_own);
            assert!(award.seats.contains(&said.other.unwrap()));
            occasions.insert(said.occasion);
        }
    }
    assert_eq!(occasions.len(), 4);
}

#[test]
fn a_comment_is_true_of_its_round_and_every_kind_comes_up() {
    use Occasion::*;
    let mut occasions = HashSet::new();
    for seed in 0..90 {
        let record = characters_game(seed);
        for (Utterance { seat, occasion, other, .. }, events) in comments(&record) {
            let got_oops = events
                .iter()
                .any(|event| matches!(*event, Event::Oops { seat: own, .. } if own == seat));
            let has_lied = |liar| {
                let is_lie = |event: &Event| matches!(*event, Event::PromiseTested { seat, kept: false, .. } if Some(seat) == liar);
                events.iter().any(is_lie)
            };
            let is_true = match occasion {
                StoodUp | Tricked => got_oops && has_lied(other) && !has_lied(Some(seat)),
                LeftToMe => !got_oops && has_lied(other),
                Bumped | Grudge | Block | OopsTrack => got_oops,
                Bluff => has_lied(Some(seat)),
                Doubt => has_lied(other),
                Deal => !got_oops && !has_lied(other) && !has_lied(Some(seat)),
                FlowerRace | BerrySet | Richest | Room => !got_oops,
                _ => other.is_some_and(|other| other != seat),
            };
            assert!(is_true, "{occasion:?} by seat {seat} in game {seed}");
            occasions.insert(occasion);
        }
    }
    for occasion in [StoodUp, Tricked, Bumped, Deal, Bluff, Block, CallOutLeader, OldBetrayal] {
        assert!(occasions.contains(&occasion), "{occasion:?}");
    }
}

#[test]
fn a_claim_is_worded_for_the_kind_of_spot_and_for_who_has_named_it() {
    use Occasion::*;
    let coop = Location::coop(&[nuts(1)], &[nuts(1)]);
    let branch = [Location::single(vec![nuts(1)]), Location::double(vec![nuts(1)]), coop];
    let in_turn =
        [[Claim, Barge, Barge], [ClaimDouble, JoinDouble, Barge], [ClaimCoop, JoinCoop, Barge]];
    for (spot, occasions) in Spot::first(3).zip(in_turn) {
        let mut game =
            with_talk(&game_on(std::array::from_fn(|spot| branch[spot % 3].clone()), 3, 1));
        for (seat, occasion) in Seat::first(3).zip(occasions) {
            assert_eq!(
                remarks::utterance(&game, seat, Remark::Claim(spot), true).occasion,
                occasion
            );
            say(&mut game, Remark::Claim(spot));
        }
    }
}

#[test]
fn every_gesture_is_answered_with_no_line_twice_even_across_a_reload() {
    let mut host = hosted(PreparedGame::begin(old_oak_game(1)));
    while host.record.game().round() < 3 {
        play_on(&mut host, EASY);
    }
    let log = host.record.log().to_vec();
    let mut answers = HashSet::new();
    for gesture in Gesture::ALL.into_iter().cycle().take(20) {
        host.set_shown(ShownPlace { events_shown: host.record.events().len(), ..host.shown() });
        host.submit(Seat(0), SeatMove::Gesture(gesture)).unwrap();
        let answer = host.update(Viewer::Screen).last_exchange.unwrap().answer.unwrap();
        assert!(answers.insert(answer.text), "{gesture:?}");
        let saved = Record::parse("save", host.record.to_ron().as_bytes()).unwrap();
        host = hosted(PreparedGame::begin(saved));
    }
    assert_eq!(host.record.log(), log, "a gesture changes nothing in the game");
}
