//! Games that differ only in what one seat cannot know.

use super::*;

/// The same game with other cards wherever they are unseen, and other dice set by rivals.
pub fn with_other_secrets(game: &Game, log: &[Command], viewer: Seat) -> Game {
    let mut setup = game.setup().clone();
    // The deck's lists are public, so the secret is which of the unseen cards hangs where.
    for tier in Tier::ALL {
        let turned_up = setup.tree[..=game.round()].iter().filter(|branch| branch.tier == tier);
        let seen: Vec<CardCopy> = turned_up
            .flat_map(|branch| {
                [branch.left, branch.right].into_iter().take(if setup.seats > 3 { 2 } else { 1 })
            })
            .collect();
        let unseen = Vec::from_iter(setup.deck.copies(tier).filter(|card| !seen.contains(card)));
        for branch in setup.tree.iter_mut().filter(|branch| branch.tier == tier) {
            for card in [&mut branch.left, &mut branch.right] {
                if let Some(index) = unseen.iter().position(|unseen| unseen == card) {
                    *card = unseen[(index + 1) % unseen.len()];
                }
            }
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
