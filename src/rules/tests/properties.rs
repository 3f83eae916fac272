//! What holds for any deck at any number of seats.

use proptest::collection::vec;
use proptest::prelude::*;

use super::secrets::with_other_secrets;
use super::strategies::{self, play_out};
use super::*;

fn any_command() -> impl Strategy<Value = Command> {
    let number = || prop_oneof![9 => 0..8u8, 1 => any::<u8>()];
    (0..11usize, number(), number(), number()).prop_map(|(kind, a, b, c)| match kind {
        0 => Command::Pick { seat: Seat(a), spot: Spot(b) },
        1 => Command::Roll { spot: Spot(a), dice: [b, c] },
        2 => Command::Take { seat: Seat(a), slot: Slot(b) },
        3 => Command::Side { seat: Seat(a), side: Side(b) },
        4 => Command::Say { seat: Seat(a), remark: Remark::Claim(Spot(b)) },
        5 => Command::Say {
            seat: Seat(a),
            remark: Remark::Invite { invitee: Seat(b), spot: Spot(c) },
        },
        6..9 => Command::Say {
            seat: Seat(a),
            remark: [Remark::Accept, Remark::Decline, Remark::Quiet][kind - 6],
        },
        9 => Command::Draw { spot: Spot(a), order: SeatOrder::from_iter([b, c].map(Seat)) },
        _ => Command::Flip { seat: Seat(a), ladybugs: b.into() },
    })
}

/// All that a view gives.
fn seen(view: View) -> String {
    let scouted: Vec<Vec<_>> = (0..=30).map(|round| view.scouted(round).collect()).collect();
    let locations: Vec<_> = view.spots().map(|spot| view.location(spot)).collect();
    let table = (view.rules(), view.round(), view.rounds_left(), view.stashes(), view.awaiting());
    let cards = Tier::ALL.map(|tier| view.cards(tier));
    format!("{:?}", (table, scouted, locations, cards, view.own_pick(), view.talk(), view.past()))
}

proptest! {
    #![proptest_config(strategies::config(96))]

    #[test]
    fn every_game_ends_with_a_winner_after_one_pick_a_seat_a_branch((mut game, seed) in strategies::game()) {
        let steps = play_out(&mut game, seed);
        let picks = steps.iter().filter(|(_, command)| matches!(command, Command::Pick { .. })).count();
        prop_assert_eq!(picks, game.setup().seats * game.setup().tree.len());
        prop_assert!(!winners(&game.scores().unwrap()).is_empty());
    }

    #[test]
    fn the_events_account_for_every_treat((mut game, seed) in strategies::game()) {
        let mut events = Vec::new();
        let mut again = Game::begin(Arc::new(game.setup().clone()), &mut events);
        for (_, command) in play_out(&mut game, seed) {
            again.apply(command, &mut events).unwrap();
            prop_assert_eq!(&Stash::after(&events, again.setup().seats), again.stashes());
        }
    }

    #[test]
    fn no_card_is_dealt_twice((game, _) in strategies::game()) {
        let tree = &game.setup().tree;
        let cards = tree.iter().flat_map(|branch| [branch.left, branch.right].map(|card| (branch.tier.name(), card)));
        prop_assert_eq!(cards.collect::<std::collections::HashSet<_>>().len(), 2 * tree.len());
    }

    #[test]
    fn a_refused_command_changes_nothing((mut game, seed) in strategies::game(), commands in vec(any_command(), 40)) {
        let steps = play_out(&mut game, seed);
        for before in steps.iter().map(|(before, _)| before).chain([&game]) {
            for &command in &commands {
                let mut after = before.clone();
                let mut events = Vec::new();
                if after.apply(command, &mut events).is_err() {
                    prop_assert_eq!(&after, before);
                    prop_assert_eq!(events, []);
                }
            }
        }
    }

    #[test]
    fn a_view_is_the_same_whatever_is_hidden((mut game, seed) in strategies::game()) {
        let (games, log): (Vec<Game>, Vec<Command>) = play_out(&mut game, seed).into_iter().unzip();
        for (step, game) in games.iter().enumerate().skip(seed as usize % 5).step_by(5) {
            for seat in game.seats() {
                prop_assert_eq!(seen(with_other_secrets(game, &log[..step], seat).view(seat)), seen(game.view(seat)));
            }
        }
    }
}
