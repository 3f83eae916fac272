//! A person as Master.

use super::*;

pub fn sketch() -> Sketch {
    let threat = |name: &str, hint: Option<&str>| SketchedThreat {
        name: name.into(),
        hint: hint.map(Into::into),
        ticks: 2,
        is_triumph: false,
    };
    let threats = vec![threat("Wasps", None), threat("A rake", Some("Long grass"))];
    Sketch { goal: "Cross the lawn".into(), hits: 3, qualities: vec!["It is dark".into()], threats }
}

fn facing_wasps() -> Run {
    let mut run = Run::on_a_blank_page(3);
    run.rule(Ruling::Challenge(sketch())).play(Command::Ready).roll(&[1]);
    run
}

#[test]
fn only_a_person_rules() {
    assert_eq!(Run::at_the_gate(1).refuses(Command::Rule(Ruling::Likely(0))), Refusal::NotNow);
}

#[test]
fn any_tag_that_the_master_counts_fits_and_is_not_spent_but_a_crossed_out_tool_cannot_be_used() {
    let mut run = Run::on_a_blank_page(1);
    let tool = TagId { owner: 0, slot: 1 };
    let attempt = Command::Try(Attempt { tag: Some(tool), ..bare(0, None) });
    assert_eq!(run.play(attempt.clone()).roll(&[4, 1]).tag_state(0, 1), TagState::Ready);
    assert_eq!(
        run.rule(Ruling::CrossOut(tool, Loss::Lost)).refuses(attempt.clone()),
        Refusal::TagUnready
    );
    run.rule(Ruling::Restore(tool)).play(attempt).roll(&[4, 1]);
    assert_eq!(
        run.refuses(Command::Rule(Ruling::CrossOut(TagId { owner: 0, slot: DASH }, Loss::Lost))),
        Refusal::NoSuch("tool")
    );
}

#[test]
fn each_ruling_on_a_threat_does_what_the_rules_say() {
    for (command, standing, ticks) in [
        (Command::Rule(Ruling::Likely(2)), ThreatStatus::Triumph, 0),
        (Command::Guts(2), ThreatStatus::Triumph, 2),
        (Command::Rule(Ruling::Fails(2)), ThreatStatus::Open, 2),
        (Command::Endure, ThreatStatus::Open, 1),
    ] {
        let mut run = facing_wasps();
        run.play(command);
        assert_eq!(
            (run.active_challenge().threats[0].standing, run.ticks(), run.awaiting()),
            (standing, ticks, Awaiting::Plans)
        );
    }
    let mut run = facing_wasps();
    assert_eq!(
        run.play(Command::Try(bare(2, None))).roll(&[5]).active_challenge().threats[0].standing,
        ThreatStatus::Triumph
    );
}

#[test]
fn a_challenge_ends_by_hits_by_retreat_or_by_being_dropped() {
    for rulings in [vec![Ruling::Hit; 3], vec![Ruling::Retreat], vec![Ruling::Drop]] {
        let mut run = facing_wasps();
        for ruling in rulings {
            run.rule(ruling);
        }
        assert_eq!((run.adventure.active_challenge(), run.awaiting()), (None, Awaiting::Scene));
        assert_eq!(run.refuses(Command::Rule(Ruling::Hit)), Refusal::NotNow);
    }
}

#[test]
fn a_rewriting_keeps_the_hits_and_triumphs_and_gives_no_secret_away() {
    let mut run = facing_wasps();
    let mut rewritten = run.rule(Ruling::Likely(0)).rule(Ruling::Hit).active_challenge().sketch();
    assert_eq!(
        run.refuses(Command::Rule(Ruling::Challenge(Sketch { hits: 0, ..sketch() }))),
        Refusal::BadSketch("1 to 12 Hits")
    );
    rewritten.threats.extend(vec![sketch().threats[0].clone(); 3]);
    let active_challenge = run.rule(Ruling::Challenge(rewritten)).active_challenge();
    assert_eq!(
        (active_challenge.hits, active_challenge.threats[0].standing, active_challenge.die()),
        (1, ThreatStatus::Triumph, Die::D6)
    );
    assert!(active_challenge.threats[1].label() == "Long grass" && !run.story().contains("rake"));
    assert_eq!(
        run.rule(Ruling::Challenge(Sketch { hits: 1, ..sketch() })).adventure.active_challenge(),
        None,
        "one Hit is now enough"
    );
}

#[test]
fn in_a_written_tale_the_person_and_not_the_dice_turns_the_page() {
    let mut run = Run::of(setup(Master::Person, Some(TALE), 1));
    assert_eq!(run.play(Command::Choose(0)).rule(Ruling::Likely(0)).scene(), "The gate");
    run.rule(Ruling::TurnTo(3)).play(Command::Ready).roll(&[1]).rule(Ruling::Fails(0));
    assert!(run.ticks() == 1 + 2 && run.story().contains("Ash is pecked."));
    assert_eq!(run.refuses(Command::Rule(Ruling::TurnTo(6))), Refusal::NoSuch("scene"));
    assert_eq!(
        run.rule(Ruling::TurnTo(4)).awaiting(),
        Awaiting::Nothing(Ending::Reached(Die::D12))
    );
}
