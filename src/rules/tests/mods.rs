//! Each rule that a deck of format 2 can add.

use super::LocationKind::{Open, Shared, Team};
use super::*;

const HERE: Spot = Spot(0);
const CONES: Treat = Treat(5);

fn at(kind: LocationKind, rewards: &[Reward]) -> Location {
    Location { kind, rewards: rewards.into() }
}

fn single(rewards: &[Reward]) -> Location {
    Location::single(rewards.into())
}

/// A game of two branches with these locations first, and empty singles after them.
fn game_with(locations: &[Location], seats: usize) -> Game {
    let all = std::array::from_fn(|spot| locations.get(spot).cloned().unwrap_or(single(&[])));
    game_on(all, seats, 2)
}

fn with_event(game: &Game, card: usize, event: CardEvent) -> Game {
    with_deck(game, |deck| deck.cards[Tier::Blue][card].heading.event = Some(event))
}

fn counts(game: &Game, treat: Treat) -> Vec<u32> {
    game.stashes().iter().map(|stash| stash.count(treat)).collect()
}

/// Sends the first `visitors` of six seats to a location. Returns each seat's nuts, and its Oops.
fn visit(location: Location, visitors: u8) -> [Vec<u32>; 2] {
    let mut game = game_with(&[location], 6);
    pick_all(
        &mut game,
        &Vec::from_iter((0..6).map(|seat| if seat < visitors { 0 } else { seat.max(1) })),
    );
    [Treat::NUTS, Treat::OOPS].map(|treat| counts(&game, treat)[..visitors.into()].to_vec())
}

fn order(seats: &[u8]) -> SeatOrder {
    seats.iter().copied().map(Seat).collect()
}

fn cone_points(scoring: Scoring, held: &[u32], ties_skip_places: bool) -> Vec<i32> {
    let mut rules = Rules { ties_skip_places, ..Rules::default() };
    rules.treats.push(TreatRules::new("Cones", scoring));
    let stashes = Vec::from_iter(held.iter().map(|&count| stash_of([Reward::gain(CONES, count)])));
    standings(&rules, &stashes).iter().map(Score::total).collect()
}

#[test]
fn a_deck_s_own_treat_scores_for_each_in_sets_or_for_the_most() {
    assert_eq!(cone_points(Scoring::Each(-2), &[3, 0, 1], false), [-6, 0, -2]);
    let pairs = Scoring::Sets(vec![Set { size: 2, points: 6 }]);
    assert_eq!(cone_points(pairs, &[1, 2, 5], false), [0, 6, 12]);
    let most = || Scoring::Most(vec![-8, 9, 4]);
    assert_eq!(cone_points(most(), &[3, 3, 1, 0], false), [-8, -8, 9, 0]);
    assert_eq!(cone_points(most(), &[3, 3, 1, 0], true), [-8, -8, 4, 0]);
}

#[test]
fn own_treats_are_scored_after_the_nuts_and_before_the_bugs() {
    let mut rules = Rules::default();
    rules.treats.extend(["Cones", "Snow"].map(|word| TreatRules::new(word, Scoring::Each(1))));
    let words = Vec::from_iter(rules.scoring_order().map(|treat| rules[treat].word.as_str()));
    assert_eq!(words, ["Oops", "Flowers", "Berries", "Nuts", "Cones", "Snow", "Bugs"]);
}

#[test]
fn the_most_points_wins_when_every_total_is_below_zero() {
    let mut rules = Rules::default();
    rules[Treat::NUTS].scoring = Scoring::Each(-1);
    let scores = standings(&rules, &[3, 1, 2].map(|count| stash_of([nuts(count)])));
    assert_eq!(winners(&scores), [Seat(1)]);
}

#[test]
fn a_treat_that_no_card_gives_is_out_of_play() {
    let game = game_with(&[single(&[nuts(1), lose(bugs(1)), steal(berries(1))])], 3);
    assert_eq!(game.public().treats, [Treat::OOPS, Treat::NUTS]);
    let given = with_event(&game, 0, CardEvent::OnOops(vec![flowers(1)]));
    assert_eq!(given.public().treats, [Treat::OOPS, Treat::FLOWERS, Treat::NUTS]);
}

#[test]
fn a_loss_takes_that_many_or_all_and_rewards_are_paid_from_left_to_right() {
    let after = |rewards: &[Reward]| visit(single(rewards), 1)[0][0];
    assert_eq!(after(&[nuts(5), lose(nuts(3))]), 2);
    assert_eq!(after(&[nuts(2), lose(nuts(3))]), 0);
    assert_eq!(after(&[lose(nuts(3)), nuts(2)]), 2);
}

