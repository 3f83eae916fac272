//! Short runs that catch a bot gone wrong. `scripts/bench-bots` has the long ones.

use super::*;

#[test]
fn each_level_beats_the_one_below_and_experts_hold_off_a_bully() {
    let wins = |one, others| among(one, others, true, 300).win_share();
    assert!(wins(EASY, Bot::Baseline(Baseline::Random)) > 0.3);
    assert!(wins(NORMAL, EASY) > 0.32);
    assert!(wins(EXPERT, NORMAL) > 0.32);
    assert!(wins(Bot::Baseline(Baseline::Bully), EXPERT) < 0.32);
}

#[test]
fn talk_saves_a_table_from_oops() {
    let [with, without] = [true, false].map(|talk| among(EXPERT, EXPERT, talk, 200).oops as f32);
    assert!(with < 0.85 * without, "{with} against {without}");
}
