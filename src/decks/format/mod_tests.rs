//! What format 2 adds: how it reads, and each way of getting it wrong.

use super::{format_of, parse, to_ron};
use crate::decks::library::{built_in_decks, starter};
use crate::ron_file::testing::first_problem;
use crate::rules::tests::*;
use crate::rules::*;

const SAMPLE: &str = include_str!("../../../tests/samples/deck-2.ron");

fn sample() -> Deck {
    parse("sample.ron", SAMPLE.as_bytes()).unwrap()
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let deck = sample();
    let [cones, snow, feathers] = [5, 6, 7].map(Treat);
    assert_eq!(deck.card_counts(), "20 blue, 8 yellow and 5 pink cards");
    assert_eq!(deck.cards[Tier::Blue][..16], built_in_decks()[0].cards[Tier::Blue]);
    assert_eq!((deck.look.season, deck.look.sky), (Season::Winter, Some(Rgb(0xa9, 0xb4, 0xc4))));
    assert_eq!(deck.rules[snow].scoring, Scoring::Each(-2));
    assert_eq!(deck.rules[cones].icon, Some(Icon::File(PictureFile::named("cone.svg"))));
    assert_eq!(
        [feathers, Treat::BERRIES].map(|it| deck.rules[it].counted(1)),
        ["1 Feathers", "1 holly berry"]
    );
    let owl = &deck.cards[Tier::Blue][16];
    assert_eq!(
        (owl.copies, &owl.heading.event),
        (3, &Some(CardEvent::OnOops(vec![lose(nuts(2))])))
    );
    let rewards = vec![nuts(4), Reward::gain(feathers, 1), steal(berries(1))];
    assert_eq!(owl.locations[1], Location { kind: LocationKind::Shared(3), rewards });
    assert_eq!(parse("again.ron", to_ron(&deck).as_bytes()), Ok(deck));
}

#[test]
fn words_are_read_in_any_case() {
    let shouted = ["Cones(", "Lose", "OnOops", "Winter,", "Snowball,", "Old Oak", "\"Berries"]
        .iter()
        .fold(SAMPLE.to_owned(), |text, word| text.replace(word, &word.to_uppercase()));
    assert_eq!(parse("shouted.ron", shouted.as_bytes()), Ok(sample()));
}

#[test]
fn a_deck_takes_the_rules_and_treats_of_the_one_that_it_extends() {
    let text = r#"(format: 2, name: "More", extends: "Deep Winter", rules: (branches: (pink: 2)),
        treats: [(word: "icicles", score: Each(-1))])"#;
    let deck = parse("more.ron", text.as_bytes()).unwrap();
    let mut rules = Rules { branches: ByTier([4, 2, 2]), ..built_in_decks()[5].rules.clone() };
    rules[Treat(6)].scoring = Scoring::Each(-1);
    assert_eq!((&deck.rules, deck.look.season), (&rules, Season::Winter));
    assert_eq!(parse("again.ron", to_ron(&deck).as_bytes()), Ok(deck));
}

#[test]
fn a_deck_that_uses_nothing_new_is_written_as_format_1() {
    let plain =
        parse("plain.ron", starter("Plain").replace("format: 1", "format: 2").as_bytes()).unwrap();
    assert!(to_ron(&plain).contains("format: 1,"));
    assert_eq!(
        Vec::from_iter(built_in_decks().iter().map(|deck| format_of(deck))),
        [1, 1, 1, 1, 1, 2, 2, 2]
    );
}

#[test]
fn each_new_thing_in_a_deck_of_format_1_is_told_to_say_2_and_then_is_written_so() {
    for (from, to) in [
        ("format: 1,", "format: 1, version: \"2\","),
        ("format: 1,", "format: 1, extends: \"Old Oak\","),
        ("format: 1,", "format: 1, look: (season: Night),"),
        ("format: 1,", "format: 1, treats: [(word: \"Nuts\", many: \"acorns\")],"),
        ("[10, 5]", "[10, -5]"),
        ("(locations:", "(text: \"Hm.\", locations:"),
        ("(locations:", "(picture: \"a.png\", locations:"),
        ("(locations:", "(copies: 2, locations:"),
        ("(locations:", "(event: NoTalk, locations:"),
        ("Single([Nuts(7)])", "Open([Nuts(7)])"),
        ("Single([Nuts(7)])", "Single([])"),
        ("Nuts(7)", "Lose(Nuts(7))"),
        ("Nuts(7)", "Oops(7)"),
    ] {
        let text = starter("Plain").replace(from, to);
        let (_, message) = first_problem(parse("one.ron", text.as_bytes()));
        assert!(message.contains("write `format: 2`"), "{to}: {message}");
        let deck = parse("two.ron", text.replace("format: 1", "format: 2").as_bytes()).unwrap();
        assert_eq!(format_of(&deck), 2, "{to}");
    }
}

