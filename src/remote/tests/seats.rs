//! People come and go, moves come late, and the program is killed.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::*;
use crate::rules::Colour;
use crate::rules::Gesture;

#[test]
fn newcomers_get_names_and_colours_of_their_own_and_the_last_one_starts_the_game() {
    let mut hosted = Hosted::empty(Setup::deal(default_deck(), 3, 1), 1);
    assert_eq!(hosted.join(" \u{200b}"), Err(Refusal::BadName));
    assert_eq!(hosted.join(&"a".repeat(21)), Err(Refusal::BadName));
    let request = || JoinRequest {
        name: "Clover".into(),
        colour: Some(Colour::White),
        key: Some("k".into()),
    };
    let (_, token) = hosted.table.join(request(), hosted.now).unwrap();
    let (seat, again) = hosted.table.join(request(), hosted.now).unwrap();
    assert!(seat == ADA && again.matches(&token.0));
    assert_eq!(hosted.options(ADA), []);

    hosted.table.join(JoinRequest { key: None, ..request() }, hosted.now).unwrap();
    let players = hosted.table.host.players().iter().map(|it| (it.name.as_str(), it.colour));
    assert_eq!(
        Vec::from_iter(players),
        [("Clover", Colour::White), ("Clover 2", Colour::Pink), ("Hazel", Colour::Orange)]
    );
    assert_eq!(hosted.options(ADA).len(), 3);
    assert_eq!(hosted.join("Cy"), Err(Refusal::TableFull));
}

#[test]
fn a_late_or_repeated_move_never_turns_a_die_or_answers_a_later_question() {
    let mut hosted = Hosted::without_talk();
    let [unsent, bens] = [ADA, BEN].map(|seat| hosted.options(seat)[2]);
    assert_eq!(hosted.table.play(ADA, bens), Err(Refusal::NotOpen));
    let first = hosted.play(ADA, Move::Pick { location: 1 });
    let second = hosted.play(ADA, Move::Change { location: 2 });
    hosted.play(ADA, Move::Change { location: 1 });
    assert_eq!([first, second].map(|again| hosted.table.play(ADA, again)), [Ok(()), Ok(())]);
    assert_eq!(hosted.json(ADA)["die"], 1);
    assert_eq!(hosted.options(BEN)[2], bens, "a rival's pick changes no turn");
    while hosted.json(ADA)["round"] == 1 {
        hosted.play_on();
    }
    assert_eq!(hosted.table.play(ADA, unsent), Err(Refusal::NotOpen));
    assert_eq!(hosted.table.play(ADA, first), Ok(()));
    assert_eq!(hosted.json(ADA)["die"], Value::Null);
}

#[test]
fn a_move_that_reached_the_list_but_not_the_save_is_made_on_resuming() {
    let mut hosted = Hosted::full(Setup::deal(default_deck(), 3, 2).with_talk(true), 2);
    let path = hosted.home().latest_saves().remove(0);
    while let Ok(before) = fs::read(&path) {
        hosted.play_on();
        let mut expected = hosted.json(ADA);
        if hosted.table.host.is_over() {
            return;
        }
        hosted.table.host.wait_for_save();
        fs::write(&path, before).unwrap();
        hosted = hosted.resume();
        hosted.wait(0);
        hosted.table.host.wait_for_save();
        let resumed = hosted.json(ADA);
        assert!(resumed["version"].as_u64() > expected["version"].as_u64());
        expected["version"] = resumed["version"].clone();
        assert_eq!(resumed, expected);
    }
    panic!("the save is gone");
}

#[test]
fn everyone_is_told_who_is_away_and_a_timer_makes_one_move_for_them() {
    let mut hosted = Hosted::without_talk();
    hosted.play(ADA, Move::Pick { location: 1 });
    hosted.wait(30);
    hosted.table.hear_from(ADA, hosted.now);
    hosted.wait(10);
    let controls = hosted.page(Some(ADA), None)["regions"]["controls"].to_string();
    assert!(controls.contains("Waiting for Ben (away)."), "{controls}");

    hosted.table.obey(Order::Timer(Some(20)));
    hosted.wait(0);
    hosted.wait(19);
    assert_eq!(hosted.json(ADA)["waiting_for"], json!([2]));
    hosted.wait(1);
    assert_eq!(hosted.json(ADA)["seats"][1]["picks"].as_array().unwrap().len(), 1);
    hosted.table.hear_from(BEN, hosted.now);
    assert_eq!(hosted.json(ADA)["seats"][1]["state"], "guest");
}

