//! Against strangers the expert mixes its picks, so that no fixed pick beats it.

use super::*;

/// Three singles of 12, 9 and 6 nuts, with six more branches to come.
fn opening() -> Game {
    without_oops_prizes(&climb(&vec![[12, 9, 6].map(nuts).map(single); 7]))
}

/// A spot of `n` nuts that each rival picks with chance `p` adds `n(1 − p)` to a seat's lead over
/// the mean of the other two. That is the same at all three only with these odds.
#[test]
fn with_no_talk_its_odds_are_those_that_no_spot_beats() {
    let odds = odds(EXPERT, &opening(), 0);
    let solution = [7.0 / 13.0, 5.0 / 13.0, 1.0 / 13.0];
    assert!(odds.iter().zip(solution).all(|(odds, due)| (odds - due).abs() < 0.06), "{odds:?}");
}

#[test]
fn with_no_talk_experts_score_no_less_than_random_bots_do() {
    let points = |bot| among(bot, bot, false, 200).points as f32;
    assert!(points(EXPERT) > 0.95 * points(Bot::Baseline(Baseline::Random)));
}

#[test]
fn booking_a_seat_does_not_win_among_experts() {
    for talk in [true, false] {
        let wins = among(Bot::Baseline(Baseline::Polite), EXPERT, talk, 400).win_share();
        assert!(wins < 0.28, "{wins} with talk {talk}");
    }
}
