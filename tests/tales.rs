//! The tale writer's commands, driven through the binary.

mod common;

use common::{home_with, json, run, sample};

#[test]
fn a_tale_that_is_shown_can_be_checked_and_a_broken_one_is_named() {
    let broken = sample("samples/tale-1.ron").replace("to: \"key\"", "to: \"gate\"");
    let shown = run(&home_with(&[]), &["tale", "show", "the last parcel"]).output;
    let home = home_with(&[("mine.ron", &shown), ("torn.ron", &broken)]);
    std::fs::create_dir(home.path().join("tales")).unwrap();
    std::fs::rename(home.path().join("torn.ron"), home.path().join("tales/torn.ron")).unwrap();
    let checked = run(&home, &["tale", "check", "mine.ron", "torn"]);
    assert_eq!(checked.status, 1);
    assert!(checked.output.contains("nothing is wrong with \"The Last Parcel\""));
    assert!(
        checked.errors.contains("torn.ron, line 13: this scene cannot be reached"),
        "{}",
        checked.errors
    );
    assert!(run(&home, &["tale", "list"]).output.contains("tales/torn.ron is broken: line 13"));
}

#[test]
fn a_simulation_has_a_row_for_each_size_and_party_and_repeats() {
    let home = home_with(&[("gate.ron", &sample("samples/tale-1.ron"))]);
    let call = ["tale", "simulate", "gate.ron", "--runs", "50", "--beasts", "1,4", "--json"];
    let result = json(&run(&home, &call).output);
    assert_eq!(result, json(&run(&home, &call).output));
    let rows = result["parties"].as_array().unwrap();
    assert!(rows.len() == 10 && rows[5]["beasts"] == 4 && rows[5]["party"] == "planner");
    for row in rows {
        let shares =
            row["endings"].as_object().unwrap().values().map(|share| share.as_f64().unwrap());
        assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9);
    }
    let story = run(&home, &["tale", "simulate", "gate.ron", "--story", "planner"]).output;
    assert!(story.starts_with("# The Gate") && story.contains("## The end: "));
}

#[test]
fn a_trap_or_a_blank_label_gets_a_warning_that_names_it() {
    let dead_end = sample("faults/tale-dead-end.ron");
    let locked_out = dead_end.replace("unless: \"the key\"", "needs: \"the key\"").replace(
        "(label: \"Look for the key first\",",
        "(label: \"Wait\", to: \"home\"), (label: \"Look\", needs: \"the key\",",
    );
    for (text, warnings) in [
        (dead_end, &["line 7: a party that has `the key` is trapped: no way from \"home\""][..]),
        (locked_out, &["a party that lacks `the key` is trapped", "no party can reach this scene"]),
        (sample("faults/tale-blank-label.ron"), &["line 10: `label` is blank", "`idea` is blank"]),
    ] {
        let checked = run(&home_with(&[("mine.ron", &text)]), &["tale", "check", "mine.ron"]);
        assert_eq!(checked.status, 0);
        assert!(!checked.output.contains("nothing is wrong"), "{}", checked.output);
        assert!(warnings.iter().all(|it| checked.errors.contains(it)), "{}", checked.errors);
    }
}

#[test]
fn runs_that_never_end_are_counted_and_the_planner_does_not_go_round_in_circles() {
    let unfinished = |fault: &str, party| {
        let home = home_with(&[("mine.ron", &sample(&format!("faults/{fault}.ron")))]);
        let call = ["tale", "simulate", "mine.ron", "--runs", "20", "--parties", party, "--json"];
        let ran = run(&home, &call);
        let share = json(&ran.output)["parties"][0]["endings"]["unfinished"].as_f64().unwrap();
        assert_eq!(ran.errors.contains("unfinished"), share > 0.0);
        share
    };
    assert!(unfinished("tale-dead-end", "hasty") > 0.0);
    assert_eq!(unfinished("tale-planner-loops", "planner"), 0.0);
}
