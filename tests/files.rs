//! The files that people really have in their folders, driven through the binary.

mod common;

use std::fs;
use std::process::Command;

use common::{home_with, json, run, sample};

#[test]
fn struct_names_and_options_read_as_the_plain_file_does() {
    let show =
        |file: &str| run(&home_with(&[("a.ron", &sample(file))]), &["deck", "show", "a.ron"]);
    for file in ["faults/some.ron", "faults/only-rules-named.ron"] {
        let shown = show(file);
        assert_eq!(
            (shown.status, shown.output),
            (0, show("faults/twig.ron").output),
            "{}",
            shown.errors
        );
    }
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let zip = include_bytes!("faults/zipped.zip");
    let large_zip = [&zip[..], &vec![7; 2 << 20]].concat();
    let ron = |name| sample(&format!("samples/{name}-1.ron")).into_bytes();
    let files: [(Vec<u8>, &str); 15] = [
        (ron("deck"), "a deck"),
        (ron("tale"), "a tale"),
        (ron("record"), "the record of a game"),
        (ron("beast"), "a beast"),
        (ron("adventure"), "the record of a tale"),
        (ron("settings"), "a settings file"),
        (zip.into(), "a zip archive"),
        (large_zip, "a zip archive"),
        (b"colour;name\r\nblue;Single(5)\r\n".into(), "a spreadsheet saved as CSV"),
        (b"{\"format\": 1, \"name\": \"Oak\"}".into(), "JSON"),
        (b"<!DOCTYPE html>\n<html>(format: 1)</html>".into(), "a web page"),
        (b"{\\rtf1 (format: 1)}".into(), "a word processor's document"),
        (b"%PDF-1.7\n".into(), "a file in PDF format"),
        (b"\x89PNG\r\n\x1a\n\0\0".into(), "a file in PNG format"),
        (b"Remember the nuts".into(), "plain text"),
    ];
    let home = home_with(&[]);
    for (bytes, kind) in files {
        fs::write(home.path().join("file"), bytes).unwrap();
        for (call, wanted) in [
            (&["deck", "check", "file"][..], "a deck"),
            (&["tale", "check", "file"], "a tale"),
            (&["replay", "file"], "the record of a game"),
        ] {
            let ran = run(&home, call);
            assert_eq!(ran.status, i32::from(kind != wanted), "{kind}: {}", ran.errors);
            let message = format!("this is {kind}, not {wanted}");
            assert!(kind == wanted || ran.errors.contains(&message), "{message}: {}", ran.errors);
        }
    }
}

#[test]
fn a_file_that_has_lost_a_bracket_is_not_taken_for_another_kind() {
    let record = sample("faults/record-unknown-bot.ron");
    for (damaged, command) in [
        (record.replacen('(', "", 1), &["replay", "a.ron"][..]),
        (record.replacen("deck: (", "deck: ", 1), &["replay", "a.ron"]),
        (sample("faults/twig.ron").replacen('(', "Deck,", 1), &["deck", "check", "a.ron"]),
    ] {
        let errors = run(&home_with(&[("a.ron", &damaged)]), command).errors;
        assert!(errors.starts_with("error: a.ron, line "), "{errors}");
    }
}

#[test]
fn a_list_says_why_it_leaves_each_thing_out() {
    let twig = sample("faults/twig.ron");
    let home =
        home_with(&[("decks/plain.txt", &twig), ("decks/pack.zip", ""), ("decks/Thumbs.db", "")]);
    let decks = home.path().join("decks");
    fs::create_dir(decks.join("pack")).unwrap();
    fs::write(decks.join("pack/nested.ron"), &twig).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("gone.ron", decks.join("link.ron")).unwrap();
    let mut expected =
        Vec::from_iter(cfg!(unix).then_some(
            "decks/link.ron is left out: it is a link to gone.ron, which leads to no file",
        ));
    expected.extend([
        "decks/pack is left out: folders are not looked into; move nested.ron up into decks, or name one deck.ron",
        "decks/plain.txt is left out: only files whose names end in .ron are read",
    ]);
    let list = run(&home, &["deck", "list"]).output;
    assert_eq!(Vec::from_iter(list.lines().filter(|line| line.contains("left out"))), expected);
    assert!(list.contains("decks/pack.zip is broken"), "{list}");

    assert!(
        run(&home, &["deck", "check", "pack/nested.ron"]).errors.contains("move nested.ron up")
    );
    assert!(
        run(&home, &["deck", "check", "decks/pack"]).errors.contains("is a folder, not a file")
    );

    fs::write(home.path().join("tales"), "").unwrap();
    assert!(
        run(&home, &["tale", "list"])
            .output
            .contains("tales is left out: the folder cannot be read")
    );
}

