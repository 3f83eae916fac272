//! The modder's commands, driven through the binary.

mod common;

use std::{fs, path::Path};

use common::{home_with, json, run, sample};

#[test]
fn a_new_deck_keeps_its_name_stays_in_its_folder_and_replaces_nothing() {
    let home = home_with(&[]);
    for (name, file) in [
        ("My Oak", "my-oak-deck.ron"),
        ("My Oak", "my-oak-deck-2.ron"),
        ("../../\"NAME\" \\ x", "name-x-deck.ron"),
        ("Дуб", "deck.ron"),
    ] {
        let made = run(&home, &["deck", "new", name]);
        assert_eq!(Path::new(made.output.trim_end()), home.path().join("decks").join(file));
        assert!(
            run(&home, &["deck", "list"])
                .output
                .contains(&format!("decks/{file}: \"{name}\", with 6 blue"))
        );
    }
    for (name, cause) in [
        (" ", "has 0 characters"),
        (&"x".repeat(61), "has 61 characters"),
        ("\u{200b}", "nothing in it that can be seen"),
        ("a\u{202e}b", "U+202E"),
        ("a\nb", "control character"),
    ] {
        let refused = run(&home, &["deck", "new", name]);
        assert!(refused.status == 1 && refused.errors.contains(cause), "{}", refused.errors);
    }
    assert_eq!(fs::read_dir(home.path().join("decks")).unwrap().count(), 4);
}

#[test]
fn the_list_names_a_broken_deck_with_its_cause() {
    let listed = run(&home_with(&[("decks/torn.ron", "(format: 9)")]), &["deck", "list"]);
    assert!(listed.status == 0 && listed.output.contains("\"Old Oak\""));
    assert!(listed.output.contains("decks/torn.ron is broken: line 1: format 9 is newer"));
}

