//! Editing, undoing, and saving beside a person with a text editor.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::recovery::LeftDraft;
use super::*;
use crate::ron_file::comments;
use crate::rules::tests::strategies;
use crate::rules::{CardHeading, PictureUse, Scoring, Set, Side, Slot};
use crate::storage::{Library, LibraryId};

struct Folder {
    home: Home,
    _guard: TempDir,
}

impl Folder {
    fn holding(text: &str) -> (Self, Draft) {
        let guard = TempDir::new().unwrap();
        let folder = Self { home: Home(guard.path().into()), _guard: guard };
        fs::create_dir(folder.home.decks()).unwrap();
        folder.write(text);
        let draft = Draft::open(&folder.home, &LibraryId::own::<Deck>("mine.ron")).unwrap();
        (folder, draft)
    }

    fn write(&self, text: &str) {
        fs::write(self.home.decks().join("mine.ron"), text).unwrap();
    }

    fn read(&self) -> String {
        fs::read_to_string(self.home.decks().join("mine.ron")).unwrap()
    }
}

fn starter() -> String {
    library::starter("Mine")
}

fn nut(draft: &Draft) -> Scoring {
    draft.deck().rules[Treat::NUTS].scoring.clone()
}

fn set_first_amount(draft: &mut Draft, amount: u32) {
    draft.change(None, |deck, _| deck.cards[Tier::Blue][0].locations[0].rewards[0].amount = amount);
}

#[test]
fn saving_changes_only_what_was_edited() {
    for line_end in ["\n", "\r\n"] {
        let (folder, mut draft) = Folder::holding(&starter().replace('\n', line_end));
        set_first_amount(&mut draft, 42);
        draft.change(None, |deck, _| {
            deck.name = "../Yours".into();
            deck.author = Some("Me".into());
            deck.rules[Treat::OOPS].scoring = Scoring::Most(vec![10, 5, 1]);
        });
        draft.add_card(Tier::Pink);
        draft.save(&folder.home, OnConflict::Refuse).unwrap();
        let added = "(locations: [Single([Nuts(18)]), Double([Berries(5), Nuts(9)]), Coop([Bugs(10)], [Flowers(7)])])";
        let expected = starter()
            .replace("Single([Nuts(7)])", "Single([Nuts(42)])")
            .replace("\"Mine\",", "\"../Yours\",\n    author: \"Me\",")
            .replace("[10, 5], ", "[10, 5, 1], ")
            .replace("    ],\n)", &format!("        {added},\n    ],\n)"));
        assert_eq!(folder.read(), expected.replace('\n', line_end));
        assert!(!draft.has_unsaved_edits());
    }
}

#[test]
fn a_removed_card_leaves_its_comments_behind() {
    let noted = starter().replace("Single([Nuts(8)]),", "Single([Nuts(8)]), // too rich?");
    let (folder, mut draft) = Folder::holding(&noted);
    draft.add_card(Tier::Blue);
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    draft.cursor.place.card = 5;
    draft.remove_card();
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    assert!(
        folder.read().contains("a name\n        // too rich?\n        (locations"),
        "{}",
        folder.read()
    );
}

#[test]
fn a_change_outside_is_followed_unless_it_would_cost_edits() {
    let (folder, mut draft) = Folder::holding(&starter());
    folder.write(&starter().replace("nut: 1", "nut: 2"));
    draft.follow_file(&folder.home);
    assert_eq!((nut(&draft), draft.file_change()), (Scoring::Each(2), None));

    set_first_amount(&mut draft, 42);
    folder.write(&starter().replace("nut: 1", "nut: 3"));
    draft.follow_file(&folder.home);
    assert_eq!((nut(&draft), draft.file_change()), (Scoring::Each(2), Some(FileChange::Changed)));

    draft.reload(&folder.home).unwrap();
    assert_eq!((nut(&draft), draft.has_unsaved_edits()), (Scoring::Each(3), false));
    draft.undo();
    assert_eq!(draft.card().unwrap().locations[0].rewards[0].amount, 42);
}

