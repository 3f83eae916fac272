//! Decks as people save them, and as they get them wrong.

use proptest::prelude::*;

use super::{DECK_FILE, parse};
use crate::decks::to_ron;
use crate::ron_file::testing::first_problem;
use crate::rules::tests::*;
use crate::rules::*;

const CLEAN: &str = r#"(
    format: 1,
    name: "Petit Chêne",
    about: "One branch.
Two cards.",
    rules: (branches: (blue: 1, yellow: 0, pink: 0), nut: 2),
    blue: [
        (locations: [Single([Nuts(5)]), Double([Berries(2), Flowers(1)]), Coop([Bugs(3)], [Nuts(1)])]),
        (name: "Top", locations: [Single([Berries(1)]), Single([Bugs(1)]), Single([Flowers(1)])]),
    ],
)"#;

fn clean() -> Deck {
    parse("clean.ron", CLEAN.as_bytes()).unwrap()
}

#[test]
fn a_deck_reads_as_written_and_keeps_the_defaults_it_leaves_out() {
    let deck = clean();
    assert_eq!(deck.name, "Petit Chêne");
    let mut rules = Rules { branches: ByTier([1, 0, 0]), ..Rules::default() };
    rules[Treat::NUTS].scoring = Scoring::Each(2);
    assert_eq!(deck.rules, rules);
    assert_eq!(deck.cards[Tier::Blue][0].locations[2], Location::coop(&[bugs(3)], &[nuts(1)]));
    assert_eq!(deck.cards[Tier::Blue][1].heading.name.as_deref(), Some("Top"));
}

#[test]
fn every_encoding_gives_the_same_deck() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{CLEAN}");
    let files: [Vec<u8>; 6] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into(),
        CLEAN.replace('\n', "\r\n").into(),
    ];
    for bytes in files {
        assert_eq!(parse("saved.ron", &bytes), Ok(clean()));
    }
}

fn assert_reads_back(name: &str, about: &str, encoding: &'static encoding_rs::Encoding) {
    let text = CLEAN.replace("Petit Chêne", name).replace("One branch.\nTwo cards.", about);
    let (bytes, _, is_lossy) = encoding.encode(&text);
    assert!(!is_lossy, "{name}");
    let expected = Deck { name: name.into(), about: Some(about.into()), ..clean() };
    assert_eq!(parse("saved.ron", &bytes), Ok(expected));
}

#[test]
fn one_western_name_is_enough_to_read_a_deck_as_windows_1252() {
    let names = "Anaïs, £5, José, Søren, Þór, Günther, François, Ægir, ½ price, “quotes”, €9, \
        Zoë, Chloé, Renée, André, Émile, Hélène, Benoît, Jérôme, Noël, Cœur, Château, Où, \
        Björn, Åsa, Mårten, Jürgen, Käthe, Straße, Özil, Müller, Núñez, Begoña, María, Ángel, \
        Raúl, João, Conceição, Simões, Inês, Niccolò, Città, Seán, Sinéad, Guðrún, Øystein, \
        Väinö, Pip’s oak, Oak – Ash, © Pip, 20°, ¿Qué?";
    for name in names.split(", ") {
        assert_reads_back(name, "One branch.", encoding_rs::WINDOWS_1252);
    }
}

#[test]
fn a_russian_deck_reads_as_windows_1251_and_a_chinese_one_as_gbk() {
    let russian = "Белки собирают орехи и ягоды на ветках старого дуба.";
    assert_reads_back("Старый дуб", russian, encoding_rs::WINDOWS_1251);
    let chinese = "松鼠们在老橡树的树枝上收集坚果和浆果。";
    assert_reads_back("老橡树", chinese, encoding_rs::GBK);
}

