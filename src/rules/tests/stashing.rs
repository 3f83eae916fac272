//! Every cell of the Stash table, and the rulings on sharing.

use super::*;

const HERE: Spot = Spot(0);

fn gained(seat: u8, slot: u8, reward: Reward) -> Event {
    let source = Source::Location(HERE, Slot(slot));
    Event::Paid(Payment { seat: Seat(seat), source, reward, moved: reward.amount, victim: None })
}

fn oops(seats: &[u8], cause: OopsCause) -> Vec<Event> {
    seats.iter().map(|&seat| Event::Oops { seat: Seat(seat), spot: HERE, cause }).collect()
}

fn roll(dice: [u8; 2]) -> Command {
    Command::Roll { spot: HERE, dice }
}

fn take(seat: u8, slot: u8) -> Command {
    Command::Take { seat: Seat(seat), slot: Slot(slot) }
}

fn refusal(game: &mut Game, command: Command) -> Refusal {
    game.apply(command, &mut Vec::new()).unwrap_err()
}

/// Sends the first `visitors` of four seats to `location`, and returns what happened there.
fn visit(location: Location, visitors: u8) -> (Game, Vec<Event>) {
    let mut game = game_at(location, 4);
    let spots: Vec<u8> = (0..4).map(|seat| if seat < visitors { 0 } else { seat }).collect();
    let mut events = pick_all(&mut game, &spots);
    events.retain(|event| event.outcome_at() == Some(HERE));
    (game, events)
}

fn single() -> Location {
    Location::single(vec![nuts(3), bugs(1)])
}

fn double() -> Location {
    Location::double(vec![berries(2), flowers(1), nuts(2)])
}

fn coop() -> Location {
    Location::coop(&[bugs(3)], &[flowers(2), nuts(1)])
}

#[test]
fn one_at_a_single_takes_all() {
    assert_eq!(visit(single(), 1).1, [gained(0, 0, nuts(3)), gained(0, 1, bugs(1))]);
}

#[test]
fn two_or_more_at_a_single_each_get_an_oops_and_no_reward() {
    assert_eq!(visit(single(), 3).1, oops(&[0, 1, 2], OopsCause::Collision));
    let (game, events) = visit(single(), 2);
    assert_eq!(events, oops(&[0, 1], OopsCause::Collision));
    assert_eq!(game.stashes()[0], stash_of([Reward::gain(Treat::OOPS, 1)]));
}

#[test]
fn one_at_a_double_takes_all() {
    let all = [gained(0, 0, berries(2)), gained(0, 1, flowers(1)), gained(0, 2, nuts(2))];
    assert_eq!(visit(double(), 1).1, all);
}

#[test]
fn two_at_a_double_alternate_from_the_higher_roller() {
    let (mut game, events) = visit(double(), 2);
    assert_eq!(events, []);
    apply(&mut game, roll([2, 5]));
    assert!(matches!(refusal(&mut game, take(0, 0)), Refusal::OutOfTurn(_)));
    assert_eq!(apply(&mut game, take(1, 1)), [gained(1, 1, flowers(1))]);
    assert_eq!(refusal(&mut game, take(0, 1)), Refusal::RewardGone(Slot(1)));
    assert_eq!(apply(&mut game, take(0, 0)), [gained(0, 0, berries(2))]);
    assert_eq!(apply(&mut game, take(1, 2)), [gained(1, 2, nuts(2)), Event::RoundEnded]);
}

#[test]
fn a_tied_roll_is_rolled_again() {
    let (mut game, _) = visit(double(), 2);
    apply(&mut game, roll([4, 4]));
    assert_eq!(
        game.awaiting(),
        Awaiting::Roll { spot: HERE, pair: [Seat(0), Seat(1)], attempt: 1 }
    );
    assert_eq!(refusal(&mut game, roll([7, 1])), Refusal::NoSuchFace(7));
}

