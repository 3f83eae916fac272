//! The last word: who gets one, what it changes, and that the talk ends.

use super::Remark::*;
use super::talk::speakers;
use super::*;

const COOP: Spot = Spot(0);
const DOUBLE: Spot = Spot(1);
const SINGLE: Spot = Spot(2);
const SPARE: Spot = Spot(3);

fn table() -> Game {
    let mut locations = std::array::from_fn(|_| Location::single(vec![nuts(1)]));
    locations[0] = Location::coop(&[nuts(3)], &[nuts(3)]);
    locations[1] = Location::double(vec![nuts(2)]);
    with_talk(&game_on(locations, 4, 2))
}

fn after(remarks: &[Remark]) -> Game {
    let mut game = table();
    speakers(&mut game, remarks);
    game
}

fn asks(seat: u8, spot: Spot, dispute: Dispute) -> Awaiting {
    Awaiting::LastWord { seat: Seat(seat), spot, dispute }
}

/// Seats 1 and 2 have a deal at `spot`, and seat 3 has claimed it too.
fn gate_crashed(spot: Spot) -> Game {
    after(&[Invite { invitee: Seat(1), spot }, Accept, Claim(spot), Quiet])
}

fn broken_promises(game: &mut Game, picks: &[u8]) -> Vec<u8> {
    let broken = |event| match event {
        Event::PromiseTested { seat, kept: false, .. } => Some(seat.0),
        _ => None,
    };
    pick_all(game, picks).into_iter().filter_map(broken).collect()
}

#[test]
fn it_is_skipped_where_nothing_is_in_dispute() {
    let full = after(&[Claim(COOP), Claim(DOUBLE), Claim(COOP), Claim(DOUBLE)]);
    assert_eq!(full.awaiting(), Awaiting::Picks);
    assert_eq!(after(&[Claim(SINGLE), Claim(DOUBLE), Quiet, Quiet]).awaiting(), Awaiting::Picks);
}

#[test]
fn an_overbooked_spot_and_a_lonely_coop_are_in_dispute() {
    let mut game = after(&[Claim(SINGLE), Claim(COOP), Claim(SINGLE), Claim(SPARE)]);
    assert_eq!(game.awaiting(), asks(0, SINGLE, Dispute::Overbooked));
    say(&mut game, Insist);
    assert_eq!(game.awaiting(), asks(1, COOP, Dispute::TooFew));
    assert_eq!(speakers(&mut game, &[Insist, Insist]), [1, 2]);
    assert_eq!(game.awaiting(), Awaiting::Picks);
    assert_eq!(broken_promises(&mut game, &[2, 0, 1, 3]), [2], "insisting is a promise still");
}

#[test]
fn a_dispute_that_is_settled_asks_nobody_else() {
    for remark in [Withdraw, MoveTo(COOP)] {
        let mut game = after(&[Claim(SINGLE), Quiet, Claim(SINGLE), Quiet, remark]);
        assert_eq!(game.awaiting(), Awaiting::Picks);
        assert!(broken_promises(&mut game, &[0, 1, 2, 3]).is_empty());
    }
}

#[test]
fn a_move_is_a_new_promise_and_whoever_it_crowds_may_answer() {
    let mut game = after(&[Claim(SPARE), Claim(SINGLE), Claim(SINGLE), Quiet, MoveTo(SPARE)]);
    assert_eq!(game.awaiting(), asks(0, SPARE, Dispute::Overbooked));
    assert_eq!(speakers(&mut game, &[MoveTo(SINGLE), MoveTo(SPARE)]), [0, 2]);
    assert_eq!(game.awaiting(), Awaiting::Picks, "nobody has two");
    assert_eq!(broken_promises(&mut game, &[2, 2, 3, 0]), [1]);
}

#[test]
fn leaving_a_deal_frees_the_partner() {
    for spot in [COOP, DOUBLE] {
        let mut game = gate_crashed(spot);
        say(&mut game, MoveTo(SINGLE));
        assert_eq!(game.awaiting(), asks(1, spot, Dispute::PartnerLeft(Seat(0))));
        say(&mut game, Insist);
        assert_eq!(game.talk.promise(Seat(1)), Some(Promise { spot, partner: None }));
    }
}

#[test]
fn a_partner_who_has_stood_firm_is_freed_too() {
    let mut game = gate_crashed(DOUBLE);
    speakers(&mut game, &[Insist, Withdraw]);
    assert!(broken_promises(&mut game, &[2, 3, 1, 0]).is_empty());
}

#[test]
fn the_order_follows_the_first_speaker() {
    let mut game = after(&[Quiet; 4]);
    pick_all(&mut game, &[0, 1, 2, 3]);
    speakers(&mut game, &[Claim(SINGLE); 4]);
    assert_eq!(speakers(&mut game, &[Insist; 4]), [1, 2, 3, 0]);
}

#[test]
fn a_game_that_began_without_it_has_none() {
    let mut game = without_last_word(&table());
    speakers(&mut game, &[Claim(SINGLE); 4]);
    assert_eq!(game.awaiting(), Awaiting::Picks);
}

#[test]
fn only_a_last_word_is_taken_then_and_only_then() {
    let refusal = |mut game: Game, seat, remark| {
        game.apply(Command::Say { seat: Seat(seat), remark }, &mut Vec::new()).unwrap_err()
    };
    let out_of_turn = Refusal::OutOfTurn(asks(0, DOUBLE, Dispute::Overbooked));
    assert_eq!(refusal(gate_crashed(DOUBLE), 0, Claim(SINGLE)), out_of_turn);
    assert_eq!(refusal(gate_crashed(DOUBLE), 1, Insist), out_of_turn);
    assert_eq!(refusal(gate_crashed(DOUBLE), 0, MoveTo(DOUBLE)), Refusal::AlreadyNamed(DOUBLE));
    assert_eq!(refusal(gate_crashed(DOUBLE), 0, MoveTo(Spot(4))), Refusal::NoSuchSpot(Spot(4)));
    assert!(matches!(refusal(table(), 0, Withdraw), Refusal::OutOfTurn(Awaiting::Remark { .. })));
}
