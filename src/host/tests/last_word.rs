//! Nobody's last word is skipped, and a save keeps the talk that it began with.

use super::*;
use crate::bots::Baseline;

/// The person has claimed the spot that two bullies will want, and has set their die at once.
fn after_an_early_die() -> (Host, Spot) {
    let bully = PlayerKind::from(Bot::Baseline(Baseline::Bully));
    let players = Player::table(vec![PlayerKind::Human, bully.clone(), bully]);
    let mut host = hosted(PreparedGame::deal(default_deck(), players, true, 1));
    let claim = Bot::Baseline(Baseline::Bully).play(host.record.game(), Seat(0), 1);
    let Some(Command::Say { remark: remark @ Remark::Claim(spot), .. }) = claim else { panic!() };
    host.play(Command::Say { seat: Seat(0), remark }).unwrap();
    host.submit(Seat(0), SeatMove::SetDie(spot)).unwrap();
    host.reveal_when_ready();
    host.settle();
    (host, spot)
}

#[test]
fn a_die_that_was_set_before_a_dispute_comes_back_for_the_last_word() {
    let (mut host, spot) = after_an_early_die();
    let update = host.update(Viewer::Seat(Seat(0)));
    assert!(matches!(update.public.awaiting, Awaiting::LastWord { seat: Seat(0), .. }));
    assert_eq!((update.asked, update.own_die), (Some(Seat(0)), None));
    assert!(host.record.early_dice.is_empty());
    assert!(host.submit(Seat(0), SeatMove::SetDie(spot)).is_err());

    host.submit(Seat(0), SeatMove::Say(Remark::Withdraw)).unwrap();
    host.settle();
    host.submit(Seat(0), SeatMove::SetDie(Spot((spot.0 + 1) % 3))).unwrap();
    assert_eq!(host.awaiting(), Awaiting::Picks, "the table has yet to ask for this reveal");
    host.reveal_when_ready();
    assert_eq!(crate::rules::Promises::of(Seat(0), host.record.events()).made, 0);
}

#[test]
fn a_new_game_has_last_words_and_an_old_save_goes_on_without() {
    let has_last_word = |record: &Record| {
        let is_one =
            |entry: &Command| matches!(entry, Command::Say { remark, .. } if remark.is_last_word());
        record.log().iter().any(is_one)
    };
    let new = finish(old_oak_game(1), PERSON);
    assert!(has_last_word(&new));
    assert!(
        new.to_ron().starts_with("(\n    format: 2,") && new.to_ron().contains("last_word: true")
    );

    let old =
        Record::parse("old", include_bytes!("../../../tests/samples/record-1-talk.ron")).unwrap();
    let old = finish(old.until(0), PERSON);
    assert!(!has_last_word(&old));
    assert!(old.to_ron().starts_with("(\n    format: 1,") && !old.to_ron().contains("last_word"));
}
