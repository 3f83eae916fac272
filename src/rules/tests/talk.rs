//! Table talk: its order, its answers, and that none of it binds.

use super::Remark::*;
use super::*;
use crate::rules::Promise;

const DOUBLE: Spot = Spot(0);
const SINGLE: Spot = Spot(1);

fn table(seats: usize) -> Game {
    with_talk(&game_at(Location::double(vec![nuts(2)]), seats))
}

fn invite(invitee: u8) -> Remark {
    Invite { invitee: Seat(invitee), spot: DOUBLE }
}

/// Makes each remark in turn, and returns who made it.
pub fn speakers(game: &mut Game, remarks: &[Remark]) -> Vec<u8> {
    let speak = |&remark| match say(game, remark)[..] {
        [Event::Said { seat, remark: said }] if said == remark => seat.0,
        ref events => panic!("{events:?}"),
    };
    remarks.iter().map(speak).collect()
}

#[test]
fn the_first_to_speak_moves_on_each_round() {
    let mut game = table(3);
    assert_eq!(speakers(&mut game, &[Quiet; 3]), [0, 1, 2]);
    pick_all(&mut game, &[0, 1, 2]);
    assert_eq!(speakers(&mut game, &[Quiet; 3]), [1, 2, 0]);
    assert_eq!(game.awaiting(), Awaiting::Picks);
}

#[test]
fn the_last_speakers_invitation_is_answered_and_a_deal_replaces_a_claim() {
    let mut game = table(3);
    assert_eq!(speakers(&mut game, &[Claim(SINGLE), Quiet, invite(0), Accept]), [0, 1, 2, 0]);
    assert_eq!(game.awaiting(), Awaiting::Picks);
    assert_eq!(game.talk.promise(Seat(0)), Some(Promise { spot: DOUBLE, partner: Some(Seat(2)) }));
}

#[test]
fn a_deal_uses_both_turns_and_an_inviter_who_is_turned_down_may_claim() {
    let mut game = table(4);
    let remarks = [invite(2), Accept, invite(3), Decline, Claim(SINGLE), Quiet];
    assert_eq!(speakers(&mut game, &remarks), [0, 2, 1, 3, 1, 3]);
    assert_eq!(game.awaiting(), Awaiting::Picks);
}

#[test]
fn nothing_binds_and_the_reveal_says_who_kept_their_promise() {
    let mut game = table(3);
    speakers(&mut game, &[invite(1), Accept, Quiet]);
    let events = pick_all(&mut game, &[0, 1, 2]);
    let tested = |seat, kept| Event::PromiseTested { seat: Seat(seat), spot: DOUBLE, kept };
    assert_eq!(events[..2], [tested(0, true), tested(1, false)]);
    assert_eq!(game.stashes()[1].count(Treat::NUTS), 1);
    let counts = [0, 1, 2].map(|seat| Promises::of(Seat(seat), &events));
    assert_eq!(counts.map(|count| (count.kept, count.made)), [(1, 1), (0, 1), (0, 0)]);
}

#[test]
fn what_may_not_be_said_is_refused_with_its_reason() {
    let refusal = |before: &[Remark], seat, remark| {
        let mut game = table(4);
        speakers(&mut game, before);
        game.apply(Command::Say { seat: Seat(seat), remark }, &mut Vec::new()).unwrap_err()
    };
    let first_turn = Refusal::OutOfTurn(Awaiting::Remark { seat: Seat(0) });
    assert_eq!(refusal(&[], 1, Quiet), first_turn);
    assert_eq!(refusal(&[], 0, Accept), first_turn);
    assert_eq!(refusal(&[], 0, Claim(Spot(4))), Refusal::NoSuchSpot(Spot(4)));
    assert_eq!(refusal(&[], 0, invite(4)), Refusal::NoSuchSeat(Seat(4)));
    assert_eq!(refusal(&[], 0, invite(0)), Refusal::InvitesItself(Seat(0)));
    assert_eq!(refusal(&[], 0, Invite { invitee: Seat(1), spot: SINGLE }), Refusal::NoRoom(SINGLE));
    assert_eq!(refusal(&[invite(2), Accept], 1, invite(2)), Refusal::HasDeal(Seat(2)));
    assert_eq!(refusal(&[invite(2), Decline], 0, invite(1)), Refusal::SecondInvitation(Seat(0)));
    assert!(matches!(refusal(&[invite(2)], 2, Quiet), Refusal::OutOfTurn(Awaiting::Answer(_))));

    let pick = Command::Pick { seat: Seat(0), spot: SINGLE };
    assert_eq!(table(4).apply(pick, &mut Vec::new()), Err(first_turn));
    let mut silent = game_at(Location::single(vec![nuts(1)]), 3);
    let claim = Command::Say { seat: Seat(0), remark: Claim(SINGLE) };
    assert_eq!(silent.apply(claim, &mut Vec::new()), Err(Refusal::TalkIsOff));
}
