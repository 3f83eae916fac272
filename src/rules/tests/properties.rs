//! What holds for any deck at any number of seats.

use proptest::{collection::vec, prelude::*};

use super::{
    strategies::{self, play_out},
    *,
};

fn any_command() -> impl Strategy<Value = Command> {
    let number = || prop_oneof![9 => 0..8u8, 1 => any::<u8>()];
    (0..5, number(), number(), number()).prop_map(|(kind, a, b, c)| match kind {
        0 => Command::Pick { seat: Seat(a), spot: Spot(b) },
        1 => Command::Roll { spot: Spot(a), dice: [b, c] },
        2 => Command::Take { seat: Seat(a), slot: Slot(b) },
        3 => Command::Side { seat: Seat(a), side: Side(b) },
        _ => Command::Flip { seat: Seat(a), ladybugs: b.into() },
    })
}

/// The same game with other cards wherever they are unseen, and other dice set by rivals.
fn with_other_secrets(game: &Game, log: &[Command], viewer: Seat) -> Game {
    let mut setup = game.setup().clone();
    let unseen = Location::single(vec![nuts(77)]);
    for (round, branch) in setup.tree.iter().enumerate().skip(game.round()) {
        let cards = &mut setup.deck.cards.0[branch.tier as usize];
        if round > game.round() {
            cards[branch.left].locations.fill(unseen.clone());
            cards[branch.right].locations.fill(unseen.clone());
        } else {
            cards[branch.right].locations[..6 - setup.seats].fill(unseen.clone());
        }
    }
    let seats = setup.seats as u8;
    let mut other = Game::new(Arc::new(setup));
    let unshown = match game.awaiting() {
        Awaiting::Picks => game.seats().filter_map(|seat| game.pick_of(seat)).count(),
        _ => 0,
    };
    let (shown, secret) = log.split_at(log.len() - unshown);
    for &command in shown {
        apply(&mut other, command);
    }
    for (index, &command) in secret.iter().enumerate() {
        match command {
            // Who is ready is a secret too, so one rival's pick is left out.
            Command::Pick { seat, .. } if seat != viewer && index == 0 => continue,
            Command::Pick { seat, spot } if seat != viewer => {
                apply(&mut other, Command::Pick { seat, spot: Spot((spot.0 + 1) % seats) })
            }
            own => apply(&mut other, own),
        };
    }
    other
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
                let (mut after, mut events) = (before.clone(), Vec::new());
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
        for (step, game) in games.iter().enumerate() {
            for seat in game.seats() {
                prop_assert_eq!(with_other_secrets(game, &log[..step], seat).view(seat), game.view(seat));
            }
        }
    }
}
