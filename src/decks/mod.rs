//! Decks: their format, the built-in ones, the editor's model, the balance report, packs,
//! spreadsheets and printing.

pub mod balance;
pub mod editor;
pub mod format;
pub mod import;
pub mod library;
pub mod pack;
pub mod print;
pub mod sheet;
#[cfg(test)]
mod tests;

pub use self::format::{parse, to_ron};
pub use self::library::default_deck;
