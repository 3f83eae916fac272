//! Tales as people get them wrong, and adventures and beasts to and from their files.

use proptest::prelude::*;

use super::beast::{self, BEAST_FILE};
use crate::rules::tests::strategies;
use crate::rules::{Chance, RandomStream};
use crate::storage::{Home, Library, LibraryItem};
use crate::tales::markdown;
use crate::tales::record::{RECORD_FILE, SessionInfo, TaleRecord};
use crate::tales::rules::tests::master::sketch;
use crate::tales::rules::tests::{TALE, beast as plain_beast, setup};
use crate::tales::simulator::party::PlayStyle;
use crate::tales::simulator::runs::random_outset;
use crate::tales::*;

fn occasion(seed: u64) -> SessionInfo {
    SessionInfo {
        seed,
        day: "2026-12-25".into(),
        players: 2,
        is_timed: true,
        homes: vec!["a.ron".into()],
    }
}

fn reread(record: &TaleRecord) -> TaleRecord {
    RECORD_FILE.parse("saved", record.to_ron().as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_mistake_in_a_tale_is_refused_with_its_line_cause_and_mend() {
    for (from, to, line, message) in [
        (
            "knack: \"climb\"",
            "knack: \"climbe\"",
            "climbe",
            "is not a knack that any tag has; did you mean “climb”?",
        ),
        ("to: \"goose\"", "to: \"gose\"", "gose", "is not a scene's id; did you mean “goose”?"),
        ("to: \"key\"", "to: \"gate\"", "(id: \"key\"", "this scene cannot be reached"),
        (
            "(label: \"Set off\", to: \"gate\")",
            "(label: \"Set off\", to: \"key\")",
            "(id: \"key\"",
            "cannot be left for any ending",
        ),
        (
            "(label: \"Set off\",",
            "(label: \"Set off\", needs: \"the key\",",
            "label: \"Set off\",",
            "cannot be left by a party that lacks",
        ),
        (", ending: Won", "", "(id: \"radish\"", "this scene cannot be left"),
        ("knack: \"dig\"", "knack: \"climb\"", "answers: [\n", "this obstacle has only one answer"),
        ("(knack: \"dash\", idea: \"Dodge\"), ", "", "Calm her", "this Threat has only one answer"),
        (
            "needs: \"the key\"",
            "needs: \"a key\"",
            "\"a key\"",
            "can never gain this; the tale gives “the key”",
        ),
        ("{beast} volunteers", "{beest} volunteers", "beest", "“{beest}” stands for nothing"),
        ("idea: \"Dodge\"", "idea: \"{beast} dodges\"", "dodges", "names are not filled in"),
        ("picture: Garden", "picture: Gardn", "Gardn", "did you mean “Garden”?"),
        ("likely: true, ", "", "Use the key", "has a knack, or else is likely"),
        ("[2, 2, 3, 3, 3, 3]", "[2, 2]", "[2, 2]", "there must be exactly 6"),
        ("(id: \"radish\"", "(id: \"Key\"", "\"Key\"", "another scene has this id"),
        ("format: 1", "format: 3", "format", "newer than this game"),
        ("cast: Badger,", "cast: Badger, mood: Sad,", "mood", "needs format 2"),
    ] {
        let text = TALE.replacen(from, to, 1);
        let line = text[..text.find(line).unwrap()].matches('\n').count() + 1;
        let problems = Vec::from_iter(
            Tale::FILE
                .parse("wrong", text.as_bytes())
                .unwrap_err()
                .problems
                .iter()
                .map(ToString::to_string),
        );
        assert!(
            problems.iter().any(|problem| problem.starts_with(&format!("line {line}:"))
                && problem.contains(message)),
            "{to}: {problems:?}"
        );
    }
}

#[test]
fn the_manuals_example_is_a_tale() {
    let manual = include_str!("../../../docs/writing-tales.md");
    let example = manual.split("```ron").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(Tale::FILE.parse("example", example.as_bytes()).unwrap().scenes.len(), 6);
}

#[test]
fn each_sample_opens_whole() {
    let beast =
        BEAST_FILE.parse("beast", include_bytes!("../../../tests/samples/beast-1.ron")).unwrap();
    assert!(beast.history.len() == 1 && beast.tags.iter().any(|tag| tag.line.is_none()));
    let saved = RECORD_FILE
        .parse("saved", include_bytes!("../../../tests/samples/adventure-1.ron"))
        .unwrap();
    assert!(
        saved
            .adventure()
            .active_challenge()
            .is_some_and(|active_challenge| active_challenge.round > 0)
    );
    let improvised = RECORD_FILE
        .parse("improvised", include_bytes!("../../../tests/samples/adventure-1-master.ron"))
        .unwrap();
    assert!(matches!(improvised.ending(), Some(Ending::Reached(_))));
}

#[test]
fn whatever_a_master_types_stays_text_and_any_step_can_be_undone_but_not_rolled_again() {
    let words = "# *a* \"b\" \\ <c> [d](e) // Жλ\u{a0}\n1. f";
    let setting = Setting::plain("- [x]".into(), words.into(), Backdrop::Barn, Some(Cast::Cat));
    let mut record = TaleRecord::begin(setup(Master::Person, None, 1), occasion(1));
    let tool = TagId { owner: 0, slot: 1 };
    let rulings = [
        Ruling::Scene(setting),
        Ruling::CrossOut(tool, Loss::Lost),
        Ruling::Restore(tool),
        Ruling::Challenge(sketch()),
    ];
    let attempt = Command::Try(Attempt { beast: 0, tag: Some(tool), answer: None });
    for command in rulings.map(Command::Rule).into_iter().chain([
        attempt,
        Command::Ready,
        Command::Rule(Ruling::End { is_won: true }),
    ]) {
        let before = record.clone();
        record.play(command.clone()).unwrap();
        let after = reread(&record);
        record.undo();
        assert_eq!(record, before);
        record.play(command).unwrap();
        assert_eq!(record, after);
    }
    let story = markdown::of(&record);
    assert!(
        story.contains("## \\- \\[x\\]\n\n\\# \\*a\\* \"b\" \\\\ \\<c\\> \\[d\\](e) // Жλ\n1\\. f"),
        "{story}"
    );
    assert!(
        !story.contains("rake") || story.contains("shows 2"),
        "a hidden Threat stays out of the story"
    );
}

#[test]
fn a_beast_gains_history_and_its_file_keeps_its_comments() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    let path = beast::add(&home, &plain_beast("../Ash")).unwrap();
    assert_eq!(path, home.beasts().join("ash-beast.ron"));
    let noted =
        std::fs::read_to_string(&path).unwrap().replace("look: Mouse,", "look: Mouse, // shy");
    std::fs::write(&path, noted).unwrap();
    beast::change(&path, |beast| beast.history.push("Once.".into())).unwrap();
    assert_eq!(
        BEAST_FILE.open(&path).unwrap(),
        Beast { history: vec!["Once.".into()], ..plain_beast("../Ash") }
    );
    assert!(std::fs::read_to_string(&path).unwrap().contains("// shy"));
}

#[test]
fn a_changed_beast_keeps_its_files_crlf_line_endings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ash.ron");
    let with_crlf = |beast: &Beast| (beast::to_ron(beast) + "\n").replace('\n', "\r\n");
    std::fs::write(&path, with_crlf(&plain_beast("Ash"))).unwrap();
    beast::change(&path, |beast| beast.name = "Elm".into()).unwrap();
    let renamed = Beast { name: "Elm".into(), ..plain_beast("Ash") };
    assert_eq!(std::fs::read_to_string(&path).unwrap(), with_crlf(&renamed));
}

