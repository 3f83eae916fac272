//! Shared by the tests of every file format.

use super::FileError;

/// The line, cause and mend of a file's first problem.
pub fn first_problem<T: std::fmt::Debug>(result: Result<T, FileError>) -> (usize, String) {
    let problem = result.unwrap_err().problems.remove(0);
    let line = problem.excerpt.map_or(0, |excerpt| excerpt.line);
    (line, format!("{} | {}", problem.cause, problem.help.unwrap_or_default()))
}