#[test]
fn saving_over_a_change_outside_takes_a_decision_and_keeps_its_comments() {
    let whole = starter().replace("nut: 1,", "nut: 2, // theirs");
    for theirs in [whole.clone(), whole.replace("blue: [", "blue: [[")] {
        for conflict in [OnConflict::KeepBoth, OnConflict::Replace] {
            let (folder, mut draft) = Folder::holding(&starter());
            set_first_amount(&mut draft, 42);
            folder.write(&theirs);
            assert!(matches!(
                draft.save(&folder.home, OnConflict::Refuse),
                Err(SaveError::ChangedOutside)
            ));
            assert_eq!(folder.read(), theirs);

            draft.save(&folder.home, conflict).unwrap();
            assert_eq!(
                Library::<Deck>::new(&folder.home).open(&draft.file().unwrap()).unwrap(),
                **draft.deck()
            );
            assert_eq!(folder.read() == theirs, conflict == OnConflict::KeepBoth);
            assert!(folder.read().contains("// theirs") && draft.file_change().is_none());
        }
    }
}

#[test]
fn a_deck_whose_file_is_broken_or_gone_is_still_there_to_be_saved() {
    let (folder, mut draft) = Folder::holding(&starter());
    folder.write("(");
    draft.follow_file(&folder.home);
    assert_eq!(draft.file_change(), Some(FileChange::Broken));
    fs::remove_dir_all(folder.home.decks()).unwrap();
    draft.follow_file(&folder.home);
    assert!(draft.file_change() == Some(FileChange::Gone) && draft.has_unsaved_edits());
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    assert_eq!(folder.read(), starter());
}