#[test]
fn a_theft_is_from_the_richest_rival_and_of_equals_the_next_one_round() {
    let steal_two = |held: [u32; 4]| {
        let mut stashes = held.map(|count| stash_of([nuts(count)]));
        let (moved, victim) = steal(nuts(2)).pay(Seat(2), &mut stashes);
        (moved, victim.map(|victim| victim.0), stashes.map(|stash| stash.count(Treat::NUTS)))
    };
    assert_eq!(steal_two([3, 5, 9, 4]), (2, Some(1), [3, 3, 11, 4]));
    assert_eq!(steal_two([5, 5, 0, 5]), (2, Some(3), [5, 5, 2, 3]));
    assert_eq!(steal_two([5, 5, 0, 4]), (2, Some(0), [3, 5, 2, 4]));
    assert_eq!(steal_two([0, 1, 0, 0]), (1, Some(1), [0, 0, 1, 0]));
    assert_eq!(steal_two([0, 0, 7, 0]), (0, None, [0, 0, 7, 0]));
}

#[test]
fn locations_are_paid_in_rising_order_so_a_thief_finds_only_what_came_before() {
    let mut game =
        game_with(&[single(&[nuts(3)]), single(&[steal(nuts(9))]), single(&[nuts(8)])], 3);
    pick_all(&mut game, &[2, 1, 0]);
    assert_eq!(counts(&game, Treat::NUTS), [8, 3, 0]);
}

#[test]
fn a_team_pays_each_member_in_full_only_at_exactly_its_size() {
    let team = || at(Team(3), &[nuts(4)]);
    assert_eq!(visit(team(), 2), [[0; 2], [1; 2]]);
    assert_eq!(visit(team(), 3), [[4; 3], [0; 3]]);
    assert_eq!(visit(team(), 4), [[0; 4], [1; 4]]);
}

#[test]
fn an_open_location_pays_everyone_in_full() {
    assert_eq!(visit(at(Open, &[nuts(2), nuts(1)]), 6), [[3; 6], [0; 6]]);
}

#[test]
fn a_shared_location_pays_one_in_full_and_is_an_oops_past_its_room() {
    assert_eq!(visit(at(Shared(3), &[nuts(2), nuts(1)]), 1), [[3], [0]]);
    assert_eq!(visit(at(Shared(3), &[nuts(2), nuts(1)]), 4), [[0; 4], [1; 4]]);
}

#[test]
fn those_who_share_take_round_and_round_in_the_order_that_is_drawn() {
    let mut game = game_with(&[at(Shared(3), &[nuts(1), nuts(2), nuts(4), nuts(8)])], 4);
    pick_all(&mut game, &[0, 1, 0, 0]);
    assert_eq!(game.awaiting(), Awaiting::Draw { spot: HERE, visitors: order(&[0, 2, 3]) });
    for wrong in [&[0, 2][..], &[0, 1, 2], &[0, 2, 2], &[0, 1, 2, 3]] {
        let draw = Command::Draw { spot: HERE, order: order(wrong) };
        assert_eq!(game.apply(draw, &mut Vec::new()), Err(Refusal::NotTheVisitors(HERE)));
    }
    apply(&mut game, Command::Draw { spot: HERE, order: order(&[2, 0, 3]) });
    for (seat, slot) in [(2, 3), (0, 2), (3, 1), (2, 0)] {
        apply(&mut game, Command::Take { seat: Seat(seat), slot: Slot(slot) });
    }
    assert_eq!((counts(&game, Treat::NUTS), game.round()), (vec![4, 0, 9, 2], 1));
}

#[test]
fn every_order_is_drawn_about_as_often() {
    let mut game = game_with(&[at(Shared(3), &[nuts(1)])], 3);
    pick_all(&mut game, &[0, 0, 0]);
    let mut times = std::collections::HashMap::new();
    for seed in 0..1200 {
        *times.entry(format!("{:?}", game.chance_command(seed))).or_insert(0) += 1;
    }
    assert!(
        times.len() == 6 && times.values().all(|count| (160..240).contains(count)),
        "{times:?}"
    );
}

#[test]
fn a_location_with_no_rewards_needs_no_chance() {
    for kind in [LocationKind::Double, Shared(3)] {
        let mut game = game_with(&[at(kind, &[])], 3);
        assert_eq!(pick_all(&mut game, &[0, 0, 1]), [Event::RoundEnded]);
    }
}

#[test]
fn sides_are_even_only_if_they_gain_lose_and_steal_the_same() {
    let are_even =
        |first: &[Reward], second: &[Reward]| Location::coop(first, second).has_even_sides();
    assert!(are_even(&[lose(nuts(1)), lose(nuts(2)), bugs(1)], &[bugs(1), lose(nuts(3))]));
    assert!(!are_even(&[nuts(3), lose(nuts(1))], &[nuts(2)]));
    assert!(!are_even(&[steal(nuts(2))], &[nuts(2)]));
}

