//! The deck workshop, worked by a gamepad, beside someone who changes its files.

use std::fs;

use bevy::window::WindowCloseRequested;

use super::*;
use crate::decks::library;
use crate::desktop::platform::AnimationClock;
use crate::desktop::workshop::editor::EditedDeck;
use crate::desktop::workshop::report::job::DeckReports;
use crate::rules::{LocationId, Tier};
use crate::storage::LibraryItem;

pub(super) const MINE: &str = "decks/mine.ron";

impl Table {
    /// In the gallery, at a starter of the player's own.
    pub(super) fn viewing_own_deck() -> (Self, Entity) {
        let mut table = Self::at_title();
        table.write_own_deck(&library::starter("Mine"));
        let pad = table.plug_in_pad();
        table.press_button(pad, "Workshop");
        table.await_deck("Mine");
        table.press_button(pad, MINE);
        (table, pad)
    }

    /// In the editor, with a card added.
    fn editing() -> (Self, Entity) {
        let (mut table, pad) = Self::viewing_own_deck();
        table.press_button(pad, "Edit");
        table.press_button(pad, "Copy card");
        assert!(table.bench().has_unsaved_edits());
        (table, pad)
    }

    pub(super) fn write_own_deck(&self, text: &str) {
        fs::write(self.home.0.join(MINE), text).unwrap();
    }

    fn blue_cards_in(&self, file: &str) -> usize {
        Deck::FILE.open(&self.home.0.join(file)).unwrap().cards[Tier::Blue].len()
    }

    pub(super) fn await_deck(&mut self, name: &str) {
        let is_it =
            |entry: &LibraryEntry<Deck>| entry.item.as_ref().is_ok_and(|deck| deck.name == name);
        self.await_world(|world| world.resource::<LoadedLibrary<Deck>>().0.iter().any(is_it));
    }

    pub(super) fn bench(&mut self) -> Mut<'_, EditedDeck> {
        self.world().resource_mut()
    }

    fn close_window(&mut self) -> bool {
        let window = self.window();
        self.send(WindowCloseRequested { window });
        self.frame();
        let is_closed = self.app.should_exit().is_some();
        self.frames(3);
        is_closed
    }
}

#[test]
fn a_gamepad_reaches_every_control_of_the_workshop_at_the_largest_scale_too() {
    for scale in [100, 200] {
        let (mut table, pad) = Table::viewing_own_deck();
        table.world().resource_mut::<UserSettings>().preferences.interface_scale = scale;
        table.frames(4);
        for (label, page) in [
            ("Cards", GALLERY_PAGE),
            ("Rules", GALLERY_PAGE),
            ("A branch", GALLERY_PAGE),
            ("Print…", PRINT_PAGE),
            ("Back", GALLERY_PAGE),
            ("File…", DECK_FILE_PAGE),
            ("Back", GALLERY_PAGE),
            ("Edit", EDITOR_PAGE),
            ("Treats", EDITOR_PAGE),
            ("Add a treat", EDITOR_PAGE),
            ("Rules", EDITOR_PAGE),
            ("Look", EDITOR_PAGE),
            ("Name and notes", EDITOR_PAGE),
            ("Balance", REPORT_PAGE),
            ("Stop", REPORT_PAGE),
            ("Scores", REPORT_PAGE),
            ("Locations", REPORT_PAGE),
            ("Compare…", COMPARE_PAGE),
        ] {
            table.press_button(pad, label);
            assert_eq!(table.page(), Some(page), "after {label}");
            table.visit_every_stop(pad);
        }
    }
}

#[test]
fn leaving_or_closing_the_window_asks_about_edits_and_only_then() {
    let (mut table, pad) = Table::editing();
    table.key(KeyCode::Escape);
    assert_eq!(table.page(), Some(CONFIRM_LEAVE_PAGE));
    table.key(KeyCode::Escape);
    assert_eq!(table.page(), Some(EDITOR_PAGE));
    assert!(!table.close_window());
    table.press_button(pad, "Go back");

    table.press_button(pad, "Back");
    table.press_button(pad, "Discard them");
    assert_eq!((table.page(), table.blue_cards_in(MINE)), (Some(GALLERY_PAGE), 6));

    for label in ["Edit", "Copy card", "Back", "Save"] {
        table.press_button(pad, label);
    }
    assert_eq!((table.page(), table.blue_cards_in(MINE)), (Some(GALLERY_PAGE), 7));
    table.press_button(pad, "Edit");
    assert!(table.close_window());
}

#[test]
fn a_trial_shows_the_edited_card_keeps_no_file_and_leads_back_to_the_edits() {
    let (mut table, pad) = Table::editing();
    table.world().resource_mut::<AnimationClock>().speed = Speed::Instant;
    table.bench().select(LocationId { tier: Tier::Yellow, card: 3, location: 0 });
    let card = table.bench().card().unwrap().clone();
    table.press_button(pad, "Play it now");
    table.settle();
    assert_eq!(table.view().public.locations[..3], card.locations);
    assert!(!table.close_window());
    table.press_button(pad, "Go back");
    table.finish();
    table.press_button(pad, "Back to the editor");
    assert_eq!(table.page(), Some(EDITOR_PAGE));
    assert!(table.bench().has_unsaved_edits() && table.bench().can_undo());
    assert!(table.files_in("saves").is_empty() && table.files_in("games").is_empty());
}

