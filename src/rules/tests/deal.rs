//! The deal, the Scout table, and the fairness of chance.

use super::*;

fn numbered_singles() -> [Location; 6] {
    [1, 2, 3, 4, 5, 6].map(|amount| Location::single(vec![nuts(amount)]))
}

fn deck_of(cards: [usize; 3], branches: ByTier<usize>) -> Deck {
    let mut deck = Deck::clone(&game_on(numbered_singles(), 3, 1).setup().deck);
    let card = deck.cards[Tier::Blue][0].clone();
    deck.cards = ByTier(cards.map(|count| vec![card.clone(); count]));
    deck.rules.branches = branches;
    deck
}

#[test]
fn the_right_card_slides_under_the_trunk_to_leave_a_location_for_each_seat() {
    let in_play = |seats| -> Vec<u32> {
        let locations = game_on(numbered_singles(), seats, 1).public().locations;
        locations.iter().map(|location| location.rewards[0].amount).collect()
    };
    assert_eq!(in_play(3), [1, 2, 3]);
    assert_eq!(in_play(4), [1, 2, 3, 6]);
    assert_eq!(in_play(5), [1, 2, 3, 5, 6]);
    assert_eq!(in_play(6), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn three_players_climb_seven_branches_or_ten_on_the_long_climb() {
    let climb = |branches| -> String {
        let setup = Setup::deal(deck_of([16, 8, 4], branches), 3, 1);
        setup.tree.iter().map(|branch| &branch.tier.name()[..1]).collect()
    };
    assert_eq!(climb(Rules::default().branches), "bbbbyyp");
    assert_eq!(climb(Rules::LONG_CLIMB), "bbbbbbyyyp");
}

#[test]
fn a_colour_needs_two_cards_for_each_branch() {
    let deck = deck_of([12, 5, 2], Rules::USUAL_CLIMB);
    assert_eq!(deck.shortage(Rules::USUAL_CLIMB), None);
    assert_eq!(
        deck.shortage(Rules::LONG_CLIMB),
        Some(Shortage { tier: Tier::Yellow, needed: 6, held: 5 })
    );
}

#[test]
fn a_seed_gives_the_same_deal_and_rolls_in_every_release() {
    let setup = Setup::deal(deck_of([16, 8, 4], Rules::USUAL_CLIMB), 4, 7);
    let cards: Vec<_> =
        setup.tree.iter().map(|branch| (branch.left.card, branch.right.card)).collect();
    assert_eq!(cards, [(9, 4), (6, 15), (5, 0), (14, 12), (0, 7), (3, 5), (1, 0)]);
    let mut chance = Chance::new(7, RandomStream::Roll { round: 2, spot: Spot(1), attempt: 0 });
    assert_eq!([chance.die(), chance.die()], [1, 6]);
}

#[test]
fn dice_and_bugs_are_fair() {
    let mut faces = [0; 6];
    for attempt in 0..6000 {
        let face = Chance::new(1, RandomStream::Roll { round: 0, spot: Spot(0), attempt }).die();
        faces[usize::from(face) - 1] += 1;
    }
    assert!(faces.iter().all(|count| (900..1100).contains(count)), "{faces:?}");

    let mut game = game_on(std::array::from_fn(|_| Location::single(vec![bugs(99); 6])), 3, 1);
    pick_all(&mut game, &[0, 1, 2]);
    assert!(matches!(game.chance_command(1), Some(Command::Flip { ladybugs: 260..335, .. })));
}
