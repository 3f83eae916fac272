//! The remembered table.

use std::fs;

use crate::{
    bots::Character,
    files::{
        Colour, Home, PlayerKind,
        comfort::{Comfort, Speed},
        library::DeckId,
        settings::{DiceEntry, Settings},
    },
    rules::{Rules, Tier},
};

const FORMAT_1: &str = include_str!("../../../tests/samples/settings-1.ron");

#[test]
fn format_1_opens_whole_and_survives_saving() {
    let settings = Settings::parse(FORMAT_1.as_bytes()).unwrap();
    assert_eq!(
        (settings.players[1].name.as_str(), settings.players[1].colour),
        ("Zoë \"Z\"", Colour::Gold)
    );
    assert_eq!(settings.deck, DeckId::Own("my #1 deck.ron".into()));
    assert_eq!((settings.long_climb, settings.ties_skip_places), (Some(true), None));
    assert_eq!(
        (settings.has_talk(), settings.players[2].character()),
        (false, Some(Character::Hazel))
    );
    assert_eq!((settings.dice_entry, settings.has_played), (DiceEntry::Blind, true));
    let comfort = Comfort {
        interface_scale: 150,
        reduced_motion: true,
        full_screen: true,
        speed: Speed::Relaxed,
        music_volume: 30,
        effects_volume: 60,
        muted: true,
    };
    assert_eq!(settings.comfort, comfort);
    assert_eq!(Settings::parse(settings.to_ron().as_bytes()), Ok(settings));
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_player_is_told() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damage) in [
        (1, "(format: 1, seats: ["),
        (2, "(format: 9)"),
        (3, "(format: 1, interface_scale: 0)"),
        (4, "(format: 1, music_volume: 900)"),
    ] {
        fs::write(folder.path().join("settings.ron"), damage).unwrap();
        let (settings, message) = Settings::load(&Home(folder.path().into()));
        let aside = format!("settings-unread-{number}.ron");
        assert_eq!(settings, Settings::default());
        assert!(message.unwrap().contains(&aside));
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
    }
}

#[test]
fn the_menus_changes_overrule_the_deck_where_it_has_the_cards() {
    let mut deck = DeckId::default().open(&Home("unused".into())).unwrap();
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
