//! The bots play what a mod adds, with no training.

use super::*;
use crate::decks::library::built_in_decks;

fn at(kind: LocationKind, rewards: &[Reward]) -> Location {
    Location { kind, rewards: rewards.into() }
}

fn favourite(game: &Game, seat: u8) -> (usize, Option<Reason>) {
    let advice = EXPERT.advise(game.view(Seat(seat)), 1).unwrap();
    (advice.favourite(), advice.reason)
}

#[test]
fn a_loss_is_avoided_only_by_one_who_has_something_to_lose() {
    let first = [single(nuts(30)), single(berries(1)), single(berries(1))];
    let open = |rewards: &[Reward]| at(LocationKind::Open, rewards);
    let second = [open(&[lose(nuts(20)), bugs(6)]), open(&[bugs(3)]), open(&[bugs(1)])];
    let mut game = without_oops_prizes(&climb(&[first.clone(), second, first]));
    pick_all(&mut game, &[0, 1, 2]);
    assert_eq!([0, 1].map(|seat| favourite(&game, seat).0), [1, 0]);
}

#[test]
fn a_treat_that_costs_points_is_avoided() {
    let thorns = Reward::gain(Treat(5), 4);
    let open = |rewards: &[Reward]| at(LocationKind::Open, rewards);
    let game = climb(&[[open(&[nuts(9), thorns]), open(&[nuts(5)]), open(&[nuts(1)])]]);
    let game = with_deck(&game, |deck| {
        deck.rules.treats.push(TreatRules::new("Thorns", Scoring::Each(-2)))
    });
    assert_eq!(favourite(&game, 0).0, 1);
}

#[test]
fn the_leader_is_robbed_though_more_could_be_had_elsewhere() {
    let first = [single(nuts(14)), single(nuts(2)), single(nuts(1))];
    let open = |reward| at(LocationKind::Open, &[reward]);
    let second = [open(nuts(1)), open(steal(nuts(6))), open(nuts(7))];
    let mut game = without_oops_prizes(&climb(&[first.clone(), second, first]));
    pick_all(&mut game, &[0, 1, 2]);
    // With 7 each the leader stays 12 ahead. A theft of 6 from it closes that to 7.
    assert_eq!(favourite(&game, 1), (1, Some(Reason::Rob(Seat(0)))));
}

#[test]
fn experts_gather_a_team_of_three() {
    let poor = || single(nuts(2));
    let team = at(LocationKind::Team(3), &[nuts(12)]);
    let start = game_on([poor(), team, poor(), poor(), poor(), poor()], 4, 3);
    let start = with_talk(&without_oops_prizes(&start));
    let is_gathered = |&seed: &u64| {
        let mut game = start.clone();
        let mut most = 0;
        while let Some(seat) = game.awaiting().speaker() {
            let remark = EXPERT.play(&game, seat, seed).unwrap();
            apply(&mut game, remark);
            most = most.max(game.view(seat).talk().bound_for(Spot(1)).count());
        }
        most >= 3
    };
    let gathered = (0..40).filter(is_gathered).count();
    assert!(gathered > 30, "{gathered}");
}

#[test]
fn a_partner_is_left_with_the_bad_reward() {
    let first = [single(nuts(9)), single(nuts(9)), single(nuts(9))];
    let shared = at(LocationKind::Shared(3), &[lose(nuts(5)), nuts(1)]);
    let mut game = climb(&[first.clone(), [shared, single(nuts(1)), single(nuts(1))], first]);
    pick_all(&mut game, &[0, 1, 2]);
    pick_all(&mut game, &[0, 0, 2]);
    apply(
        &mut game,
        Command::Draw { spot: Spot(0), order: SeatOrder::from_iter([Seat(1), Seat(0)]) },
    );
    assert_eq!(favourite(&game, 1), (1, Some(Reason::DodgeHazard)));
}

#[test]
fn on_each_modded_deck_that_we_ship_the_expert_wins_most_games_among_random_bots() {
    for deck in &built_in_decks()[5..] {
        let bots = [vec![EXPERT], vec![Bot::Baseline(Baseline::Random); 3]].concat();
        let series = Series { deck: deck.clone(), bots, talk: true, seed: 1, games: 300 };
        let share = series.play(|_| ())[0].win_share();
        println!("{}: {share:.2}", deck.name);
        assert!(share > 0.45, "{}: {share}", deck.name);
    }
}
