//! The daily tree: one deal, one table and one run of luck for everyone on a date.

use jiff::civil::{Date, Weekday};

use crate::bots::{Bot, Level};
use crate::decks;
use crate::rules::{Chance, Character, Mode, RandomStream, Record};

/// By the player's own clock.
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

/// They get tougher as the week goes on.
pub fn rivals(day: Date) -> Vec<Bot> {
    use Level::{Easy, Expert, Normal};
    let levels: &[Level] = match day.weekday() {
        Weekday::Monday => &[Easy, Easy, Easy],
        Weekday::Tuesday => &[Easy, Easy, Normal, Normal],
        Weekday::Wednesday => &[Normal, Normal],
        Weekday::Thursday => &[Normal, Normal, Normal],
        Weekday::Friday => &[Easy, Normal, Normal, Expert],
        Weekday::Saturday => &[Easy, Normal, Normal, Normal, Expert],
        Weekday::Sunday => &[Normal, Expert, Expert],
    };
    let mut characters = Character::ALL;
    Chance::new(seed(day), RandomStream::Daily).shuffle(&mut characters);
    let rivals = levels.iter().zip(characters);
    rivals.map(|(&level, character)| Bot::Player(level, Some(character))).collect()
}

pub fn record(day: Date, name: &str) -> Record {
    let deck = decks::parse("daily.ron", include_bytes!("../../../assets/daily.ron"))
        .expect("a test deals from it");
    let mut record = Record::deal(deck, super::table(name, &rivals(day)), true, seed(day));
    record.mode = Some(Mode::Daily(day));
    record
}

/// The date's digits, as in 20261225.
fn seed(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
}