#[test]
fn at_an_uneven_coop_the_chooser_is_paid_first() {
    let mut game = game_with(&[Location::coop(&[steal(nuts(2))], &[nuts(5)])], 3);
    pick_all(&mut game, &[0, 0, 1]);
    apply(&mut game, Command::Roll { spot: HERE, dice: [1, 6] });
    apply(&mut game, Command::Side { seat: Seat(1), side: Side(1) });
    assert_eq!(counts(&game, Treat::NUTS), [2, 3, 0]);
}

#[test]
fn everyone_is_paid_at_the_deal_and_as_soon_as_the_branch_below_is_settled() {
    let game = with_event(&game_with(&[], 3), 0, CardEvent::Everyone(vec![nuts(3)]));
    let mut game = with_event(&game, 2, CardEvent::Everyone(vec![lose(nuts(1)), bugs(1)]));
    assert_eq!(counts(&game, Treat::NUTS), [3; 3]);
    pick_all(&mut game, &[0, 1, 2]);
    assert_eq!([Treat::NUTS, Treat::BUGS].map(|treat| counts(&game, treat)), [[2; 3], [1; 3]]);
}

#[test]
fn a_fresh_deal_of_the_branches_ahead_takes_back_an_event_that_is_no_longer_there() {
    let mut game = with_event(&game_with(&[], 3), 2, CardEvent::Everyone(vec![nuts(3)]));
    pick_all(&mut game, &[0, 1, 2]);
    for seed in 0..12 {
        let redealt = game.redealt(seed);
        let due = if redealt.setup().event(1).is_some() { 3 } else { 0 };
        assert_eq!(counts(&redealt, Treat::NUTS), [due; 3]);
    }
}

#[test]
fn only_the_left_card_s_event_counts() {
    let game = with_event(&game_with(&[], 6), 1, CardEvent::Everyone(vec![nuts(3)]));
    assert_eq!(counts(&game, Treat::NUTS), [0; 6]);
}

#[test]
fn an_oops_brings_its_event_before_the_next_seat_and_an_oops_reward_brings_none() {
    let game = game_with(&[single(&[]), single(&[Reward::gain(Treat::OOPS, 2)])], 3);
    let mut game = with_event(&game, 0, CardEvent::OnOops(vec![nuts(4)]));
    let who = |event: &Event| match *event {
        Event::Oops { seat, .. } => Some(("Oops", seat.0)),
        Event::Paid(paid) => Some(("paid", paid.seat.0)),
        _ => None,
    };
    let events = Vec::from_iter(pick_all(&mut game, &[0, 1, 0]).iter().filter_map(who));
    assert_eq!(events, [("Oops", 0), ("paid", 0), ("Oops", 2), ("paid", 2), ("paid", 1)]);
    assert_eq!(
        [Treat::NUTS, Treat::OOPS].map(|treat| counts(&game, treat)),
        [[4, 0, 4], [1, 2, 1]]
    );
}

#[test]
fn no_talk_holds_for_its_branch_alone() {
    let mut game = with_talk(&with_event(&game_with(&[], 3), 0, CardEvent::NoTalk));
    let quiet = Command::Say { seat: Seat(0), remark: Remark::Quiet };
    assert_eq!(game.apply(quiet, &mut Vec::new()), Err(Refusal::NoTalkHere));
    pick_all(&mut game, &[0, 1, 2]);
    assert_eq!(game.awaiting(), Awaiting::Remark { seat: Seat(1) });
}

#[test]
fn an_invitation_may_be_to_any_location_with_room_and_a_short_team_gets_a_last_word() {
    for kind in [Shared(3), Open, Team(2), Team(3)] {
        let mut game = with_talk(&game_with(&[at(kind, &[nuts(1)])], 3));
        for remark in
            [Remark::Invite { invitee: Seat(1), spot: HERE }, Remark::Accept, Remark::Quiet]
        {
            say(&mut game, remark);
        }
        let short = Awaiting::LastWord { seat: Seat(0), spot: HERE, dispute: Dispute::TooFew };
        assert_eq!(game.awaiting(), if kind == Team(3) { short } else { Awaiting::Picks });
    }
}

#[test]
fn each_copy_of_a_card_is_dealt_as_a_card_of_its_own() {
    let mut deck = Deck::clone(&game_with(&[], 3).setup().deck);
    deck.cards[Tier::Blue].truncate(1);
    deck.cards[Tier::Blue][0].copies = 4;
    assert_eq!(deck.shortage(deck.rules.branches), None);
    let tree = Setup::deal(deck, 4, 1).tree;
    let mut copies = Vec::from_iter(tree.iter().flat_map(|it| [it.left.copy, it.right.copy]));
    copies.sort_unstable();
    assert_eq!(copies, [0, 1, 2, 3]);
}
