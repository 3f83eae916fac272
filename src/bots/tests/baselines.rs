//! The baselines play as they are defined.

use super::Baseline::*;
use super::*;

/// Worth 50, 48 and 70.
fn branch() -> Game {
    let double = Location::double(vec![nuts(2), flowers(1)]);
    climb(&[[single(nuts(5)), double, Location::coop(&[bugs(2)], &[nuts(10)])]])
}

fn assert_odds(baseline: Baseline, game: &Game, weights: [f32; 3]) {
    let found = odds(Bot::Baseline(baseline), game, 0);
    let sum = weights.iter().sum::<f32>();
    assert!(
        found.iter().zip(weights).all(|(odds, weight)| (odds - weight / sum).abs() < 1e-6),
        "{baseline:?}: {found:?}"
    );
}

#[test]
fn each_picks_by_its_own_rule() {
    assert_odds(Random, &branch(), [1.0; 3]);
    assert_odds(Tempted, &branch(), [50.0, 48.0, 70.0]);
    assert_odds(Greedy, &branch(), [0.0, 0.0, 1.0]);
    assert_odds(Bully, &branch(), [1.0, 0.0, 0.0]);
    assert_odds(Liar, &branch(), [50.0, 48.0, 70.0]);
    assert_odds(Greedy, &climb(&[[nuts(1), nuts(6), bugs(3)].map(single)]), [0.0, 1.0, 0.0]);
    let coops = [1, 3, 2].map(|amount| Location::coop(&[nuts(amount)], &[nuts(1)]));
    assert_odds(Bully, &climb(&[coops]), [0.0, 1.0, 0.0]);
}

#[test]
fn only_the_bully_the_liar_and_polite_speak_and_all_decline() {
    let mut game = with_talk(&branch());
    let remarks =
        |game: &Game, seat| Baseline::ALL.map(|baseline| baseline.remark(game.view(Seat(seat))));
    let quiet = Remark::Quiet;
    let claim = |spot| Remark::Claim(Spot(spot));
    assert_eq!(remarks(&game, 0), [quiet, quiet, quiet, claim(0), claim(2), claim(0)]);
    say(&mut game, claim(2));
    assert_odds(Liar, &game, [50.0, 48.0, 0.0]);
    say(&mut game, Remark::Invite { invitee: Seat(2), spot: Spot(2) });
    assert_eq!(remarks(&game, 2), [Remark::Decline; 6]);
}

#[test]
fn each_takes_what_is_worth_most() {
    for (spot, dice, seat) in [(1, [6, 1], 0), (2, [1, 6], 1)] {
        let mut game = branch();
        pick_all(&mut game, &[spot, spot, 0]);
        apply(&mut game, Command::Roll { spot: Spot(spot), dice });
        for baseline in Baseline::ALL {
            assert_eq!(odds(Bot::Baseline(baseline), &game, seat), [0.0, 1.0]);
        }
    }
}

#[test]
fn polite_halves_a_spot_with_room_leaves_a_full_one_and_stands_firm() {
    let branch = [single(nuts(9)), Location::double(vec![nuts(8)]), single(nuts(5))];
    for (earlier, claimed) in [(&[][..], 0), (&[0], 1), (&[0, 1], 2), (&[0, 2], 1)] {
        let mut game = with_talk(&climb(std::slice::from_ref(&branch)));
        earlier.iter().for_each(|&spot| _ = say(&mut game, Remark::Claim(Spot(spot))));
        let view = game.view(Seat(earlier.len() as u8));
        assert_eq!(Polite.remark(view), Remark::Claim(Spot(claimed)), "after {earlier:?}");
    }
    let mut game = with_talk(&climb(&[branch]));
    for remark in [Remark::Claim(Spot(0)), Remark::Claim(Spot(0)), Remark::Quiet] {
        say(&mut game, remark);
    }
    assert_eq!(Polite.remark(game.view(Seat(0))), Remark::Insist);
    assert_odds(Polite, &game, [1.0, 0.0, 0.0]);
}