#[test]
fn a_copy_of_a_built_in_file_hides_neither_itself_nor_the_original() {
    for (noun, name, file) in [
        ("deck", "Blackthorn", "blackthorn.ron"),
        ("tale", "The Last Parcel", "the-last-parcel.ron"),
    ] {
        let home = home_with(&[]);
        let copy = home.path().join(format!("{noun}s/{file}"));
        let show = |wanted: &str| run(&home, &[noun, "show", wanted]);
        // As a shell does for `>`.
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(&copy, "").unwrap();
        let original = show(name);
        assert_eq!((original.status, original.errors.as_str()), (0, ""));
        assert_eq!(show(file).output, original.output);

        fs::write(&copy, original.output.replacen("about: \"", "about: \"Mine. ", 1)).unwrap();
        let by_name = show(name);
        assert_eq!(by_name.output, original.output);
        assert!(by_name.errors.contains(&format!("for yours, write {noun}s/{file}")));
        assert!(show(file).output.contains("Mine. "));
    }
}

#[test]
fn a_new_deck_with_a_name_that_is_taken_is_told_how_to_be_named() {
    let home = home_with(&[]);
    assert_eq!(run(&home, &["deck", "new", "Elm"]).errors, "");
    assert!(run(&home, &["deck", "new", "ELM"]).errors.contains("write decks/elm-deck-2.ron"));
}

#[test]
fn a_print_names_the_letters_that_it_has_no_font_for() {
    let home = home_with(&[("a.ron", &sample("faults/twig.ron").replace("Fork", "\u{50000} 🌰"))]);
    let printed = run(&home, &["deck", "print", "a.ron", "-o", "a.pdf"]);
    assert!(
        printed.status == 0 && printed.errors.contains("has \u{50000}, so a box"),
        "{}",
        printed.errors
    );
}

#[test]
fn show_writes_a_new_file_and_replaces_none() {
    for (noun, name) in [("deck", "Old Oak"), ("tale", "The Runaway Pudding")] {
        let home = home_with(&[("mine.ron", "my work")]);
        let read = |file| fs::read_to_string(home.path().join(file)).unwrap();
        for _ in 0..2 {
            assert_eq!(run(&home, &[noun, "show", name, "-o", "new.ron"]).status, 0);
        }
        assert_eq!(read("new.ron"), run(&home, &[noun, "show", name]).output);
        let refused = run(&home, &[noun, "show", name, "-o", "mine.ron"]);
        assert!(refused.status == 1 && refused.errors.contains("mine.ron is there already"));
        assert_eq!(read("mine.ron"), "my work");
    }
}

#[test]
fn no_name_reaches_the_terminal_as_a_command_and_each_still_reads_back() {
    let name = "Oak\u{202e}gpj";
    let deck = sample("faults/twig.ron").replace("Twig", name);
    let record = sample("faults/same-name-game.ron").replace("\"Ann\"", &format!("\"{name}\""));
    let broken = format!("{}\u{1b}[2J", deck.replace("author:", "\u{202e}author:"));
    let home = home_with(&[
        ("decks/a.ron", &deck),
        ("decks/\u{202e}.ron", &broken),
        ("game.ron", &record),
    ]);
    for call in [
        &["deck", "list"][..],
        &["deck", "check", "a.ron", "\u{202e}.ron"],
        &["deck", "show", "a.ron"],
        &["deck", "report", "a.ron", "--games", "40"],
        &["replay", "game.ron"],
        &["simulate", "--bots", name],
        &["replay", "game.ron", "--json"],
    ] {
        let ran = run(&home, call);
        let printed = ran.output + &ran.errors;
        assert!(printed.contains("202e") && !printed.contains(['\u{202e}', '\u{1b}']), "{printed}");
    }
    assert_eq!(
        json(&run(&home, &["replay", "game.ron", "--json"]).output)["seats"][1]["name"],
        name
    );
    let shown = run(&home, &["deck", "show", "a.ron"]);
    assert!(shown.status == 0 && shown.errors.starts_with("warning: "), "{}", shown.errors);
    fs::write(home.path().join("shown.ron"), shown.output).unwrap();
    run(&home, &["deck", "show", "shown.ron", "-o", "written.ron"]);
    assert!(fs::read_to_string(home.path().join("written.ron")).unwrap().contains(name));
}

#[test]
fn a_report_on_a_few_games_gives_no_all_clear() {
    let home = home_with(&[]);
    let call = ["deck", "report", "Old Oak", "--games", "40", "--json"];
    let text = run(&home, &call[..5]).output;
    assert!(text.contains("Too early to say") && !text.contains("No location is"), "{text}");
    assert!(!text.contains("% ±0"), "{text}");
    assert_eq!(json(&run(&home, &call).output)["verdict"], "too_early");
}

#[test]
#[ignore = "needs git"]
fn a_checkout_with_autocrlf_keeps_its_line_endings() {
    let attributes = include_str!("../.gitattributes");
    let folder = home_with(&[(".gitattributes", attributes), ("decks/oak.ron", "(\n)\n")]);
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        git.args(["-c", "core.autocrlf=true"]).args(args).current_dir(folder.path());
        // A hook that runs the tests names the project's own repository in these.
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        assert!(git.output().unwrap().status.success());
    };
    git(&["init"]);
    git(&["add", "."]);
    git(&["checkout-index", "--all", "--prefix=out/"]);
    assert_eq!(fs::read(folder.path().join("out/decks/oak.ron")).unwrap(), b"(\n)\n");
}
