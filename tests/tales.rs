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
