//! All that the commands print or write. Users' text never reaches a terminal as a command to it.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::storage::{Opened, write_whole};
use crate::text::names::is_unprintable;

/// Prints a result. What a terminal would obey is spelt out as in RON, so a deck still reads back.
pub fn print(text: &str) -> Result<(), Failure> {
    print_exactly(&escaped(text, |letter| letter.escape_unicode().to_string()))
}

pub fn print_json(result: &impl serde::Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string_pretty(result).map_err(Failure::other)?;
    print_exactly(&escaped(&json, |letter| format!("\\u{:04x}", u32::from(letter))))
}

/// `eprintln` would panic on a full disk or a closed pipe.
pub fn print_error(error: &impl Display) {
    let text = escaped(&error.to_string(), |letter| letter.escape_unicode().to_string());
    writeln!(io::stderr(), "{text}").ok();
}

/// Prints a file's warnings, and returns what it held.
pub fn print_warnings<T>(opened: Opened<T>) -> T {
    if let Some(warnings) = opened.warnings {
        print_error(&warnings.as_warnings());
    }
    opened.value
}

/// Prints the text of a file, or writes it as UTF-8 to `output`, where it replaces nothing.
pub fn print_or_write(text: &str, output: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = output.filter(|&path| path != "-") else { return print(text) };
    let text = format!("{text}\n");
    let is_other = |old: Vec<u8>| !old.is_empty() && old != text.as_bytes();
    if path.is_file() && std::fs::read(path).map_or(true, is_other) {
        let path = path.display();
        return Err(Failure::Other(format!("{path} is there already; choose another name")));
    }
    write_whole(path, text).map_err(Failure::other)?;
    print(&path.display().to_string())
}

/// A reader that stops early, as `head` does, is no failure.
fn print_exactly(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

fn escaped(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unprintable(letter) && !matches!(letter, '\n' | '\t') {
            safe += &escape(letter);
        } else {
            safe.push(letter);
        }
    }
    safe
}