#[test]
fn every_spelling_gives_the_same_deck() {
    let changes = [
        ("(\n    format", "Deck(\n    format"),
        ("(\n    format", "#![enable(implicit_some)]\n// “Mine”\n(\n    format"),
        ("],\n)", "]\n) // the end"),
        ("Nuts(5)", "/* rich */ nuts ( 5 /* five */, ) // really\n"),
        ("Coop", "CoOp"),
        ("branches: (", "branches: ByColour("),
        (
            "[Single([Berries(1)]), Single([Bugs(1)]), Single([Flowers(1)])]",
            "(Single([Berries(1)]), Single([Bugs(1)]), Single([Flowers(1)]))",
        ),
        ("rules: (branches: (", "rules: Rules(branches: /* ( */ BranchCounts ("),
        ("(name: \"Top\"", "Card(name: Some( // optional\n \"Top\",)"),
        ("format: 1,", "format: 1, author: None, pink: NONE,"),
        ("nut: 2", "nut: Some(2), berry_sets: [BerrySet(3, 7), (5, 15), Set(7, 20)]"),
        ("\"Top\"", "/* ), /* \" */ */ r#\"Top\"#"),
        ("Nuts(5)", "Nuts(0x5)"),
        ("blue: [", "Blue:\u{a0}["),
        ("Nuts(1)", "Nut(1)"),
        ("Berries(1)", "BERRY(1)"),
    ];
    for (from, to) in changes {
        assert!(CLEAN.contains(from));
        assert_eq!(parse("typed.ron", CLEAN.replace(from, to).as_bytes()), Ok(clean()), "{to}");
    }
}

#[test]
fn every_mistake_is_refused_with_its_line_cause_and_mend() {
    let mistakes = [
        ("Nuts(5)", "Nutz(5)", 8, "`Nutz` is not a treat | did you mean `Nuts`?"),
        ("Double", "Triple", 8, "`Triple` is not a kind of location"),
        ("nut: 2", "nutt: 2", 6, "no field `nutt` | did you mean `nut`?"),
        ("nut: 2", "nut: 2, nut: 3", 6, "`nut` is given twice"),
        ("nut: 2", "nut: 1000", 6, "cannot be `1000` | write a whole number from 0 to 999"),
        ("nut: 2", "berry_sets: [(3, 7), (3, 9)]", 6, "a set of 3 follows a set of 3"),
        ("nut: 2", "ties_skip_places: 1", 6, "write true or false"),
        ("\"Top\"", "“Top”", 9, "curly quote"),
        ("Chêne\"", "Chêne”", 3, "curly quote"),
        ("\"Top\"", "\"Top", 9, "no closing quote"),
        ("\"Top\"", "Top", 9, "must be text"),
        ("\"Top\"", "\"\"", 9, "has 0 characters"),
        ("\"Top\"", "\"T\\top\"", 9, "control character"),
        ("Chêne\",", "Chêne\" // oak", 3, "a comma is missing"),
        ("[Nuts(1)])]),", "[Nuts(1)])])", 8, "a comma is missing"),
        ("Berries(2),", "Berries(2)", 8, "a comma is missing"),
        ("Single([Bugs(1)]), ", "", 9, "the number of locations is 2 | there must be exactly 3"),
        ("[Bugs(3)], [Nuts(1)]", "[Bugs(3)]", 8, "write it like Coop("),
        ("Single([Nuts(5)])", "Single(Nuts(5))", 8, "must be a list"),
        ("Single([Nuts(5)])", "Single([])", 8, "a location with no rewards needs format 2"),
        ("blue: 1", "blue: 2", 7, "needs 4 blue cards, and this deck has 2 | add 2 more"),
        ("blue: 1", "blue: 0", 6, "the tree has 0 branches"),
        ("pink: 0", "pink: 1", 1, "needs 2 pink cards"),
        ("Nuts(5)", "Nuts(0)", 8, "amount cannot be `0`"),
        ("Nuts(5)", "Nuts(-2.5)", 8, "amount cannot be `-2.5`"),
        ("format: 1", "format: 0", 2, "the format cannot be `0`"),
        ("format: 1", "format: 3, moons: 3", 2, "format 3 is newer than this game"),
        ("\"Top\"", "'Top'", 9, "single quotes"),
        ("(\n    format", "\u{200b}(\n    format", 1, "an invisible character"),
        ("(\n    format", "```ron\n(\n    format", 1, "backticks"),
        ("],\n)", "],\n)\n\0\0", 12, "more after the last bracket"),
        ("\"Petit Chêne\"", "None", 1, "has no `name`"),
        ("nut: 2", "nutt: None", 6, "no field `nutt`"),
        ("\"Top\"", "Some(\"Top\", 2)", 9, "must be text"),
        ("format: 1,", "", 1, "has no `format`"),
        ("],\n)", "],\n", 10, "ends too soon"),
        (CLEAN, "", 1, "the file is empty"),
    ];
    for (from, to, line, message) in mistakes {
        let found = first_problem(parse("wrong.ron", CLEAN.replace(from, to).as_bytes()));
        assert!(found.0 == line && found.1.contains(message), "{to}: {found:?}");
    }
}

