//! Decks with their own treats, events and pictures, at the table and in the workshop.

use std::fs;

use super::workshop::MINE;
use super::*;
use crate::decks::library::{self, built_in_decks};
use crate::decks::parse;
use crate::desktop::navigation::requests::OpenFile;
use crate::rules::{Action, Icon, Tier};
use crate::storage::{LibraryId, LibraryItem};

const RED_DOT: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1" fill="red"/></svg>"#;

fn fullest_mod() -> Deck {
    parse("fullest", FULLEST_MOD.as_bytes()).unwrap()
}

impl Table {
    pub(super) fn viewing_fullest_mod() -> (Self, Entity) {
        let (mut table, pad) = Self::viewing_own_deck();
        table.write_own_deck(FULLEST_MOD);
        table.await_deck("The Fullest Tree");
        (table, pad)
    }

    fn choose_file(&mut self, name: &str, text: &str) {
        let path = self.home.0.join(name);
        fs::write(&path, text).unwrap();
        self.world().trigger(OpenFile(path));
        self.frames(4);
    }

    fn own_decks(&mut self) -> Vec<Deck> {
        let entries = self.world().resource::<LoadedLibrary<Deck>>().0.iter();
        let own = entries.filter(|entry| matches!(entry.id, LibraryId::Own { .. }));
        own.map(|entry| Deck::clone(entry.item.as_ref().unwrap())).collect()
    }
}

#[test]
fn the_entities_agree_with_the_rules_through_losses_thefts_and_events() {
    let mut actions = std::collections::BTreeSet::new();
    let mods = built_in_decks().iter().rev().take(3).map(|deck| Deck::clone(deck));
    let games = mods.chain([fullest_mod(), fullest_mod()]).zip([
        (4, Speed::Instant),
        (5, Speed::Instant),
        (3, Speed::Instant),
        (6, Speed::Fast),
        (3, Speed::Normal),
    ]);
    for (deck, (seats, speed)) in games {
        let game = deal_with_talk(deck, 1, seats, 2);
        let mut table = Table::with_dice(DiceEntry::HandOver, game, speed);
        while table.step() != PromptStep::Over {
            if matches!(table.step(), PromptStep::Pick { .. }) {
                table.assert_stashes_agree();
            }
            table.answer();
        }
        table.assert_stashes_agree();
        actions.extend(table.view().events.iter().filter_map(|event| match event {
            Event::Paid(paid) if paid.moved > 0 => Some(paid.reward.action),
            _ => None,
        }));
    }
    assert_eq!(Vec::from_iter(actions), [Action::Gain, Action::Lose, Action::Steal]);
}

#[test]
fn a_modded_game_comes_back_from_a_reload_at_every_question() {
    let game = deal_with_talk(fullest_mod(), 1, 6, 3);
    let mut table = Table::with_dice(DiceEntry::HandOver, game, Speed::Instant);
    while table.step() != PromptStep::Over {
        table.assert_reload_changes_nothing();
        table.answer();
    }
    assert_eq!(table.view().branches.len(), 4);
}

#[test]
fn a_click_in_the_gallery_shows_the_card_and_copies_nothing() {
    let (mut table, pad) = Table::viewing_fullest_mod();
    table.press_button(pad, &fullest_mod().caption(Tier::Yellow, 0));
    assert_eq!(table.page(), Some(CARD_PAGE));
    table.visit_every_stop(pad);
    table.press_button(pad, "Edit");
    assert_eq!(table.bench().card().unwrap().heading.name.as_deref(), Some("Blizzard"));
    assert_eq!(table.files_in("decks").len(), 1);
}

#[test]
fn a_picture_chosen_in_the_editor_makes_a_pack_whose_files_are_watched() {
    let (mut table, pad) = Table::viewing_own_deck();
    for label in ["Edit", "Treats", "Add a treat", "Your own file…"] {
        table.press_button(pad, label);
    }
    table.choose_file("dot.svg", RED_DOT);
    table.press_button(pad, "Save");
    let pack = table.home.decks().join("mine-deck");
    table.await_world(|_| pack.join("deck.ron").exists());
    assert!(!table.home.0.join(MINE).exists());
    assert_eq!(fs::read_to_string(pack.join("dot.svg")).unwrap(), RED_DOT);

    let icon = |world: &World| -> Option<Icon> {
        let entry = world.resource::<LoadedLibrary<Deck>>().0.last()?;
        entry.item.as_ref().ok()?.rules.treats.get(5)?.icon.clone()
    };
    table.await_world(|world| icon(world).is_some());
    let drawn = |world: &World| format!("{:?}", icon(world));
    let before = drawn(table.world());
    fs::write(pack.join("dot.svg"), RED_DOT.replace("red", "blue")).unwrap();
    table.await_world(|world| drawn(world) != before);
}

#[test]
fn a_spreadsheet_goes_out_and_comes_back_changed() {
    let (mut table, pad) = Table::viewing_fullest_mod();
    table.press_button(pad, "File…");
    table.press_button(pad, "Export a spreadsheet");
    let sheet = table.home.exports().join("the-fullest-tree-cards.csv");
    // An empty file claims the name first.
    table.await_world(|_| sheet.metadata().is_ok_and(|file| file.len() > 0));
    table.press_button(pad, "Import a spreadsheet…");
    table.choose_file("cards.csv", &fs::read_to_string(sheet).unwrap().replace("Blizzard", "Hail"));
    let mut expected = fullest_mod();
    expected.cards[Tier::Yellow][0].heading.name = Some("Hail".into());
    assert_eq!(Deck::FILE.open(&table.home.0.join(MINE)).unwrap(), expected);
    assert_eq!(table.page(), Some(GALLERY_PAGE));
}

#[test]
fn another_version_is_offered_as_a_replacement_and_the_old_one_is_kept() {
    let versioned = |version: &str| {
        FULLEST_MOD.replace("format: 2,", &format!("format: 2, version: {version:?},"))
    };
    let mut table = Table::at_title();
    let pad = table.plug_in_pad();
    table.drop_file(&versioned("1"));
    table.drop_file(&versioned("2"));
    assert_eq!(table.page(), Some(OTHER_VERSION_PAGE));
    table.press_button(pad, "Replace mine");
    table.await_world(|world| {
        let decks = world.resource::<LoadedLibrary<Deck>>();
        decks
            .0
            .iter()
            .any(|entry| entry.item.as_ref().is_ok_and(|deck| deck.version.as_deref() == Some("2")))
    });
    assert_eq!(table.own_decks().len(), 1);
    assert_eq!(fs::read_to_string(&table.files_in("old-decks")[0]).unwrap(), versioned("1"));
}

#[test]
fn deleting_takes_two_presses_and_keeps_the_file_elsewhere() {
    let (mut table, pad) = Table::viewing_own_deck();
    table.press_button(pad, "File…");
    table.press_button(pad, "Delete…");
    assert_eq!(table.files_in("decks").len(), 1);
    table.press_button(pad, "Yes, delete it");
    assert_eq!(table.page(), Some(WORKSHOP_PAGE));
    assert!(table.files_in("decks").is_empty());
    assert_eq!(
        fs::read_to_string(&table.files_in("old-decks")[0]).unwrap(),
        library::starter("Mine")
    );
}
