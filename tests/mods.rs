//! A modder's commands: spreadsheets, packs, and sending a deck to another player.

mod common;

use std::fs;

use common::{home_with, json, run, sample};
use tempfile::TempDir;

const SHEET: &str = "colour;name;copies;kind 1;rewards 1;kind 2;rewards 2;kind 3;rewards 3
blue;Drift;2;single;4 cones, lose 3 nuts;team 3;2 snowballs;co-op;3 bugs | 2 flowers
";

fn succeed(home: &TempDir, args: &[&str]) -> String {
    let outcome = run(home, args);
    assert_eq!(outcome.status, 0, "{args:?}: {}", outcome.errors);
    outcome.output.trim().to_owned()
}

fn file_names(home: &TempDir, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path().join(folder)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_deck_goes_to_a_sheet_and_comes_back_as_a_new_deck_named_after_the_file() {
    let home = home_with(&[]);
    succeed(&home, &["deck", "export", "Old Oak", "-o", "My Oak.csv"]);
    let path = succeed(&home, &["deck", "import", "My Oak.csv"]);
    assert!(path.ends_with("my-oak-deck.ron"), "{path}");
    let cards =
        |deck| succeed(&home, &["deck", "show", deck]).split_once("rules:").unwrap().1.to_owned();
    assert_eq!(cards("My Oak"), cards("Old Oak"));
}

#[test]
fn a_sheet_goes_into_a_deck_that_declares_its_treats_and_a_copy_is_kept() {
    let before = format!("// Mine\n{}", sample("samples/deck-2.ron"));
    let home = home_with(&[("decks/mine.ron", &before), ("cards.csv", SHEET)]);
    let refused = run(&home, &["deck", "import", "cards.csv"]);
    assert!(
        refused.status == 1
            && refused.errors.contains("row 2, column E (rewards 1): `cones` is not a treat")
    );
    assert!(
        run(&home, &["deck", "import", "cards.csv", "--into", "Old Oak"])
            .errors
            .contains("is built in")
    );

    let path = succeed(&home, &["deck", "import", "cards.csv", "--into", "Midwinter"]);
    assert!(fs::read_to_string(path).unwrap().starts_with("// Mine\n"));
    assert!(
        succeed(&home, &["deck", "list"])
            .contains("\"Midwinter\", with 18 blue, 8 yellow and 4 pink")
    );
    assert_eq!(
        fs::read_to_string(home.path().join("old-decks/midwinter-deck.ron")).unwrap(),
        before
    );
    assert_eq!(file_names(&home, "decks"), ["mine.ron"]);
}

#[test]
fn a_pack_is_sent_as_one_file_and_a_later_version_may_replace_it() {
    let [mine, theirs] = [(); 2].map(|()| home_with(&[]));
    let zip = |name: &str| mine.path().join(name).display().to_string();
    succeed(&mine, &["deck", "export", "Deep Winter", "-o", "1.zip"]);
    let pack = succeed(&mine, &["deck", "import", "1.zip"]);
    let main = format!("{pack}/deck.ron");
    fs::write(
        &main,
        fs::read_to_string(&main).unwrap().replace("version: \"1\"", "version: \"2\""),
    )
    .unwrap();
    succeed(&mine, &["deck", "export", &pack, "-o", "2.zip"]);

    let first = succeed(&theirs, &["deck", "import", &zip("1.zip")]);
    assert_eq!(succeed(&theirs, &["deck", "import", &zip("1.zip")]), first);
    assert!(succeed(&theirs, &["deck", "check", &first]).contains("nothing is wrong"));
    let second = succeed(&theirs, &["deck", "import", &zip("2.zip"), "--replace"]);
    assert!(succeed(&theirs, &["deck", "show", &second]).contains("version: \"2\""));
    assert_eq!(
        [file_names(&theirs, "decks"), file_names(&theirs, "old-decks")],
        [["deep-winter-deck"]; 2]
    );
    assert!(
        run(&theirs, &["deck", "import", &zip("1.zip")])
            .errors
            .contains("has version 2. This one has version 1")
    );
}

#[test]
fn a_missing_picture_is_a_warning_and_the_deck_still_plays_and_prints() {
    let home = home_with(&[("decks/mine.ron", &sample("samples/deck-2.ron"))]);
    let checked = run(&home, &["deck", "check", "Midwinter"]);
    assert!(checked.status == 0 && checked.errors.contains("`cone.svg` is not in the deck's pack"));
    let report = json(&succeed(&home, &["deck", "report", "Midwinter", "--games", "40", "--json"]));
    assert!(report["tables"][0]["winners_points"]["Cones"]["mean"].is_number());
    succeed(&home, &["deck", "print", "Midwinter", "-o", "a.pdf", "--low-ink", "--fronts-only"]);
}

#[test]
fn card_sheets_are_written_for_each_colour() {
    let home = home_with(&[]);
    succeed(&home, &["deck", "export", "Deep Winter", "-o", "tts/winter.png"]);
    let names = file_names(&home, "tts");
    assert_eq!(names[..2], ["winter-blue-1-6x3-12-cards.png", "winter-blue-back.png"]);
    assert_eq!(names.len(), 6);
}

#[test]
fn a_replay_tells_of_thefts_losses_draws_and_events() {
    let home = home_with(&[("game.ron", &sample("cases/winter-six-seats.ron"))]);
    let story = succeed(&home, &["replay", "game.ron"]);
    for line in
        ["At 4, the order is Dana and then Ada.", "Everyone gets 3 nuts.", " steals ", "Cones"]
    {
        assert!(story.contains(line), "{line} is not in:\n{story}");
    }
}