#[test]
fn problems_are_reported_together_up_to_twenty_and_clipped() {
    let card = "(locations: [Single([Nuts(0)]), Single([Nuts(1)]), Single([Nuts(1)])]),";
    let text = CLEAN.replace("blue: [", &format!("blue: [{}", card.repeat(50)));
    let error = parse("many.ron", text.as_bytes()).unwrap_err();
    assert_eq!(error.problems.len(), 20);
    assert!(error.to_string().lines().all(|line| line.chars().count() < 200), "{error}");
}

#[test]
fn no_problem_hides_another() {
    let changes = [
        ("about", "abuot", "no field `abuot`"),
        ("rules", "rulez", "no field `rulez`"),
        ("nut: 2", "nut: 1000", "cannot be `1000`"),
        ("(locations: [Single([Nuts(5)])", "(location: [Single([Nuts(5)])", "no field `location`"),
        ("Double", "Dubble", "`Dubble` is not a kind"),
        ("Berries(2)", "Berries(0)", "cannot be `0`"),
        ("Single([Bugs(1)]), ", "", "the number of locations is 2"),
        ("Berries(1)", "Cherries(1)", "`Cherries` is not a treat"),
    ];
    let text = changes.iter().fold(CLEAN.to_owned(), |text, (from, to, _)| text.replace(from, to));
    let problems = parse("all.ron", text.as_bytes()).unwrap_err().problems;
    assert_eq!(problems.len(), changes.len(), "{problems:#?}");
    for (problem, (.., cause)) in problems.iter().zip(changes) {
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let (_, message) = first_problem(parse("huge.ron", &vec![b' '; DECK_FILE.size_limit + 1]));
    assert!(message.contains("limit of 1 MiB"));
}

proptest! {
    #![proptest_config(strategies::config(64))]

    #[test]
    fn any_deck_survives_writing_and_reading(deck in strategies::deck()) {
        prop_assert_eq!(parse("any.ron", to_ron(&deck).as_bytes()), Ok(deck));
    }
}

proptest! {
    #![proptest_config(strategies::config(3000))]

    #[test]
    fn a_mangled_file_is_a_deck_or_has_a_problem_to_show(
        edits in prop::collection::vec((0..CLEAN.len(), 0..6usize, "[\\[\\](){},:\"'/*\\\\#!r1a\n\u{a0}\u{2028}\u{85}é“”]{0,3}"), 1..4)
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (start, length, text) in edits {
            let start = start.min(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), text.bytes());
        }
        if let Err(error) = parse("mangled.ron", &bytes) {
            prop_assert!(error.to_string().starts_with("error: mangled.ron, line "));
        }
    }
}

#[test]
fn a_name_that_hides_or_disguises_itself_opens_with_a_warning_and_is_never_written_anew() {
    for (name, warning) in
        [("\u{200b}", "nothing in it that can be seen"), ("a\u{202e}b", "U+202E")]
    {
        let text = CLEAN.replace("Petit Chêne", name);
        assert_eq!(parse("odd.ron", text.as_bytes()).unwrap().name, name);
        assert!(DECK_FILE.faults_of_new(&text)[0].cause.contains(warning));
    }
    assert_eq!(DECK_FILE.faults_of_new(CLEAN), []);
    assert!(DECK_FILE.faults_of_new(&format!("Dekc{CLEAN}"))[0].cause.contains("named `Dekc`"));
}
