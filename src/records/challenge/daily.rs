//! The daily tree: one deal, one table and one run of luck for everyone on a date.

use jiff::civil::{Date, Weekday};

use crate::bots::series::play_game;
use crate::bots::{Bot, FIRST_NAME, Level};
use crate::decks;
use crate::records::history::GameSummary;
use crate::rules::{Chance, Character, Mode, RandomStream, Record};

const PAR_RUNS: u64 = 12;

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

/// What the expert scores in the player's seat: its mean over a few runs of luck on the day's cards.
pub fn par(day: Date) -> i32 {
    let start = record(day, FIRST_NAME);
    let bots = [vec![Bot::Player(Level::Expert, None)], rivals(day)].concat();
    let total = |run| {
        let mut game = start.game().clone();
        play_game(&mut game, &bots, seed(day) * PAR_RUNS + run, &mut Vec::new());
        game.scores().map_or(0, |scores| scores[0].total())
    };
    let sum: i32 = (0..PAR_RUNS).map(total).sum();
    (sum as f32 / PAR_RUNS as f32).round() as i32
}

/// A result to paste to a friend. It says nothing of any card or pick.
pub fn result_to_share(day: Date, game: &GameSummary, seat: usize, par: i32) -> String {
    format!(
        "Scurry Up! daily tree, {}\n{} of {}, with {} points. Par is {par}.",
        day.strftime("%-d %B %Y"),
        place_word(game.place(seat)),
        game.seats.len(),
        game.seats[seat].total,
    )
}

pub fn place_word(place: usize) -> &'static str {
    ["1st", "2nd", "3rd", "4th", "5th", "6th"][place - 1]
}

/// The date's digits, as in 20261225.
fn seed(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
}
