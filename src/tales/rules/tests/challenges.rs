//! Plans, Threats, Triumphs, Hits and retreat.

use super::*;

const PECKS: usize = 0;
const SISTER: usize = 1;

fn calm(beast: usize) -> Attempt {
    with(beast, SOOTHE, CALM_HER)
}

/// The first beast has planned to calm her, and she pecks.
fn facing_a_peck(tale: &str, beasts: usize) -> Run {
    let mut run = Run::at_the_goose(tale, beasts);
    run.play(Command::Plan(PECKS, calm(0))).play(Command::Ready).roll(&[1]);
    run
}

#[test]
fn the_master_rolls_the_smallest_die_that_covers_the_list() {
    assert_eq!(
        [1, 3, 4, 5, 6, 7, 9, 11, 12].map(|threats| Die::covering(threats).sides()),
        [4, 4, 4, 6, 6, 8, 10, 12, 12]
    );
}

#[test]
fn threats_and_hits_scale_with_the_party() {
    let sizes =
        [1, 2, 3, 6].map(|beasts| Run::at_the_goose(TALE, beasts).active_challenge().clone());
    assert_eq!(
        sizes.map(|active_challenge| (active_challenge.threats.len(), active_challenge.needed)),
        [(1, 2), (1, 2), (2, 3), (2, 3)]
    );
}

#[test]
fn a_plan_that_works_makes_a_triumph_and_triumphs_and_numbers_past_the_list_are_hits() {
    for (faces, ticks) in [([9, 1], 1), ([2, 3], 2)] {
        let mut run = facing_a_peck(TALE, 1);
        run.play(Command::Try(calm(0))).roll(&faces);
        assert_eq!(
            (
                run.active_challenge().threats[PECKS].standing,
                run.active_challenge().hits,
                run.ticks()
            ),
            (ThreatStatus::Triumph, 0, ticks)
        );
        assert_eq!(run.refuses(Command::Plan(PECKS, bare(0, DODGE))), Refusal::NoSuch("Threat"));
        run.play(Command::Ready).roll(&[1]);
        assert_eq!(
            (run.active_challenge().hits, run.awaiting(), run.ticks()),
            (1, Awaiting::Plans, ticks)
        );
        run.play(Command::Ready).roll(&[4]);
        assert_eq!(run.awaiting(), Awaiting::Nothing(Ending::Reached(Die::D12)));
    }
}

#[test]
fn a_plan_that_fails_takes_the_whole_threat() {
    let mut run = facing_a_peck(TALE, 1);
    run.play(Command::Try(calm(0))).roll(&[1, 1]);
    assert_eq!(
        (run.ticks(), run.active_challenge().threats[PECKS].standing),
        (1 + 1 + 2, ThreatStatus::Open)
    );
    assert!(
        run.story().contains("Ash is pecked.")
            && run.active_challenge().threats[PECKS].plan.is_none()
    );
}

#[test]
fn a_beast_that_will_not_risk_its_plan_keeps_it_and_takes_the_milder_form() {
    let mut run = facing_a_peck(TALE, 1);
    run.play(Command::Endure);
    assert_eq!(
        (run.ticks(), run.tag_state(0, SOOTHE), run.active_challenge().threats[PECKS].plan),
        (2, TagState::Ready, Some(calm(0)))
    );
}

#[test]
fn a_threat_with_no_plan_falls_on_each_beast_in_turn_which_cannot_try_an_answer() {
    let mut run = Run::at_the_goose(TALE, 3);
    for beast in [0, 1, 2, 0] {
        let Awaiting::Threat(facing) = run.play(Command::Ready).roll(&[1]).awaiting() else {
            panic!("no Threat")
        };
        assert_eq!(
            (facing.beast, run.refuses(Command::Try(calm(beast)))),
            (beast, Refusal::Unplanned)
        );
        run.play(Command::Endure);
    }
    run.play(Command::Ready).roll(&[1]).play(Command::Guts(1));
    assert_eq!(
        (run.ticks(), run.active_challenge().threats[PECKS].standing),
        (1 + 4 + 2, ThreatStatus::Triumph)
    );
}

#[test]
fn each_beast_holds_one_plan_and_each_tag_is_in_one() {
    let guess = |beast| Attempt { answer: None, ..Attempt { beast, ..calm(0) } };
    let mut run = Run::at_the_goose(TALE, 3);
    run.play(Command::Plan(PECKS, calm(0)));
    assert_eq!(run.refuses(Command::Plan(SISTER, guess(1))), Refusal::TagUnready);
    run.play(Command::Plan(SISTER, guess(0)));
    assert_eq!(
        (run.active_challenge().planned_by(0), run.active_challenge().threats[PECKS].plan),
        (Some(SISTER), None)
    );
}

