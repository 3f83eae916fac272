//! Other layouts, chords and input methods. Whatever is sent between two frames is one slow frame.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::window::WindowFocused;

use super::*;
use crate::desktop::workshop::editor::EditedDeck;

impl Table {
    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        let text = match &logical_key {
            Key::Character(text) if state.is_pressed() => Some(text.clone()),
            _ => None,
        };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    fn tap(&mut self, place: KeyCode, meaning: Key) {
        self.key_event(place, meaning.clone(), ButtonState::Pressed);
        self.key_event(place, meaning, ButtonState::Released);
    }

    fn chord(&mut self, modifier: Key, place: KeyCode, meaning: Key) {
        self.key_event(KeyCode::CapsLock, modifier.clone(), ButtonState::Pressed);
        self.tap(place, meaning);
        self.key_event(KeyCode::CapsLock, modifier, ButtonState::Released);
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.tap(KeyCode::KeyA, character(&letter.to_string())));
    }

    fn compose(&mut self, so_far: &str) {
        let window = self.window();
        self.send(Ime::Preedit {
            window,
            value: so_far.into(),
            cursor: Some((so_far.len(), so_far.len())),
        });
    }

    fn commit(&mut self, text: &str) {
        let window = self.window();
        self.compose("");
        self.send(Ime::Commit { window, value: text.into() });
    }

    /// In the editor, with the deck's name selected.
    fn naming_a_deck() -> Self {
        let (mut table, pad) = Self::viewing_own_deck();
        table.press_button(pad, "Edit");
        table.press_button(pad, "Name and notes");
        table.wander(pad, |(_, label)| label == "the deck's name");
        table.frames(4);
        table
    }

    fn edited_deck(&mut self) -> Deck {
        self.frames(20);
        Deck::clone(self.world().resource::<EditedDeck>().deck())
    }

    fn is_full_screen(&mut self) -> bool {
        self.world().resource::<UserSettings>().preferences.full_screen
    }
}

fn character(text: &str) -> Key {
    Key::Character(text.into())
}

#[test]
fn a_chord_is_never_a_plain_key_and_alt_enter_is_full_screen() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    table.key(KeyCode::Digit2);
    let marked = table.step();
    for modifier in [Key::Control, Key::Super, Key::Alt] {
        assert!(!table.is_full_screen());
        table.chord(modifier.clone(), KeyCode::Digit1, character("1"));
        table.chord(modifier.clone(), KeyCode::KeyS, character("s"));
        table.chord(modifier.clone(), KeyCode::Escape, Key::Escape);
        table.chord(modifier, KeyCode::Enter, Key::Enter);
        table.frames(10);
        assert_eq!((table.step(), table.page()), (marked.clone(), None));
    }
    assert!(table.is_full_screen());

    table.key(KeyCode::Escape);
    table.chord(Key::Alt, KeyCode::Enter, Key::Enter);
    table.frames(10);
    assert_eq!((table.page(), table.is_full_screen()), (Some(PAUSE_PAGE), false));
}

#[test]
fn the_alt_of_alt_tab_is_not_still_held_on_coming_back() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    let window = table.window();
    table.key_event(KeyCode::AltLeft, Key::Alt, ButtonState::Pressed);
    table.send(WindowFocused { window, focused: false });
    table.send(WindowFocused { window, focused: true });
    table.key(KeyCode::Escape);
    assert_eq!(table.page(), Some(PAUSE_PAGE));
}

#[test]
fn a_key_that_was_moved_works_at_its_new_place_and_not_at_its_old_one() {
    let mut table = Table::new(1, 3, 1, Speed::Instant);
    table.tap(KeyCode::Escape, Key::CapsLock);
    table.frames(4);
    assert_eq!(table.page(), None);
    table.tap(KeyCode::CapsLock, Key::Escape);
    table.frames(4);
    assert_eq!(table.page(), Some(PAUSE_PAGE));
}

#[test]
fn in_a_slow_frame_each_letter_lands_in_its_turn_and_in_its_field() {
    let mut table = Table::naming_a_deck();
    table.type_text("fen");
    table.commit("ê");
    table.type_text("tre");
    table.tap(KeyCode::ArrowDown, Key::ArrowDown);
    table.type_text("Zoe\u{202e}");
    let deck = table.edited_deck();
    assert_eq!((deck.name.as_str(), deck.author.as_deref()), ("fenêtre", Some("Zoe")));
}

#[test]
fn a_quick_save_works_on_a_russian_layout_and_types_nothing() {
    let mut table = Table::naming_a_deck();
    let command = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
    table.type_text("Дуб");
    table.chord(command, KeyCode::KeyS, character("ы"));
    assert_eq!(table.edited_deck().name, "Дуб");
    assert!(!table.world().resource::<EditedDeck>().has_unsaved_edits());
}

#[test]
fn the_keys_that_an_input_method_uses_reach_no_menu() {
    let mut table = Table::naming_a_deck();
    table.tap(KeyCode::KeyK, Key::Process);
    table.compose("かし");
    table.frames(4);
    table.tap(KeyCode::ArrowDown, Key::ArrowDown);
    table.tap(KeyCode::Escape, Key::Escape);
    table.frames(4);
    table.commit("樫");
    table.tap(KeyCode::Enter, Key::Process);
    table.tap(KeyCode::Escape, Key::Process);
    assert_eq!(table.edited_deck().name, "樫");
    assert_eq!((table.page(), table.focus().1.as_str()), (Some(EDITOR_PAGE), "the deck's name"));
}