#[test]
fn a_report_leads_to_the_card_in_words_and_in_json() {
    let home = home_with(&[]);
    let path = run(&home, &["deck", "new", "Mine"]).output;
    let text = fs::read_to_string(path.trim_end()).unwrap();
    fs::write(path.trim_end(), text.replace("Single([Nuts(12)])", "Single([Nuts(90)])")).unwrap();
    let call = ["deck", "report", "Mine", "--games", "120", "--json"];
    assert!(
        run(&home, &call[..5])
            .output
            .contains("Nothing can compete with location 1 of yellow card 1")
    );
    let report = json(&run(&home, &call).output);
    let dominant =
        report["findings"].as_array().unwrap().iter().find(|finding| finding["kind"] == "dominant");
    assert_eq!(
        dominant.unwrap()["place"],
        json(r#"{"colour": "yellow", "card": 1, "location": 1}"#)
    );
    assert_eq!(
        [&report["games"], &report["tables"][3]["seats"], &report["tables"][3]["games"]],
        [120, 6, 30]
    );
    assert_eq!(report["locations"].as_array().unwrap().len(), 36);
}

#[test]
fn a_report_on_a_deck_where_nothing_scores_still_has_numbers() {
    let card = "(locations: [Single([Nuts(1)]), Single([Nuts(1)]), Single([Nuts(1)])])";
    let barren = format!(
        "(format: 1, name: \"Barren\", rules: (branches: (blue: 1, yellow: 0, pink: 0), nut: 0, oops_prizes: []), blue: [{card}, {card}])"
    );
    let home = home_with(&[("barren.ron", &barren), ("sample.ron", &sample("samples/deck-1.ron"))]);
    for file in ["barren.ron", "sample.ron"] {
        let report = run(&home, &["deck", "report", file, "--games", "40"]);
        assert!(
            report.status == 0 && !report.output.contains("NaN"),
            "{}{}",
            report.output,
            report.errors
        );
    }
}

#[test]
fn two_decks_are_reported_side_by_side() {
    let home = home_with(&[]);
    let call = ["deck", "report", "Old Oak", "--games", "40", "--against", "Blackthorn", "--json"];
    let text = run(&home, &call[..7]).output;
    assert!(text.contains("A: 3 seats    B: 3 seats") && text.contains("B: Findings"), "{text}");
    let mut beside = json(&run(&home, &call).output)["against"].take();
    let alone =
        json(&run(&home, &["deck", "report", "Blackthorn", "--games", "40", "--json"]).output);
    beside["seconds"] = alone["seconds"].clone();
    assert_eq!(beside, alone);
}

#[test]
fn a_print_is_a_pdf_of_the_paper_asked_for_and_replaces_only_a_pdf() {
    let deck = sample("samples/deck-1.ron").replace("Sapling", "</text> & Дуб (");
    let home = home_with(&[("mine.ron", &deck)]);
    for (paper, size) in [("a4", "[0 0 841.8"), ("Letter", "[0 0 79")] {
        let printed = run(&home, &["deck", "print", "mine.ron", "-o", "out.pdf", "--paper", paper]);
        assert_eq!((printed.status, printed.output.trim()), (0, "out.pdf"), "{}", printed.errors);
        let bytes = fs::read(home.path().join("out.pdf")).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(text.starts_with("%PDF") && text.contains(&format!("/MediaBox {size}")));
    }
    let slip = run(&home, &["deck", "print", "mine.ron", "-o", "mine.ron"]);
    assert!(slip.status == 1 && slip.errors.contains("is not a PDF"), "{}", slip.errors);
    assert_eq!(fs::read_to_string(home.path().join("mine.ron")).unwrap(), deck);
}

/// Does what the manual says, block by block. In its output, `…` stands for anything.
#[test]
fn the_manual_works_as_written() {
    let home = home_with(&[]);
    let deck = home.path().join("decks/my-winter-deck.ron");
    let (mut printed, mut checked) = (String::new(), 0);
    for block in include_str!("../docs/decks.md").split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => {
                for command in commands.lines() {
                    let mut words = words_of(command);
                    match words[1..3] {
                        // It would open the window, so only its call is checked.
                        ["play", _] => words.push("--help"),
                        ["deck", "report"] => words.extend(["--games", "300"]),
                        _ => {}
                    }
                    let ran = run(&home, &words[1..]);
                    assert_eq!(
                        ran.status,
                        i32::from(words[2] == "check"),
                        "{command}: {}",
                        ran.errors
                    );
                    printed = ran.output + &ran.errors;
                }
            }
            ("diff", lines) => {
                let (from, to) = lines[1..].trim_end().split_once("\n+").unwrap();
                let text = fs::read_to_string(&deck).unwrap();
                assert_eq!(text.matches(from).count(), 1, "{from}");
                fs::write(&deck, text.replace(from, to)).unwrap();
            }
            ("text", expected) => {
                let mut pieces = expected.split('…');
                let rest = pieces
                    .try_fold(printed.as_str(), |rest, piece| Some(rest.split_once(piece)?.1));
                assert!(rest.is_some(), "{printed}\nlacks\n{expected}");
                checked += 1;
            }
            ("ron", text) => fs::write(&deck, text).unwrap(),
            ("csv", rows) => {
                let sheet = home.path().join("winter.csv");
                let exported = fs::read_to_string(&sheet).unwrap();
                assert!(exported.lines().skip(1).eq(rows.lines().skip(1).take(2)), "{exported}");
                fs::write(sheet, rows).unwrap();
            }
            (language, _) => panic!("nothing checks a block of {language}"),
        }
    }
    assert_eq!(checked, 2);

    let friend = home_with(&[]);
    run(&friend, &["deck", "import", home.path().join("my-winter.zip").to_str().unwrap()]);
    assert!(run(&friend, &["deck", "show", "My Winter"]).output.contains("The Thaw"));
}

#[test]
fn the_examples_of_the_format_are_decks() {
    let examples = Vec::from_iter(include_str!("../docs/deck-format.md").split("```ron").skip(1));
    assert_eq!(examples.len(), 2);
    for example in examples {
        let home = home_with(&[("example.ron", example.split_once("```").unwrap().0)]);
        assert_eq!(run(&home, &["deck", "check", "example.ron"]).errors, "");
    }
}

/// As a shell would split it, where only double quotes are used.
fn words_of(command: &str) -> Vec<&str> {
    let pieces = command.split('"').enumerate();
    pieces
        .flat_map(
            |(index, piece)| {
                if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }
            },
        )
        .collect()
}