#[test]
fn a_hidden_threat_shows_only_its_hint_until_it_is_rolled_and_a_guess_must_fit() {
    for (slot, fits) in [(SNEAK, true), (DASH, false)] {
        let mut run = Run::at_the_goose(TALE, 3);
        let sister = &run.active_challenge().threats[SISTER];
        assert_eq!((sister.label(), sister.known()), ("Something hisses in the reeds", None));
        assert_eq!(
            run.refuses(Command::Plan(SISTER, with(2, SNEAK, 0))),
            Refusal::NoSuch("answer")
        );
        run.play(Command::Plan(SISTER, Attempt { answer: None, ..with(2, slot, 0) }));
        assert!(!run.story().contains("sister"));
        let sister = &run.play(Command::Ready).roll(&[2]).active_challenge().threats[SISTER];
        assert_eq!(
            (sister.label(), sister.plan),
            ("Her sister arrives", fits.then_some(with(2, SNEAK, 0)))
        );
        assert_eq!(run.events.contains(&Event::Misguessed(2)), !fits);
    }
}

#[test]
fn a_threat_can_turn_the_story_and_a_failed_tale_has_an_epilogue() {
    let mut run = Run::at_the_goose(TALE, 3);
    run.play(Command::Plan(SISTER, Attempt { answer: None, ..with(2, SNEAK, 0) }))
        .play(Command::Ready)
        .roll(&[2]);
    run.play(Command::Try(with(2, SNEAK, 0))).roll(&[1, 1]);
    assert_eq!(
        (run.awaiting(), run.adventure.active_challenge()),
        (Awaiting::Nothing(Ending::Failed), None)
    );
    assert!(matches!(run.events[run.events.len() - 2..], [Event::Ended(_), Event::Told(_)]));
}

#[test]
fn a_quality_trips_one_knack_for_a_tick_and_helps_another_with_a_roll_and_its_tag() {
    let tale = TALE.replace("trips: \"dash\"", "trips: \"dash\", helps: \"soothe\"");
    for (plan, ticks, times) in [(bare(0, DODGE), 2, 1), (bare(0, CALM_HER), 1, 2), (calm(0), 1, 2)]
    {
        let mut run = Run::at_the_goose(&tale, 1);
        run.play(Command::Plan(PECKS, plan))
            .play(Command::Ready)
            .roll(&[1])
            .play(Command::Try(plan));
        assert_eq!(
            (run.ticks(), run.awaiting(), run.tag_state(0, SOOTHE)),
            (ticks, Awaiting::Roll { die: Die::D12, times }, TagState::Ready)
        );
    }
}

#[test]
fn a_friend_takes_a_threat_in_anothers_place_once() {
    let mut run = facing_a_peck(TALE, 3);
    assert_eq!(run.refuses(Command::StepIn(2)), Refusal::NoBond);
    assert_eq!(run.play(Command::StepIn(1)).refuses(Command::StepIn(0)), Refusal::NoBond);
    assert_eq!(run.refuses(Command::Try(calm(0))), Refusal::Unplanned);
    assert!(run.play(Command::Endure).story().contains("Bay is nipped."));
    assert_eq!(run.play(Command::Ready).roll(&[1]).refuses(Command::StepIn(1)), Refusal::NoBond);

    let mut run = facing_a_peck(TALE, 3);
    run.play(Command::StepIn(1)).play(Command::Try(calm(1))).roll(&[8, 8]);
    assert_eq!(
        (run.active_challenge().threats[PECKS].standing, run.active_challenge().planned_by(0)),
        (ThreatStatus::Triumph, None)
    );
}

#[test]
fn a_retreat_that_works_gets_out_and_one_that_fails_brings_the_rolled_threat() {
    let tiptoe = Command::Retreat(bare(0, 1));
    assert_eq!(facing_a_peck(TALE, 1).play(tiptoe.clone()).roll(&[2]).scene(), "No radish");
    let mut run = facing_a_peck(TALE, 1);
    run.play(tiptoe).roll(&[1]);
    assert_eq!((run.awaiting(), run.ticks()), (Awaiting::Plans, 1 + 1 + 2));
}
