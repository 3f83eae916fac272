//! Records: what they keep, and what they refuse.

use proptest::prelude::*;

use crate::ron_file::testing::first_problem;
use crate::rules::tests::strategies;
use crate::rules::{Character, Colour, Player, PlayerKind, Record};

const CASE: &str = include_str!("../../../tests/cases/three-seats.ron");

fn parse(text: &str) -> Result<Record, crate::ron_file::FileError> {
    Record::parse("game.ron", text.as_bytes())
}

#[test]
fn a_wrong_record_is_refused_with_its_place_and_reason() {
    let mistakes = [
        (
            "Side(seat: 3",
            "Side(seat: 1",
            "log entry 7: the game is waiting for seat 3 to choose a side",
        ),
        ("dice: (5, 5)", "dice: (5, 7)", "log entry 5: a die cannot be `7`"),
        (
            "Pick(seat: 2, location: 2)",
            "Pick(seat: 2, location: 4)",
            "log entry 3: location 4 is not in play",
        ),
        (
            "ladybugs: 5),",
            "ladybugs: 5), Pick(seat: 1, location: 1)",
            "log entry 28: the game is already over",
        ),
        ("(left: 14,", "(left: 5,", "blue card 5 is dealt twice"),
        ("(left: 2, right: 1),", "(left: 2, right: 5),", "a pink card's position cannot be `5`"),
        ("(left: 2, right: 1),", "", "the number of rows in the tree is 6"),
        ("(name: \"Ada\", player: Human),", "", "the number of seats is 2"),
        ("player: Human", "player: Human, colour: Pink", "two seats have this colour"),
        ("player: Human", "player: Human, character: Sloe", "only a bot has a character"),
        ("log: [", "log: [Quiet(seat: 1),", "log entry 1: this game is played without table talk"),
        ("log: [", "mode: Daily(\"2026-02-30\"), log: [", "there is no such day"),
        ("log: [", "mode: Practise, log: [", "`Practise` is not a mode"),
        ("log: [", "bookmark: (seen: 99), log: [", "`seen` cannot be `99`"),
        (
            "log: [",
            "bookmark: (seen: 0, dice: [(seat: 1, location: 4)]), log: [",
            "a location cannot be `4`",
        ),
        (
            "log: [",
            "gestures: [(seen: 0, seat: 1, gesture: Wink)], log: [",
            "`Wink` is not a gesture",
        ),
        ("log: [", "talk: true, log: [Insist(seat: 1),", "the game is waiting for seat 1 to claim"),
        ("log: [", "early_dice: [99], log: [", "a count of log entries cannot be `99`"),
        ("log: [", "talk: true, log: [", "log entry 1: the game is waiting for seat 1 to claim"),
        (
            "log: [",
            "talk: true, log: [Invite(seat: 1, guest: 1, location: 1),",
            "log entry 1: seat 1 cannot invite itself",
        ),
    ];
    for (from, to, message) in mistakes {
        let (_, found) = first_problem(parse(&CASE.replace(from, to)));
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn a_record_of_a_mod_needs_format_2_and_a_draw_of_those_who_came() {
    const WINTER: &str = include_str!("../../../tests/cases/winter-four-seats.ron");
    for (from, to, message) in [
        ("    format: 2,\n    seed", "    format: 1,\n    seed", "needs format 2"),
        ("order: [4, 2]", "order: [4, 1]", "must name each seat at location 1 once"),
        ("order: [4, 2]", "order: [4]", "the number of seats in the order is 1"),
        ("(left: 9, right: 5)", "(left: 11, right: 5)", "position cannot be `11`"),
    ] {
        let (_, found) = first_problem(parse(&WINTER.replace(from, to)));
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn a_record_holds_the_cards_of_the_deck_that_its_deck_extends() {
    let deck =
        crate::decks::parse("", b"(format: 2, name: \"More\", extends: \"Old Oak\")").unwrap();
    let players = Player::table(vec![PlayerKind::Human; 3]);
    let text = Record::deal(deck.clone(), players, false, 1).to_ron();
    assert!(!text.contains("extends"));
    assert_eq!(parse(&text).unwrap().game().setup().deck.cards, deck.cards);
}

#[test]
fn an_unknown_bot_replays_and_seats_without_colours_get_free_ones() {
    let text = CASE
        .replace("\"Chidi\", player: Human", "\"Chidi\", player: Bot(\"Future\"), colour: orange");
    let record = parse(&text).unwrap();
    assert_eq!(record.players[2].kind, PlayerKind::Bot("Future".into(), None));
    let colours: Vec<Colour> = record.players.iter().map(|player| player.colour).collect();
    assert_eq!(colours, [Colour::Pink, Colour::White, Colour::Orange]);
}

proptest! {
    #![proptest_config(strategies::config(48))]

    #[test]
    fn a_record_replays_to_the_same_state_wherever_its_log_stops(
        (mut game, seed) in strategies::game(), name in strategies::name(), stop in any::<prop::sample::Index>()
    ) {
        let players = Colour::ALL.map(|colour| Player { name: name.clone(), kind: PlayerKind::Bot(name.clone(), Character::ALL.get(seed as usize % 8).copied()), colour });
        let mut record = Record::unplayed(game.setup().clone(), players[..game.setup().seats].to_vec(), seed);
        record.id = Some(name);
        record.started = Some("2026-01-02T03:04:05+01:00".into());
        let steps = strategies::play_out(&mut game, seed);
        let stop = stop.index(steps.len());
        for (step, (before, command)) in steps.into_iter().enumerate() {
            if step == stop {
                record = parse(&record.to_ron()).unwrap();
                prop_assert_eq!(record.game(), &before);
            }
            record.play(command).unwrap();
        }
        prop_assert_eq!(record.game(), &game);
        prop_assert_eq!(parse(&record.to_ron()), Ok(record));
    }
}