#[test]
fn trying_each_kind_of_location_leaves_its_rewards_as_they_were() {
    for location in
        Draft::starter().deck().cards[Tier::Blue].iter().flat_map(|card| &card.locations)
    {
        let back = Kind::of(location).convert(&Kind::Double.convert(&Kind::Coop.convert(location)));
        assert_eq!(back.rewards, location.rewards);
    }
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link() {
    let (folder, _) = Folder::holding(&starter());
    std::os::unix::fs::symlink("mine.ron", folder.home.decks().join("link.ron")).unwrap();
    let mut draft = Draft::open(&folder.home, &LibraryId::own::<Deck>("link.ron")).unwrap();
    set_first_amount(&mut draft, 42);
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    assert!(folder.read().contains("Nuts(42)"));
}

#[test]
fn a_deck_with_problems_names_them_all_and_is_not_saved() {
    let (folder, mut draft) = Folder::holding(&starter());
    draft.remove_card();
    draft.change(None, |deck, _| deck.name.clear());
    let causes: Vec<_> = draft.problems().iter().map(|problem| problem.cause.as_str()).collect();
    assert_eq!(
        causes,
        [
            "the deck's name has 0 characters",
            "too few cards: the tree needs 6 blue cards, and this deck has 5",
        ]
    );
    assert!(matches!(draft.save(&folder.home, OnConflict::Refuse), Err(SaveError::Broken(_))));
    assert_eq!(folder.read(), starter());
}

#[test]
fn typing_is_undone_as_one_and_the_cursor_goes_back() {
    let mut draft = Draft::starter();
    draft.add_card(Tier::Pink);
    for name in ["E", "El", "Elm"] {
        draft.change(Some(1), |deck, _| deck.name = name.into());
    }
    draft.undo();
    assert_eq!((draft.deck().name.as_str(), draft.cursor.place.tier), ("My deck", Tier::Pink));
    draft.undo();
    assert_eq!((draft.cursor.place.tier, draft.can_undo()), (Tier::Blue, false));
    draft.redo();
    assert_eq!(draft.cursor.place, LocationId { tier: Tier::Pink, card: 2, location: 0 });
}

#[test]
fn an_edit_keeps_the_struct_names_and_options_of_its_file() {
    let named = include_str!("../../../tests/faults/only-rules-named.ron");
    let text = named
        .replace("Rules(", "Some(Rules(")
        .replace("false)", "false))")
        .replace("\"A tester\"", "None");
    let (folder, mut draft) = Folder::holding(&text);
    draft.change(None, |deck, _| {
        deck.rules[Treat::NUTS].scoring = Scoring::Each(3);
        deck.author = Some("Me".into());
    });
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    assert_eq!(folder.read(), text.replace("nut: 2", "nut: 3").replace("None", "\"Me\""));
}

impl Folder {
    /// What the next start finds, if the program dies with this text as its draft.
    fn recover(&self, text: &str) -> Draft {
        crate::storage::write_whole(&self.home.drafts().saves().join("1.ron"), text).unwrap();
        LeftDraft::latest(&self.home).unwrap().draft.unwrap()
    }
}

#[test]
fn a_draft_comes_back_with_every_mistake_that_the_editor_allows() {
    let mistakes: [fn(&mut Deck); 6] = [
        |deck| deck.name.clear(),
        |deck| deck.author = Some(" ".into()),
        |deck| deck.cards.0.fill(Vec::new()),
        |deck| deck.rules.branches.0 = [0; 3],
        |deck| deck.rules.branches.0 = [30; 3],
        |deck| {
            deck.rules[Treat::BERRIES].scoring =
                Scoring::Sets([5, 3].map(|size| Set { size, points: 7 }).into())
        },
    ];
    let (folder, mut draft) = Folder::holding(&starter());
    for mistake in mistakes {
        draft.change(None, |deck, _| mistake(deck));
        let recovered = folder.recover(&draft.recovery_text()());
        assert_eq!((recovered.deck(), recovered.problems()), (draft.deck(), draft.problems()));
    }
}

#[test]
fn a_recovered_draft_is_saved_into_its_file_unless_that_has_changed_since() {
    let original = starter().replace('\n', "\r\n");
    let (folder, mut draft) = Folder::holding(&original);
    set_first_amount(&mut draft, 42);
    let text = draft.recovery_text()();
    folder.recover(&text).save(&folder.home, OnConflict::Refuse).unwrap();
    assert_eq!(folder.read(), original.replace("Single([Nuts(7)])", "Single([Nuts(42)])"));

    folder.write(&original.replace("Mine", "Theirs"));
    let refused = folder.recover(&text).save(&folder.home, OnConflict::Refuse);
    assert!(matches!(refused, Err(SaveError::ChangedOutside)));
}

#[test]
fn a_draft_of_format_1_opens_whole() {
    let (folder, _) = Folder::holding(&starter());
    let mut draft = folder.recover(include_str!("../../../tests/samples/draft-1.ron"));
    assert_eq!((draft.deck().name.as_str(), draft.problems().len()), ("Twig, edited", 1));
    assert_eq!(draft.file(), Some(LibraryId::own::<Deck>("twig.ron")));
    draft.undo();
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    assert!(
        fs::read_to_string(folder.home.decks().join("twig.ron")).unwrap().starts_with("// Mine\n")
    );
}

#[test]
fn a_deck_becomes_a_pack_with_its_first_picture_and_keeps_its_comments() {
    let (folder, mut draft) = Folder::holding(&starter());
    let chosen = folder.home.0.join("My Cone!.SVG");
    fs::write(&chosen, include_str!("../../../assets/art/nut.svg")).unwrap();
    let picture = draft.add_picture(&chosen, PictureUse::Large).unwrap();
    draft.change(None, |deck, _| deck.look.cover = Some(picture));
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    let library = Library::<Deck>::new(&folder.home);
    let pack = folder.home.decks().join("mine-deck");
    assert!(library.own_paths() == [pack.clone()] && pack.join("my-cone.svg").is_file());
    assert!(library.open(&draft.file().unwrap()).unwrap().look.cover.unwrap().image.is_some());
    let text = fs::read_to_string(pack.join("deck.ron")).unwrap();
    assert!(comments(&text).eq(comments(&starter())) && text.contains("format: 2"));
}

#[test]
fn a_copy_of_the_built_in_pack_has_its_pictures() {
    let (folder, _) = Folder::holding(&starter());
    let mut draft = Draft::copy(&folder.home, &LibraryId::BuiltIn("deep-winter".into())).unwrap();
    draft.save(&folder.home, OnConflict::Refuse).unwrap();
    let pictures =
        Library::<Deck>::new(&folder.home).open(&draft.file().unwrap()).unwrap().pictures();
    assert!(pictures.len() > 5 && pictures.iter().all(|picture| picture.image.is_some()));
}

/// One of the editor's buttons, by number.
fn press(draft: &mut Draft, button: u8, choice: usize) {
    let tier = Tier::ALL[choice % 3];
    let side = Side(choice as u8 % 2);
    match button {
        0 => draft.add_card(tier),
        _ if draft.card().is_none() => {}
        1 => draft.copy_card(),
        2 => draft.remove_card(),
        3 => draft.recolour_card(tier),
        8 => draft.change(None, |deck, _| match deck.rules.own_treats().next() {
            Some(treat) if choice < 2 => treats::remove(deck, treat),
            _ if treats::can_add(&deck.rules) => treats::add(&mut deck.rules),
            _ => {}
        }),
        9 => draft.change(None, |deck, _| {
            let base = library::built_in_decks().get(choice + 3);
            *deck = treats::extending(deck, base).unwrap_or(deck.clone());
        }),
        _ => draft.change(None, |deck, place| {
            let location = &mut deck.cards[place.tier][place.card].locations[0];
            let side = if location.has_sides() { side } else { Side(0) };
            let last: Option<Slot> = location.side_slots(side).iter().last();
            match button {
                4 => *location = Kind::ALL[choice].convert(location),
                5 if let Some(slot) = last.filter(|_| can_remove_reward(location, side)) => {
                    remove_reward(location, slot)
                }
                _ if can_add_reward(location, side) => add_reward(location, side, &deck.rules),
                _ => {}
            }
        }),
    }
}

/// A clean file with a numbered comment after some of its brackets and commas.
fn annotated(deck: &Deck, every: usize) -> String {
    let mut plain = Deck { name: "Oak".into(), author: None, about: None, ..deck.clone() };
    plain.cards.0.iter_mut().flatten().for_each(|card| {
        card.heading = CardHeading { name: None, text: None, ..card.heading.clone() }
    });
    plain.rules.treats[Treat::PUBLISHED.len()..]
        .iter_mut()
        .for_each(|it| it.many = it.word.clone());
    let text = crate::decks::to_ron(&plain);
    let pieces = text.split_inclusive([',', '[', '(', ')']).enumerate();
    let note = |(index, piece): (usize, &str)| match index % (2 * every) {
        0 => format!("{piece} // \"{index}, ("),
        turn if turn == every => format!("{piece}/* {index} /* ] */ */"),
        _ => piece.into(),
    };
    pieces.map(note).map(|piece| if piece.contains("//") { piece + "\n" } else { piece }).collect()
}

proptest! {
    #![proptest_config(strategies::config(64))]

    #[test]
    fn no_button_makes_a_wrong_card_and_all_can_be_undone(
        presses in prop::collection::vec((0..10u8, 0..6usize), 0..40)
    ) {
        let mut draft = Draft::starter();
        let first = draft.deck().clone();
        presses.into_iter().for_each(|(button, choice)| press(&mut draft, button, choice));
        prop_assert!(draft.problems().iter().all(|problem| problem.cause.starts_with("too few cards")));
        if draft.problems().is_empty() {
            let written = crate::decks::to_ron(draft.deck());
            prop_assert_eq!(&crate::decks::parse("", written.as_bytes()).unwrap(), &**draft.deck());
        }
        let last = draft.deck().clone();
        while draft.can_undo() {
            draft.undo();
        }
        prop_assert_eq!(draft.deck(), &first);
        while draft.can_redo() {
            draft.redo();
        }
        prop_assert_eq!(draft.deck(), &last);
    }

    #[test]
    fn any_file_is_revised_in_place_to_any_deck_with_every_comment_kept(
        decks in [strategies::deck(), strategies::deck()], every in 1..9usize
    ) {
        let own = annotated(&decks[0], every);
        let before = crate::decks::parse("own", own.as_bytes()).unwrap();
        let [clean_before, clean_after] = [&before, &decks[1]].map(crate::decks::to_ron);
        let revised = crate::ron_file::revise(&own, &clean_before, &clean_after).unwrap();
        prop_assert_eq!(crate::decks::parse("revised", revised.as_bytes()), Ok(decks[1].clone()));
        let [mut kept, mut written] = [&revised, &own].map(|text| Vec::from_iter(comments(text)));
        kept.sort();
        written.sort();
        prop_assert_eq!(kept, written);
    }
}