#[test]
fn a_broken_tale_is_found_by_the_name_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::<Tale>::new(&Home(folder.path().into()));
    let name = Tale::FILE.parse("whole", TALE.as_bytes()).unwrap().name;
    std::fs::create_dir(&library.folder).unwrap();
    let broken = TALE.replacen("picture: Garden", "picture: Gardn", 1);
    std::fs::write(library.folder.join("mine.ron"), broken).unwrap();
    let error = library.find(name.to_uppercase().as_ref()).unwrap_err();
    assert!(error.file.ends_with("mine.ron"), "{error}");
    assert!(error.problems[0].cause.contains("Gardn"), "{error}");
}

#[test]
fn an_invented_tag_has_one_or_two_knacks() {
    let mut beast = plain_beast("Ash");
    assert_eq!(beast::problem(&beast), None);
    beast.tags[0].knacks = ["dig", "dash", "swim"].map(Into::into).into();
    assert!(beast::problem(&beast).unwrap().contains("there must be 1 to 2"));
}

proptest! {
    #![proptest_config(strategies::config(24))]

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(seed: u64, beasts in 1..=6usize, tale in 0..3usize, steps in 0..60) {
        let tale = &Tale::BUILT_IN[tale];
        let tale = Tale::FILE.parse(tale.file, tale.bytes).unwrap().into();
        let chance = &mut Chance::new(seed, RandomStream::Party(0));
        let mut record = TaleRecord::begin(random_outset(&tale, beasts, chance), occasion(seed));
        for _ in 0..steps {
            let Some(command) = PlayStyle::Random.decide(record.adventure(), chance) else { break };
            record.play(command).unwrap();
        }
        prop_assert!(reread(&record) == record && !record.can_undo());
    }
}

proptest! {
    #![proptest_config(strategies::config(600))]

    #[test]
    fn a_mangled_tale_or_adventure_opens_and_plays_or_has_a_problem_to_show(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[0179(),\"{a]{0,2}"), 1..3)
    ) {
        let mut record = TaleRecord::begin(setup(Master::Computer, Some(TALE), 3), occasion(1));
        let chance = &mut Chance::new(1, RandomStream::Party(0));
        for _ in 0..6 {
            record.play(PlayStyle::Hasty.decide(record.adventure(), chance).unwrap()).unwrap();
        }
        let mut text = record.to_ron().into_bytes();
        let digits = Vec::from_iter((0..text.len()).filter(|&index| text[index].is_ascii_digit() || index % 40 == 0));
        for (place, length, insert) in edits {
            let start = (*place.get(&digits)).min(text.len());
            text.splice(start..(start + length).min(text.len()), insert.bytes());
        }
        match RECORD_FILE.parse("mangled", &text) {
            Ok(mut record) => {
                for _ in 0..40 {
                    let Some(command) = PlayStyle::Random.decide(record.adventure(), chance) else { break };
                    record.play(command).unwrap();
                }
                prop_assert!(markdown::of(&record).starts_with("# "));
            }
            Err(error) => prop_assert!(error.to_string().starts_with("error: mangled, line ")),
        }
    }
}