#[test]
fn a_double_with_one_reward_goes_to_the_higher_roller_with_no_oops() {
    let (mut game, _) = visit(Location::double(vec![nuts(4)]), 2);
    apply(&mut game, roll([6, 1]));
    assert_eq!(apply(&mut game, take(0, 0)), [gained(0, 0, nuts(4)), Event::RoundEnded]);
    assert_eq!(game.stashes()[1], Stash::default());
}

#[test]
fn three_at_a_double_or_a_coop_each_get_an_oops() {
    assert_eq!(visit(double(), 3).1, oops(&[0, 1, 2], OopsCause::Crowd(2)));
    assert_eq!(visit(coop(), 3).1, oops(&[0, 1, 2], OopsCause::Crowd(2)));
}

#[test]
fn one_at_a_coop_gets_an_oops() {
    assert_eq!(visit(coop(), 1).1, oops(&[0], OopsCause::TooFew(2)));
}

#[test]
fn the_higher_roller_chooses_a_coop_side() {
    let (mut game, _) = visit(coop(), 2);
    apply(&mut game, roll([3, 1]));
    let side = |side| Command::Side { seat: Seat(0), side: Side(side) };
    assert_eq!(refusal(&mut game, side(2)), Refusal::NoSuchSide(Side(2)));
    assert_eq!(
        apply(&mut game, side(1)),
        [gained(0, 1, flowers(2)), gained(0, 2, nuts(1)), gained(1, 0, bugs(3)), Event::RoundEnded]
    );
}

#[test]
fn nobody_rolls_for_sides_with_the_same_totals() {
    let (game, events) = visit(Location::coop(&[nuts(1), nuts(2)], &[nuts(3)]), 2);
    assert_eq!(events, [gained(0, 0, nuts(1)), gained(0, 1, nuts(2)), gained(1, 2, nuts(3))]);
    assert_eq!((game.round(), game.awaiting()), (1, Awaiting::Picks));
}

#[test]
fn shared_locations_are_settled_in_rising_order_after_the_rest_are_paid() {
    let mut game = game_on([coop(), coop(), coop(), single(), single(), single()], 5, 1);
    let events = pick_all(&mut game, &[2, 2, 0, 0, 4]);
    assert!(matches!(events[..], [Event::Paid(Payment { seat: Seat(4), .. }), Event::Paid(_)]));
    assert_eq!(
        game.awaiting(),
        Awaiting::Roll { spot: HERE, pair: [Seat(2), Seat(3)], attempt: 0 }
    );
    apply(&mut game, roll([1, 2]));
    apply(&mut game, Command::Side { seat: Seat(3), side: Side(0) });
    assert!(matches!(game.awaiting(), Awaiting::Roll { spot: Spot(2), .. }));
}

#[test]
fn no_die_is_shown_until_the_last_is_set() {
    let mut game = game_at(single(), 3);
    let pick = |seat, spot| Command::Pick { seat: Seat(seat), spot: Spot(spot) };
    assert_eq!(apply(&mut game, pick(2, 0)), []);
    assert_eq!(refusal(&mut game, pick(2, 1)), Refusal::AlreadyPicked(Seat(2)));
    assert_eq!(refusal(&mut game, pick(0, 3)), Refusal::NoSuchSpot(Spot(3)));
    assert_eq!(refusal(&mut game, pick(3, 0)), Refusal::NoSuchSeat(Seat(3)));
    assert_eq!(apply(&mut game, pick(0, 1)), []);
    let shown = [(0, 1), (1, 2), (2, 0)]
        .map(|(seat, spot)| Event::Revealed { seat: Seat(seat), spot: Spot(spot) });
    assert_eq!(apply(&mut game, pick(1, 2))[..3], shown);
}

#[test]
fn stashes_and_tracks_are_public() {
    let (game, _) = visit(single(), 2);
    assert_eq!(game.view(Seat(3)).stashes(), game.stashes());
}
