//! Tests of the stored formats.

mod decks;
mod default_deck;
mod records;
mod settings;

use crate::text::FileError;

/// The line, cause and mend of a file's first problem.
fn first_problem<T: std::fmt::Debug>(result: Result<T, FileError>) -> (usize, String) {
    let problem = result.unwrap_err().problems.remove(0);
    (
        problem.excerpt.map_or(0, |excerpt| excerpt.line),
        format!("{} | {}", problem.cause, problem.mend.unwrap_or_default()),
    )
}
