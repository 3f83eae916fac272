//! The easy bot's play.

use proptest::prelude::*;

use super::*;
use crate::rules::{Awaiting, Location, Slot, Spot, tests::*};

/// Plays to the end with an easy bot in every seat.
pub fn play_with_bots(game: &mut Game, seed: u64) {
    while game.awaiting() != Awaiting::Nothing {
        let choice = game.seats().find_map(|seat| Bot::Easy.play(game, seat, seed));
        let command = choice.or(game.chance_command(seed)).expect("the game waits on somebody");
        apply(game, command);
    }
}

#[test]
fn it_favours_the_rich_location_without_always_going_there() {
    let at = |amount| Location::single(vec![nuts(amount)]);
    let game = game_on([9, 3, 3, 1, 1, 1].map(at), 3, 1);
    let mut visits = [0; 3];
    for seed in 0..1000 {
        if let Some(Command::Pick { spot, .. }) = Bot::Easy.play(&game, Seat(0), seed) {
            visits[spot.index()] += 1;
        }
    }
    assert!((500..700).contains(&visits[0]) && visits[1] > 150 && visits[2] > 150, "{visits:?}");
}

#[test]
fn two_bots_meet_no_more_often_than_chance_would_have_it() {
    let game = game_at(Location::single(vec![nuts(1)]), 4);
    let spot = |seat, seed| match Bot::Easy.play(&game, Seat(seat), seed) {
        Some(Command::Pick { spot, .. }) => spot,
        other => panic!("{other:?} is no pick"),
    };
    let meetings = (0..1000).filter(|&seed| spot(1, seed) == spot(2, seed)).count();
    assert!((200..300).contains(&meetings), "{meetings}");
}

#[test]
fn on_the_last_branch_it_takes_a_berry_only_to_finish_a_set() {
    let first_take = |berries_held| {
        let mut locations = std::array::from_fn(|_| Location::single(vec![berries(berries_held)]));
        locations[0] = Location::double(vec![berries(1), nuts(4)]);
        let mut game = game_on(locations, 3, 2);
        pick_all(&mut game, &[1, 2, 2]);
        pick_all(&mut game, &[0, 0, 2]);
        apply(&mut game, Command::Roll { spot: Spot(0), dice: [6, 1] });
        assert_eq!(Bot::Easy.play(&game, Seat(1), 0), None, "it waits for its turn");
        Bot::Easy.play(&game, Seat(0), 0)
    };
    assert_eq!(first_take(4), Some(Command::Take { seat: Seat(0), slot: Slot(0) }));
    assert_eq!(first_take(3), Some(Command::Take { seat: Seat(0), slot: Slot(1) }));
}

proptest! {
    #![proptest_config(strategies::config(64))]

    #[test]
    fn it_finishes_a_game_of_any_deck_with_legal_moves((mut game, seed) in strategies::game()) {
        play_with_bots(&mut game, seed);
        prop_assert!(game.scores().is_some());
    }
}