#[test]
fn saving_over_a_change_outside_asks_first() {
    let (mut table, pad) = Table::editing();
    table.write_own_deck(&library::starter("Theirs"));
    table.await_world(|world| world.resource::<EditedDeck>().file_change().is_some());
    table.press_button(pad, "Save");
    assert_eq!(table.page(), Some(SAVE_CONFLICT_PAGE));
    table.press_button(pad, "Save a copy");
    assert_eq!([MINE, "decks/mine-deck.ron"].map(|file| table.blue_cards_in(file)), [6, 7]);
}

#[test]
fn neither_a_changed_deck_nor_a_dropped_one_disturbs_a_game() {
    let (mut table, pad) = Table::viewing_own_deck();
    table.press_button(pad, "Play");
    table.press_button(pad, "Start");
    table.settle();
    let before = table.view().public.locations.clone();
    table.write_own_deck(&library::starter("Changed").replace("Nuts", "Bugs"));
    table.await_deck("Changed");
    table.drop_file(&library::starter("Dropped"));
    table.await_deck("Dropped");
    assert_eq!((table.page(), table.view().public.locations.clone()), (None, before));
    assert_eq!(table.view().public.tiers().len(), 6, "it is the starter's tree");
}

#[test]
fn a_dropped_deck_is_copied_once_and_a_broken_one_is_explained() {
    let (mut table, text) = (Table::at_title(), library::starter("../Elm"));
    for _ in 0..2 {
        table.drop_file(&text);
        assert_eq!(table.page(), Some(GALLERY_PAGE));
    }
    table.drop_file(&text.replace("Nuts(7)", "Nutz(7)"));
    assert!(
        table.notice().contains("dropped.ron: line 29: “Nutz” is not a treat"),
        "{}",
        table.notice()
    );
    assert_eq!(table.files_in("decks"), [table.home.decks().join("elm-deck.ron")]);
    assert_eq!(fs::read_to_string(&table.files_in("decks")[0]).unwrap(), text);
}

#[test]
fn a_finding_leads_to_its_card_and_stopping_stops_the_games() {
    let (mut table, pad) = Table::viewing_own_deck();
    table.write_own_deck(
        &library::starter("Rich").replace("Single([Berries(4)])", "Single([Nuts(90)])"),
    );
    table.await_deck("Rich");
    table.press_button(pad, "Balance");
    table.await_world(|world| world.resource::<DeckReports>().games() > 0);
    table.press_button(pad, "Stop");
    let games = table.world().resource::<DeckReports>().games();
    table.wander(pad, |(place, _)| place == 4);
    assert_eq!(table.focus().1, "Edit this card", "the first under the tabs");
    assert_eq!(table.world().resource::<DeckReports>().games(), games);
    table.press(pad, GamepadButton::South);
    assert_eq!(table.bench().cursor.place, LocationId { tier: Tier::Yellow, card: 1, location: 1 });
}

#[test]
fn the_button_writes_a_pdf() {
    let (mut table, pad) = Table::viewing_own_deck();
    for label in ["Print…", "Letter", "Write the PDF"] {
        table.press_button(pad, label);
    }
    let path = table.home.prints().join("mine-letter.pdf");
    table.await_world(|_| path.exists());
    assert!(fs::read(path).unwrap().starts_with(b"%PDF"));
}

#[test]
fn edits_that_were_cut_short_are_offered_at_each_start_until_they_are_saved() {
    let (table, _) = Table::editing();
    let mut table = table.restart();
    assert_eq!(table.page(), Some(RECOVER_PAGE));
    table.key(KeyCode::Escape);
    assert_eq!(table.page(), Some(TITLE_PAGE));

    let mut table = table.restart();
    let pad = table.plug_in_pad();
    table.press_button(pad, "Carry on");
    assert_eq!(table.page(), Some(EDITOR_PAGE));
    table.press_button(pad, "Save");
    assert_eq!(table.blue_cards_in(MINE), 7);
    assert_eq!(table.restart().page(), Some(TITLE_PAGE));
}

#[test]
fn edits_that_were_discarded_are_not_offered_again() {
    for is_cut_short in [false, true] {
        let (mut table, _) = Table::editing();
        if is_cut_short {
            table = table.restart();
        } else {
            table.close_window();
        }
        let pad = table.plug_in_pad();
        table.press_button(pad, "Discard them");
        let mut table = table.restart();
        assert_eq!((table.page(), table.blue_cards_in(MINE)), (Some(TITLE_PAGE), 6));
    }
}
