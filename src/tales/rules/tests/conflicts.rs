//! Obstacles, tags, skills, Guts, tools, rests and bonds.

use super::*;

#[test]
fn each_outcome_has_its_tick_and_its_prose_and_only_a_hijinx_fails() {
    for (face, ticks, scene, prose) in [
        (1, 1, "The gate", "Ash ends up on the same side"),
        (2, 2, "The goose", "It squeaks"),
        (3, 2, "The goose", "It squeaks"),
        (4, 1, "The goose", "Ash goes over like a cork"),
        (12, 1, "The goose", "falls open out of respect"),
    ] {
        let mut run = Run::at_the_gate(1);
        run.play(Command::Try(bare(0, CLIMB_OVER))).roll(&[face]);
        assert_eq!((run.ticks(), run.scene()), (ticks, scene), "on {face}");
        assert!(run.story().contains(prose), "{}", run.story());
    }
}

#[test]
fn a_likely_answer_needs_its_thing_and_no_roll() {
    assert_eq!(
        Run::at_the_gate(1).refuses(Command::Try(bare(0, USE_THE_KEY))),
        Refusal::NoSuch("answer")
    );
    let mut run = Run::of(setup(Master::Computer, Some(TALE), 1));
    run.play(Command::Choose(1)).play(Command::Choose(0)).play(Command::Try(bare(0, USE_THE_KEY)));
    assert_eq!((run.scene(), run.ticks()), ("The goose", 2));
}

#[test]
fn a_slow_answer_costs_its_tick_before_the_roll() {
    assert_eq!(Run::at_the_gate(1).play(Command::Try(bare(0, DIG_UNDER))).ticks(), 1);
}

#[test]
fn a_tag_must_fit_rolls_twice_keeps_the_higher_and_is_spent_until_a_rest() {
    let mut run = Run::at_the_gate(1);
    assert_eq!(run.refuses(Command::Rest), Refusal::NotNow);
    assert_eq!(run.refuses(Command::Try(with(0, DASH, CLIMB_OVER))), Refusal::TagUnfit);
    let climb = Command::Try(with(0, CLIMBING_TOOL, CLIMB_OVER));
    assert_eq!(run.play(climb.clone()).refuses(Command::Roll(vec![7])), Refusal::BadRoll);
    assert_eq!(run.refuses(Command::Roll(vec![7, 13])), Refusal::BadRoll);
    assert_eq!(run.roll(&[1, 1]).refuses(climb.clone()), Refusal::TagUnready);
    assert_eq!(run.play(Command::Rest).ticks(), 3);
    assert_eq!(run.play(climb).roll(&[1, 7]).scene(), "The goose");
    assert_eq!(
        (run.tag_state(0, CLIMBING_TOOL), run.refuses(Command::Rest)),
        (TagState::Spent, Refusal::NotNow)
    );
}

#[test]
fn a_skill_needs_no_roll_the_first_time_and_is_a_tag_after_that() {
    let skill = Command::Try(Attempt {
        tag: Some(TagId { owner: 0, slot: Beast::SKILL }),
        ..bare(0, None)
    });
    let mut run = Run::on_a_blank_page(1);
    assert_eq!(run.play(skill.clone()).awaiting(), Awaiting::Scene);
    assert_eq!(run.play(skill).awaiting(), Awaiting::Roll { die: Die::D12, times: 2 });
}

#[test]
fn guts_always_works_for_two_ticks() {
    let mut run = Run::at_the_gate(1);
    run.play(Command::Guts(0));
    assert_eq!((run.scene(), run.ticks()), ("The goose", 2 + 1));
}

#[test]
fn a_rest_brings_back_a_tool_that_is_mislaid_and_not_one_that_is_lost() {
    let mut run = Run::at_the_gate(1);
    run.play(Command::Try(bare(0, CLIMB_OVER))).roll(&[1]);
    assert_eq!(run.tag_state(0, 0), TagState::CrossedOut(Loss::Mislaid));
    assert_eq!(run.play(Command::Rest).tag_state(0, 0), TagState::Ready);

    let mut run = Run::on_a_blank_page(1);
    for (slot, loss) in [(0, Loss::Mislaid), (1, Loss::Lost)] {
        run.rule(Ruling::CrossOut(TagId { owner: 0, slot }, loss));
    }
    run.play(Command::Rest);
    assert_eq!(
        [run.tag_state(0, 0), run.tag_state(0, 1)],
        [TagState::Ready, TagState::CrossedOut(Loss::Lost)]
    );
}

#[test]
fn working_together_one_beast_acts_and_the_lender_spends_the_tag() {
    let mut run = Run::at_the_gate(3);
    run.play(Command::Try(Attempt { beast: 2, ..with(0, CLIMBING_TOOL, CLIMB_OVER) }))
        .roll(&[6, 2]);
    assert_eq!(
        [run.tag_state(0, CLIMBING_TOOL), run.tag_state(2, CLIMBING_TOOL)],
        [TagState::Spent, TagState::Ready]
    );
    assert!(run.story().contains("Ash gets out tag 0.") && run.story().contains("Cress goes over"));
}

#[test]
fn a_friend_gives_one_fresh_roll_in_a_tale_and_it_stands() {
    let mut run = Run::at_the_gate(3);
    let climb = |beast| Command::Try(bare(beast, CLIMB_OVER));
    assert_eq!(run.play(climb(2)).roll(&[1]).awaiting(), Awaiting::Scene, "Cress has no bond");
    assert_eq!(
        run.play(climb(0)).roll(&[3]).awaiting(),
        Awaiting::Verdict(0, Outcome::Complication)
    );
    assert_eq!(run.refuses(Command::Encourage(2)), Refusal::NoBond);
    run.play(Command::Encourage(1)).roll(&[1]);
    assert_eq!((run.scene(), run.ticks()), ("The gate", 2));
    assert_eq!(run.play(climb(0)).roll(&[1]).awaiting(), Awaiting::Scene, "Bay has helped already");
    assert_eq!(run.play(climb(1)).roll(&[2]).play(Command::Accept).scene(), "The goose");
}

#[test]
fn a_name_with_braces_stays_a_name() {
    let mut setup = setup(Master::Computer, Some(TALE), 2);
    setup.party[0].name = "{friend}".into();
    assert!(Run::of(setup).story().contains("{friend} volunteers Bay."));
}
