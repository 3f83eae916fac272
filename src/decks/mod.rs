//! Decks: their format, the built-in ones, the editor's model, the balance report and printing.

pub mod balance;
pub mod editor;
pub mod format;
pub mod import;
pub mod library;
pub mod print;
#[cfg(test)]
mod tests;

pub use self::format::{parse, to_ron};
pub use self::library::default_deck;