#[test]
fn every_mistake_in_a_new_field_is_refused_with_its_line_cause_and_mend() {
    let two_more =
        "(word: \"A\", score: Each(1)), (word: \"B\", score: Each(1)), (word: \"Berries\"";
    for (from, to, line, message) in [
        ("\"1.1\"", "1.1", 4, "the version must be text"),
        ("Old Oak", "Old Oke", 5, "did you mean `Old Oak`?"),
        ("Winter,", "Wintr,", 6, "did you mean `Winter`?"),
        ("#a9b4c4", "blue", 6, "this is not a colour"),
        ("cover.png", "../cover.png", 6, "leads outside the pack"),
        ("cover.png", "/etc/cover.png", 6, "leads outside the pack"),
        ("cover.png", "C:\\\\cover.png", 6, "leads outside the pack"),
        ("[-6, -3]", "[-100]", 7, "from -99 to 999"),
        ("\"Feathers\"", "\"Feathers2\"", 11, "1 to 20 letters"),
        ("\"Feathers\"", "\"cones\"", 11, "two treats have the word"),
        ("\"Feathers\"", "\"Steal\"", 11, "one of the format's own words"),
        ("\"Feathers\"", "\"oops\"", 11, "one of the format's own words"),
        ("\"Feathers\"", "\"Nut\"", 11, "one of the format's own words"),
        (", score: Most([12, 6])", "", 11, "has no `score`"),
        ("Most([12, 6])", "Least([12])", 11, "not a way of scoring"),
        ("Most([12, 6])", "Most([1, 2, 3, 4, 5, 6, 7])", 11, "the number of prizes is 7"),
        ("Each(-2)", "Each(1000)", 10, "from -99 to 999"),
        ("[(2, 6)]", "[(2, -6)]", 9, "from 0 to 999"),
        ("icon: Snowball", "icon: Snowbal", 10, "did you mean `Snowball`?"),
        ("icon: Holly", "icon: Holly, score: Each(1)", 12, "has no `score` of its own"),
        ("(word: \"Berries\"", two_more, 12, "at most 4 treats"),
        ("copies: 3", "copies: 21", 15, "from 1 to 20"),
        ("She is not asleep.", &"z".repeat(201), 15, "has 201 characters"),
        ("OnOops([Lose", "OnOops([Steal", 16, "an event cannot steal"),
        ("NoTalk", "NoTalk([Nuts(1)])", 22, "nothing belongs after this word"),
        ("Cones(4)", "Cone(4)", 18, "did you mean `Cones`?"),
        ("Lose(Nuts(3))", "Lose(Oops(3))", 18, "only a treat can be lost"),
        ("Lose(Nuts(3))", "Lose(Lose(Nuts(3)))", 18, "only a treat can be lost"),
        ("Shared(3,", "Shared(2,", 19, "from 3 to 6"),
        ("Team(3,", "Team(7,", 20, "from 2 to 6"),
        ("Team(3, ", "Team(", 20, "write it like Team(3,"),
        ("Coop([Nuts(1)]", "Coop([]", 22, "rewards on this side is 0"),
    ] {
        assert!(SAMPLE.contains(from), "{from}");
        let found = first_problem(parse("wrong.ron", SAMPLE.replace(from, to).as_bytes()));
        assert!(found.0 == line && found.1.contains(message), "{to}: {found:?}");
    }
}

#[test]
fn copies_and_inherited_cards_count_towards_the_limit_of_a_colour() {
    let with_cards = |last: usize| {
        let card =
            |copies| format!("(copies: {copies}, locations: [Open([]), Open([]), Open([])]),");
        let cards = card(20).repeat(24) + &card(last);
        parse(
            "",
            format!("(format: 2, name: \"Big\", extends: \"Old Oak\", blue: [{cards}])").as_bytes(),
        )
    };
    assert_eq!(with_cards(4).unwrap().count(Tier::Blue), 500);
    assert!(first_problem(with_cards(5)).1.contains("there are 501 blue cards"));
}
