//! The commands, driven through the binary with no display.

mod common;

use common::{home_with, json, run, sample};
use serde_json::Value;

#[test]
fn the_stored_records_give_their_results() {
    let cases = [
        "three-seats",
        "four-seats-shared-win",
        "five-seats",
        "six-seats-house-rules",
        "winter-four-seats",
        "winter-six-seats",
    ];
    for name in cases.map(|case| format!("cases/{case}")).into_iter().chain(
        ["1", "1-talk", "1-save", "1-daily", "1-ladder", "2"]
            .map(|kind| format!("samples/record-{kind}")),
    ) {
        let home = home_with(&[("game.ron", &sample(&format!("{name}.ron")))]);
        let outcome = run(&home, &["replay", "game.ron", "--json"]);
        assert_eq!(
            (outcome.status, json(&outcome.output)),
            (0, json(&sample(&format!("{name}.json")))),
            "{name}"
        );
    }
}

#[test]
fn replay_tells_the_game_and_its_score() {
    let home = home_with(&[("game.ron", &sample("cases/three-seats.ron"))]);
    let story = run(&home, &["replay", "game.ron"]).output;
    for line in [
        "Branch 7 (pink)",
        "At 1, Ada rolls 3 and Chidi rolls 6.",
        "Chidi gets 7 nuts.",
        "60  Chidi",
        "Chidi wins!",
    ] {
        assert!(story.contains(line), "{line} is not in:\n{story}");
    }
}

#[test]
fn an_unfinished_game_has_no_score_or_winners() {
    let record = sample("cases/three-seats.ron").replace("Flip(seat: 3, ladybugs: 5),", "");
    let result =
        json(&run(&home_with(&[("game.ron", &record)]), &["replay", "game.ron", "--json"]).output);
    assert_eq!(
        [&result["finished"], &result["winners"], &result["seats"][2]["score"]],
        [&false.into(), &Value::Null, &Value::Null]
    );
    assert_eq!(result["seats"][2]["bugs"], 10);
}

#[test]
fn deck_show_prints_a_deck_that_reads_back_the_same() {
    let shown = run(&home_with(&[]), &["deck", "show", "old oak"]).output;
    assert!(shown.contains("name: \"Old Oak\""));
    assert_eq!(
        run(&home_with(&[("copy.ron", &shown)]), &["deck", "show", "copy.ron"]).output,
        shown
    );
}

#[test]
fn deck_check_goes_on_past_a_broken_deck() {
    let deck = sample("samples/deck-1.ron");
    let home = home_with(&[
        ("bad.ron", &deck.replace("Nuts(5)", "Nust(5)")),
        ("decks/mine.RON.txt", &deck),
    ]);
    let outcome = run(&home, &["deck", "check", "bad.ron", "mine", "Sapling"]);
    assert_eq!((outcome.status, outcome.output.matches("nothing is wrong").count()), (1, 2));
    for part in ["bad.ron, line 17", "Single([Nust(5)])", "`Nust` is not a treat", "did you mean"] {
        assert!(outcome.errors.contains(part), "{}", outcome.errors);
    }
}

#[test]
fn format_1_of_a_deck_opens_whole() {
    let deck = sample("samples/deck-1.ron");
    let shown = run(&home_with(&[("deck.ron", &deck)]), &["deck", "show", "deck.ron"]).output;
    assert!(shown.lines().eq(deck.lines()), "{shown}");
}

#[test]
fn bad_input_exits_with_1_and_a_wrong_call_with_2() {
    let deck = sample("samples/deck-1.ron");
    let home = home_with(&[("decks/a.ron", &deck), ("decks/b.ron", &deck)]);
    let calls: [(&[&str], i32, &str); 8] = [
        (&["replay", "nowhere.ron"], 1, "nowhere.ron: cannot be read"),
        (&["deck", "show", "Sapling"], 1, "decks/a.ron or decks/b.ron"),
        (
            &["play", "--seats", "human,easy,easy", "--deck", "Elm"],
            1,
            "no file or deck has this name",
        ),
        (&["play", "--resume"], 1, "no game in progress"),
        (&["play", "--seats", "human,easy"], 2, "3 to 6"),
        (&["play", "--seats", "human,easy,wily"], 2, "no bot called `wily`"),
        (&["deck", "check"], 2, "DECK"),
        (&["dance"], 2, "dance"),
    ];
    for (args, status, cause) in calls {
        let outcome = run(&home, args);
        assert_eq!((outcome.status, outcome.output.as_str()), (status, ""), "{args:?}");
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "desktop"))]
fn with_no_display_it_says_so_in_a_sentence() {
    let outcome = run(&home_with(&[]), &[]);
    assert_eq!((outcome.status, outcome.errors.lines().count()), (1, 1), "{}", outcome.errors);
    assert!(outcome.errors.contains("no display"));
}

#[test]
fn every_command_has_help_with_examples_and_there_is_a_version() {
    let home = home_with(&[]);
    for command in [&[][..], &["play"], &["replay"], &["advise"], &["simulate"], &["deck"]] {
        let help = run(&home, &[command, &["--help"]].concat());
        let example = format!("Examples:\n  scurry-up {}", command.concat());
        assert!(help.status == 0 && help.output.contains(&example), "{}", help.output);
    }
    assert_eq!(
        run(&home, &["--version"]).output,
        format!("scurry-up {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn resume_names_a_save_that_is_damaged_or_newer_and_leaves_it_untouched() {
    let save = sample("samples/record-1-save.ron");
    for (text, cause) in
        [(&save[..900], "line"), (&save.replacen("format: 1", "format: 3", 1), "format 3 is newer")]
    {
        let home = home_with(&[]);
        let path = home.path().join("saves/mine.ron");
        std::fs::create_dir(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        let outcome = run(&home, &["play", "--resume"]);
        assert!(
            outcome.status == 1
                && outcome.errors.contains("mine.ron")
                && outcome.errors.contains(cause),
            "{}",
            outcome.errors
        );
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}
