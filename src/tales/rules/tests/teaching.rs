//! Tips come one at a time, and nobody is asked a question whose answer cannot matter.

use super::*;
use crate::tales::record::{SessionInfo, TaleRecord};

const TALE_2: &str = include_str!("../../../../tests/samples/tale-2.ron");

#[test]
fn format_2_opens_whole_and_each_tip_comes_once_when_its_rule_first_matters() {
    let mut run = Run::at_the_goose(&TALE_2.replace("[2, 2, 3, 3, 3, 3]", "9"), 2);
    let first = &run.adventure.setup().tale.as_ref().unwrap().scenes[0].setting;
    assert_eq!(
        (first.mood, &first.props[..]),
        (Some(Mood::Worried), &[Prop::Plate, Prop::Door][..])
    );
    assert_eq!(run.active_challenge().threats[0].picture(), Prop::Beak);

    let plan = with(0, DASH, DODGE);
    run.play(Command::Ready).roll(&[4]).play(Command::Ready).roll(&[3]);
    run.play(Command::Plan(0, plan)).play(Command::Ready).roll(&[1]);
    run.play(Command::Try(plan)).roll(&[6, 6]);
    run.play(Command::Ready).roll(&[1]).play(Command::Ready).roll(&[1]);
    let tips = run.events.iter().filter_map(|event| match event {
        Event::Tip(text) => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(tips),
        ["A Hit.", "It falls on one of you.", "Well done, Ash.", "Now it is a Hit."]
    );
    assert!(run.story().contains("That is not a Hit yet"));
}

#[test]
fn a_tag_is_asked_about_only_where_it_is_a_fresh_skill_or_the_last_of_a_knack() {
    let distinct = |run: &Run, target, answer| {
        let all = run.adventure.ways(target, answer, None);
        let attempts = run.adventure.distinct_attempts(all, target).into_iter();
        let slot_and_loss = |it: Attempt| {
            (it.tag.map(|tag| tag.slot), run.adventure.knacks_given_up(it, target).concat())
        };
        Vec::from_iter(attempts.map(slot_and_loss))
    };
    let free = |slot| (slot, String::new());
    let climbing = distinct(&Run::at_the_gate(6), AttemptTarget::Scene, CLIMB_OVER);
    assert_eq!(climbing, [free(Some(CLIMBING_TOOL)), free(Some(Beast::SKILL))]);
    assert_eq!(distinct(&Run::at_the_gate(6), AttemptTarget::Scene, DIG_UNDER), [free(None)]);
    let calming =
        |beasts| distinct(&Run::at_the_goose(TALE, beasts), AttemptTarget::against(0), CALM_HER);
    assert_eq!(calming(6), [free(Some(SOOTHE))]);
    assert_eq!(calming(1), [(Some(SOOTHE), "soothe".into()), free(None)]);
}

#[test]
fn the_master_rolls_on_after_a_hit_or_with_every_threat_covered_but_never_past_a_choice() {
    let mut rolled_on = 0;
    for seed in 0..20 {
        let day = "2026-12-25".into();
        let info = SessionInfo { seed, day, players: 1, is_timed: false, homes: Vec::new() };
        let mut record = TaleRecord::begin(setup(Master::Computer, Some(TALE), 1), info);
        for command in [Command::Choose(0), Command::Guts(0)] {
            record.play(command).unwrap();
        }
        assert!(!record.has_nothing_to_decide(), "a Challenge opens with plans");
        record.play(Command::Ready).unwrap();
        if record.adventure().awaiting() == Awaiting::Plans {
            assert!(record.has_nothing_to_decide());
            rolled_on += 1;
            continue;
        }
        let mut endured = record.clone();
        endured.play(Command::Endure).unwrap();
        assert!(!endured.has_nothing_to_decide(), "the Threat is still there, with no plan");
        record.play(Command::Guts(0)).unwrap();
        assert!(record.has_nothing_to_decide(), "it is a Triumph now");
    }
    assert!((1..20).contains(&rolled_on));
}
