//! A seat can change hands at any point, and only its own person can move it.

use super::*;

proptest! {
    #![proptest_config(strategies::config(16))]

    /// The stand-in is the very bot that plays the people, so nothing else may differ.
    #[test]
    fn seats_that_change_hands_at_any_points_play_the_same_game(
        (game, seed) in strategies::game(), changes in prop::collection::vec((0..6u8, 0..3usize), 1..20)
    ) {
        let setup = game.setup();
        let players = Player::table(vec![PlayerKind::Human; setup.seats]);
        let record = Record::unplayed(setup.clone(), players, seed);
        let unbroken = finish(record.clone(), PERSON);
        let mut host = hosted(PreparedGame::begin(record));
        // Fewer changes than moves, since each takes a die back.
        let mut changes = changes.into_iter();
        while play_on(&mut host, PERSON) && play_on(&mut host, PERSON) {
            if let Some((seat, kind)) = changes.next() {
                let seat = Seat(seat % setup.seats as u8);
                let controller = [Controller::Local, Controller::Guest, Controller::Bot(PERSON)][kind];
                host.set_controller(seat, controller);
                prop_assert_eq!(host.controller(seat), controller);
            }
        }
        prop_assert_eq!(host.record.log(), unbroken.log());
    }
}

#[test]
fn a_person_who_takes_over_from_a_bot_is_saved_with_their_die() {
    let (_folder, home) = home();
    let mut host = Host::start(PreparedGame::begin(old_oak_game(1)), &home);
    host.set_controller(Seat(2), Controller::Guest);
    host.submit(Seat(2), SeatMove::SetDie(Spot(3))).unwrap();
    assert_eq!(host.update(Viewer::Screen).people, [Seat(0)], "a guest is not at the screen");
    drop(host);
    let host = hosted(PreparedGame::resume_latest(&home).0.unwrap());
    assert_eq!(host.update(Viewer::Seat(Seat(2))).own_die, Some(Spot(3)));
}

#[test]
fn a_move_that_is_not_open_is_refused_and_changes_nothing() {
    let mut host = hosted(PreparedGame::begin(old_oak_game(1)));
    let before = host.update(Viewer::Seat(Seat(0)));
    for (seat, sent, why) in [
        (1, SeatMove::SetDie(Spot(0)), "no person plays seat 2"),
        (9, SeatMove::SkipTalk, "no person plays seat 10"),
        (0, SeatMove::SetDie(Spot(4)), "location 5 is not in play"),
        (0, SeatMove::Say(Remark::Claim(Spot(5))), "location 6 is not in play"),
        (
            0,
            SeatMove::Take(Slot(0)),
            "the game is waiting for seat 1 to claim, invite or keep quiet",
        ),
    ] {
        assert_eq!(host.submit(Seat(seat), sent).unwrap_err().to_string(), why);
        assert_eq!(host.update(Viewer::Seat(Seat(0))), before);
    }
    let mut replay = hosted(PreparedGame::replay(old_oak_game(1).into(), Stop::FIRST));
    assert_eq!(replay.submit(Seat(0), SeatMove::SkipTalk), Err(MoveError::Replay));
}

#[test]
fn the_reveal_waits_for_every_die_and_for_the_table() {
    let players = Player::table(vec![PlayerKind::Human, PlayerKind::Human, PERSON.into()]);
    let mut host = hosted(PreparedGame::deal(default_deck(), players, false, 1));
    for (seat, sent) in
        [(0, SeatMove::SetDie(Spot(0))), (1, SeatMove::SetDie(Spot(1))), (0, SeatMove::LiftDie)]
    {
        host.submit(Seat(seat), sent).unwrap();
    }
    host.reveal_when_ready();
    let update = host.update(Viewer::Screen);
    assert_eq!((update.events, update.ready), (vec![], vec![Seat(1), Seat(2)]));
    host.submit(Seat(0), SeatMove::SetDie(Spot(2))).unwrap();
    assert_eq!(host.record.events()[0], Event::Revealed { seat: Seat(0), spot: Spot(2) });
}