#[test]
fn a_seat_goes_to_a_bot_and_back_or_to_a_new_device_and_a_stranger_loses_the_code() {
    let mut hosted = Hosted::without_talk();
    let old = GuestList::latest(&hosted.home()).unwrap().unwrap();
    let token = &old.guest(BEN).unwrap().token.0;
    hosted.table.obey(Order::HandToBot(BEN));
    assert_eq!((hosted.options(BEN), hosted.table.seat_with_token(token)), (vec![], Some(BEN)));
    hosted = hosted.resume();
    hosted.table.obey(Order::HandToGuest(BEN));
    hosted.play(BEN, Move::Pick { location: 2 });

    hosted.table.obey(Order::Remove(BEN));
    assert_eq!(hosted.table.seat_with_token(token), None);
    assert!(!hosted.table.is_code(&old.code.0) && hosted.table.was_code(&old.code.0));
    assert_eq!(hosted.join("Cy"), Ok(BEN));
    assert_eq!(hosted.json(BEN)["die"], Value::Null);
}

#[test]
fn a_finished_game_resumes_and_its_rematch_keeps_everyone_once_all_have_asked() {
    let mut hosted = Hosted::without_talk();
    let opening = hosted.options(ADA)[1];
    while !hosted.table.host.is_over() {
        hosted.play_on();
    }
    hosted.play(ADA, Move::Rematch);
    hosted = hosted.resume();
    assert_eq!((hosted.json(ADA)["finished"].clone(), hosted.options(ADA)), (json!(true), vec![]));
    let version = hosted.table.version();
    hosted.play(BEN, Move::Rematch);
    assert!(hosted.table.version() > version);
    hosted = hosted.resume();
    let view = hosted.json(BEN);
    assert_eq!((&view["round"], &view["seats"][1]["name"]), (&json!(1), &json!("Ben")));
    assert_eq!(hosted.table.play(ADA, opening), Err(Refusal::NotOpen));
    assert_eq!(fs::read_dir(hosted.home().games()).unwrap().count(), 1);
}

#[test]
fn a_move_that_cannot_be_written_is_not_acknowledged_until_it_can() {
    for folder in ["hosted", "saves"] {
        let mut hosted = Hosted::without_talk();
        let pick = hosted.options(ADA)[0];
        hosted.table.host.wait_for_save();
        let folder = hosted.home().0.join(folder);
        fs::remove_dir_all(&folder).unwrap();
        fs::write(&folder, "in the way").unwrap();
        assert_eq!(
            [(); 2].map(|()| hosted.table.play(ADA, pick)),
            [const { Err(Refusal::NotSaved) }; 2]
        );
        assert!(matches!(hosted.table.poll_save(), Some(Err(_))));
        fs::remove_file(&folder).unwrap();
        assert_eq!(hosted.table.play(ADA, pick), Ok(()));
        assert_eq!(hosted.resume().json(ADA)["die"], 1);
    }
}

#[test]
fn format_1_of_the_guest_list_opens_whole() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/guests-1.json");
    let sample: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(serde_json::to_value(GuestList::open(&path).unwrap()).unwrap(), sample);
}

#[test]
fn a_guests_gesture_reaches_every_page_with_a_bots_answer_and_cannot_flood_the_table() {
    let mut hosted = Hosted::empty(Setup::deal(default_deck(), 3, 1), 1);
    let glare =
        |hosted: &mut Hosted, seat| hosted.table.make_gesture(seat, Gesture::Glare, hosted.now);
    let lines_on_bens_page = |hosted: &Hosted| {
        hosted.page(Some(BEN), None)["regions"]["reactions"]
            .as_str()
            .unwrap()
            .matches("<li>")
            .count()
    };
    hosted.join("Ada").unwrap();
    assert_eq!(glare(&mut hosted, ADA), Err(Refusal::NotOpen), "the climb has not begun");
    hosted.join("Ben").unwrap();
    let options = hosted.options(BEN);
    assert_eq!(glare(&mut hosted, ADA), Ok(()));
    assert_eq!((lines_on_bens_page(&hosted), hosted.options(BEN)), (2, options));

    assert_eq!(glare(&mut hosted, ADA), Err(Refusal::GestureTooSoon));
    assert_eq!(glare(&mut hosted, BEN), Ok(()));
    hosted.wait(4);
    assert_eq!(glare(&mut hosted, ADA), Ok(()));
    while hosted.json(BEN)["round"] == 1 {
        hosted.play_on();
    }
    assert_eq!(lines_on_bens_page(&hosted), 0, "it belongs to the branch below");
}
