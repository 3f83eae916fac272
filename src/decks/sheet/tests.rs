//! Sheets as spreadsheets save them, and as people get them wrong.

use proptest::prelude::*;

use super::read::parse;
use super::to_csv;
use crate::rules::tests::*;
use crate::rules::*;

const CLEAN: &str = "\
colour,name,copies,text,event,kind 1,rewards 1,kind 2,rewards 2,kind 3,rewards 3
blue,Café,3,,on oops: lose 2 nuts,single,\"4 cones, lose 3 nuts\",shared 3,steal 1 berry,co-op,3 bugs | 2 flowers
pink,,1,Hush,no talk,team 2,1 oops,open,,double,2 nuts
";

fn rules() -> Rules {
    let mut rules = Rules::default();
    rules.treats.push(TreatRules {
        many: "pine cones".into(),
        ..TreatRules::new("Cones", Scoring::Each(1))
    });
    rules
}

fn read(text: &str) -> Result<ByTier<Vec<Card>>, String> {
    parse(text.as_bytes(), &rules()).map_err(|problems| problems[0].to_string())
}

#[test]
fn a_row_is_a_card() {
    let card = &read(CLEAN).unwrap()[Tier::Blue][0];
    assert_eq!((card.heading.name.as_deref(), card.copies), (Some("Café"), 3));
    assert_eq!(card.heading.event, Some(CardEvent::OnOops(vec![lose(nuts(2))])));
    assert_eq!(card.locations[0], Location::single(vec![Reward::gain(Treat(5), 4), lose(nuts(3))]));
    assert_eq!(card.locations[2], Location::coop(&[bugs(3)], &[flowers(2)]));
}

#[test]
fn it_reads_the_same_however_it_was_saved_or_typed() {
    let with =
        |delimiter| CLEAN.replace(',', delimiter).replace(&format!("cones{delimiter}"), "cones,");
    let texts = [
        with(";"),
        with("\t"),
        with(" ; ").replace('"', ""),
        format!("sep=;\n{}", with(";")),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("My deck, draft 2,,,\n\n,,,,\n{}", CLEAN.replace("\npink", "\n\n,,,\npink")),
        CLEAN.replace('\n', ",,\n"),
        CLEAN.replace("colour", "Color").replace("kind ", "KIND_").replace("blue", " BLUE\u{a0}"),
        CLEAN.replace("co-op", "Coop").replace("team 2", "Team of 2").replace(",3,", ",3.0,"),
        CLEAN
            .replace("4 cones", "4 Pine Cones")
            .replace("1 berry", "1berries")
            .replace("open,", "open,-"),
        CLEAN.replace("3\nblue", "3,notes\nblue").replace("flowers\n", "flowers,too rich?\n"),
    ];
    let utf16 =
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let western = encoding_rs::WINDOWS_1252.encode(CLEAN).0.into();
    for bytes in texts.into_iter().map(String::into_bytes).chain([utf16, western]) {
        assert_eq!(
            parse(&bytes, &rules()),
            Ok(read(CLEAN).unwrap()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn columns_are_found_by_their_headings_and_only_seven_are_needed() {
    let text = "rewards 3,kind 3,rewards 2,kind 2,rewards 1,kind 1,colour\n3 nuts,single,2 nuts,single,1 nut,single,yellow";
    let card = Card::plain([1, 2, 3].map(|amount| Location::single(vec![nuts(amount)])));
    assert_eq!(read(text).unwrap()[Tier::Yellow], [card]);
}

#[test]
fn a_mistake_is_named_by_its_row_and_column() {
    for (from, to, message) in [
        ("pink", "\n\npurple", "row 5, column A (colour): “purple” is not a colour"),
        (",3,", ",0,", "row 2, column C (copies): the number of copies cannot be “0”"),
        (",3,", ",2.5,", "cannot be “2.5”"),
        (",\"4 cones", ", \"4 cones", "remove the space before"),
        ("4 cones", "4 icicles", "row 2, column G (rewards 1): “icicles” is not a treat"),
        ("4 cones", "-4 cones", "is not a reward"),
        ("4 cones", "4.5 cones", "amount cannot be “4.5”"),
        ("4 cones", "4", "names no treat"),
        ("shared 3", "shared", "row 2, column H (kind 2): “shared” is not a kind"),
        ("shared 3", "shared 7", "from 3 to 6"),
        ("3 bugs | 2 flowers", "3 bugs", "a co-op has two sides"),
        ("3 bugs | 2 flowers", "3 bugs |", "the number of rewards is 0"),
        ("double,2 nuts", "double,2 nuts | 1 bug", "only a co-op has two sides"),
        (
            "double,2 nuts",
            "double,2 nuts, 1 bug",
            "row 3, column K (rewards 3): a reward has spilt",
        ),
        (",double,2 nuts", "", "row 3, column J (kind 3): an empty cell"),
        ("no talk", "blizzard", "is not an event"),
        ("oops: lose", "oops: steal", "an event cannot steal"),
        ("kind 2", "sort 2", "row 1 has no heading “kind 2”"),
        ("copies", "Name", "has the heading “name” twice"),
        (CLEAN, "a,b\n1,2", "it has no row of headings"),
        (CLEAN, "", "it has no row of headings"),
    ] {
        let found = read(&CLEAN.replacen(from, to, 1)).unwrap_err();
        assert!(found.contains(message), "{to}: {found}");
    }
}

#[test]
fn a_name_like_a_formula_stays_text_and_comes_back_as_it_was() {
    let mut deck = Deck::new("Any", rules(), read(CLEAN).unwrap());
    for name in ["=1+1", "+1", "-1", "@home", "'=1", "'Tis"] {
        deck.cards[Tier::Blue][0].heading.name = Some(name.into());
        let csv = to_csv(&deck);
        assert!(String::from_utf8_lossy(&csv).contains(&format!("blue,'{name},")));
        assert_eq!(parse(&csv, &deck.rules), Ok(deck.cards.clone()));
    }
}

#[test]
fn inherited_cards_are_left_out() {
    let deck =
        crate::decks::parse("", include_bytes!("../../../tests/samples/deck-2.ron")).unwrap();
    assert_eq!(parse(&to_csv(&deck), &deck.rules).unwrap().0.map(|cards| cards.len()), [2, 0, 1]);
}

proptest! {
    #![proptest_config(strategies::config(64))]

    #[test]
    fn any_deck_s_cards_survive_a_sheet(deck in strategies::deck()) {
        prop_assert_eq!(parse(&to_csv(&deck), &deck.rules), Ok(deck.cards));
    }
}
