//! The remembered table.

use std::fs;

use super::preferences::{Preferences, Speed};
use super::settings::{DiceEntry, Settings};
use super::{Home, LibraryId};
use crate::decks::default_deck;
use crate::rules::{Character, Colour, Deck, PlayerKind, Rules, Tier};

const FORMAT_1: &str = include_str!("../../tests/samples/settings-1.ron");

#[test]
fn format_1_opens_whole_and_survives_saving() {
    let settings =
        super::settings::SETTINGS_FILE.parse("settings.ron", FORMAT_1.as_bytes()).unwrap();
    assert_eq!(
        (settings.players[1].name.as_str(), settings.players[1].colour),
        ("Zoë \"Z\"", Colour::Gold)
    );
    assert_eq!(settings.deck, LibraryId::own::<Deck>("my #1 deck.ron"));
    assert_eq!((settings.long_climb, settings.ties_skip_places), (Some(true), None));
    assert_eq!(
        (settings.has_talk(), settings.players[2].character()),
        (false, Some(Character::Hazel))
    );
    assert_eq!((settings.dice_entry, settings.has_played), (DiceEntry::Blind, true));
    let preferences = Preferences {
        hide_standings: false,
        interface_scale: 150,
        reduced_motion: true,
        full_screen: true,
        speed: Speed::Relaxed,
        music_volume: 30,
        effects_volume: 60,
        muted: true,
    };
    assert_eq!(settings.preferences, preferences);
    assert_eq!(settings.challenger(), "Bo");
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    settings.save_changes(&Settings::default(), &home).unwrap();
    assert_eq!(Settings::load(&home), Ok(settings));
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    for damage in [
        "(format: 1, seats: [",
        "(format: 9)",
        "(format: 1, interface_scale: 0)",
        "(format: 1, music_volume: 900)",
    ] {
        fs::write(home.settings(), damage).unwrap();
        assert!(Settings::load(&home).unwrap_err().brief().contains("settings.ron: line 1: "));
        Settings { has_played: true, ..Settings::default() }
            .save_changes(&Settings::default(), &home)
            .unwrap();
        assert_eq!(fs::read_to_string(home.settings()).unwrap(), damage);
    }
}

#[test]
fn two_copies_of_the_game_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    let before = Settings { talk: Some(false), ..Settings::default() };
    before.save_changes(&Settings::default(), &home).unwrap();
    Settings { has_played: true, talk: None, ..before.clone() }
        .save_changes(&before, &home)
        .unwrap();
    Settings { long_climb: Some(true), ..before.clone() }.save_changes(&before, &home).unwrap();
    let both = Settings { has_played: true, long_climb: Some(true), ..Settings::default() };
    assert_eq!(Settings::load(&home), Ok(both));
}

#[test]
fn the_menus_changes_overrule_the_deck_where_it_has_the_cards() {
    let mut deck = default_deck();
    deck.rules.ties_skip_places = true;
    assert_eq!(Settings::default().overrule(&deck).as_ref(), Ok(&deck));
    let changed =
        Settings { long_climb: Some(true), ties_skip_places: Some(false), ..Settings::default() };
    let rules = changed.overrule(&deck).unwrap().rules;
    assert_eq!((rules.branches, rules.ties_skip_places), (Rules::LONG_CLIMB, false));
    deck.cards.0[Tier::Yellow as usize].truncate(4);
    assert_eq!(changed.overrule(&deck).unwrap_err().tier, Tier::Yellow);
}

#[test]
fn talk_is_on_by_default_only_at_a_table_with_a_bot() {
    let mut settings = Settings::default();
    assert!(settings.has_talk());
    settings.players.iter_mut().for_each(|player| player.kind = PlayerKind::Human);
    assert!(!settings.has_talk());
}

#[test]
fn a_hat_is_kept_by_name_until_it_is_taken_off() {
    use crate::rules::Hat;
    let folder = tempfile::TempDir::new().unwrap();
    let home = Home(folder.path().into());
    let mut settings = Settings::default();
    settings.toggle_hat("Ann \"A\"", Hat::Chef);
    settings.toggle_hat("Bo", Hat::Crown);
    settings.toggle_hat("bo", Hat::Crown);
    settings.save_changes(&Settings::default(), &home).unwrap();
    let stored = Settings::load(&home).unwrap();
    assert_eq!(["ann \"a\"", "Bo"].map(|name| stored.hat_of(name)), [Some(Hat::Chef), None]);
}

#[test]
fn the_seats_on_phones_are_remembered_and_can_be_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    let usual = Settings::default();
    let with_phones =
        Settings { phones: [true, false, true, false, false, false], ..usual.clone() };
    with_phones.save_changes(&usual, &home).unwrap();
    assert!(fs::read_to_string(home.settings()).unwrap().contains("phones: [1, 3]"));
    assert_eq!(Settings::load(&home).as_ref(), Ok(&with_phones));
    usual.save_changes(&with_phones, &home).unwrap();
    assert_eq!(Settings::load(&home), Ok(usual));
}
