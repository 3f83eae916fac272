//! Plain words for text that is not RON. The parser blames the place where it gave up, which for
//! a missing comma or a wrong quote is not where the mistake is.

use std::ops::Range;

use ron::Error;
use ron::error::SpannedError;

use super::tokens::quoted_length;
use crate::text::names::is_blank;

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

/// A syntax error, at the place where the author made it.
pub struct Mistake {
    pub span: Range<usize>,
    pub cause: String,
    pub help: &'static str,
}

impl Mistake {
    /// A mistake in the character that starts at `offset`.
    fn at(text: &str, offset: usize, cause: &str, help: &'static str) -> Self {
        Self { span: offset..text.ceil_char_boundary(offset + 1), cause: cause.into(), help }
    }
}

pub fn explain(text: &str, error: &SpannedError) -> Mistake {
    let stop = offset_of(text, error.span.end.line, error.span.end.col);
    let scan = scan(text, stop);
    let last_code = text.floor_char_boundary(scan.code_end.saturating_sub(1));
    let next = text[stop..].trim_start().chars().next();
    let at_last_code = |cause, help| Mistake::at(text, last_code, cause, help);
    let at_stop = |cause, help| Mistake::at(text, stop, cause, help);
    scan.quote_mistake.unwrap_or_else(|| match (&error.code, next) {
        (Error::InvalidEscape(_), _) => {
            at_last_code("a backslash here starts no escape", "write \\\\ for a backslash")
        }
        (Error::ExceededRecursionLimit, _) => {
            at_last_code("brackets are nested too deeply", "remove the extra ones")
        }
        (Error::UnclosedBlockComment, _) => {
            at_last_code("a comment after this is never closed", "end it with */")
        }
        (_, Some(unseen)) if is_blank(&unseen.to_string()) => {
            at_stop("there is an invisible character here", "delete it")
        }
        (_, Some('`')) => at_stop("these backticks are not part of the file", "delete this line"),
        (Error::ExpectedChar, _) => {
            at_last_code("this text is in single quotes", "use double ones: \"")
        }
        (_, None) if scan.code_end == 0 => {
            Mistake::at(text, 0, "the file is empty", "it should hold fields in round brackets")
        }
        (_, None) => at_last_code("the file ends too soon", "close every ( and ["),
        (Error::TrailingCharacters, _) => {
            at_stop("there is more after the last bracket", "look for a ) too many above")
        }
        (Error::ExpectedMapColon, _) | (_, Some('=')) => {
            at_last_code("a colon is missing", "write `name: value`")
        }
        (Error::ExpectedComma, Some(')' | ']' | '}')) => {
            at_stop("this bracket does not match the open one", "close ( with ) and [ with ]")
        }
        (Error::ExpectedComma | Error::ExpectedStructLikeEnd, Some(next)) if next != ':' => {
            at_last_code("a comma is missing", "add one after this")
        }
        _ => {
            at_stop("this cannot be read here", "check the brackets, commas and quotes up to here")
        }
    })
}

fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    text[start..].char_indices().nth(column - 1).map_or(text.len(), |(offset, _)| start + offset)
}

struct Scan {
    /// Where the last thing before the stop ends, comments aside.
    code_end: usize,
    quote_mistake: Option<Mistake>,
}

/// Walks past comments and strings as far as `stop`.
fn scan(text: &str, stop: usize) -> Scan {
    let mut scan = Scan { code_end: 0, quote_mistake: None };
    let mut offset = 0;
    while let Some(character) = text[offset..].chars().next().filter(|_| offset <= stop) {
        let rest = &text[offset..];
        if let Some((_, end)) =
            [("//", "\n"), ("/*", "*/")].iter().find(|(start, _)| rest.starts_with(start))
        {
            offset += rest.find(end).map_or(rest.len(), |length| length + end.len());
            continue;
        }
        let length = match character {
            '"' => string_length(rest),
            curly if CURLY_QUOTES.contains(&curly) => None,
            other => Some(other.len_utf8()),
        };
        let Some(length) = length else {
            scan.quote_mistake = Some(quote_mistake(text, offset));
            break;
        };
        if offset < stop && !character.is_whitespace() {
            scan.code_end = offset + length;
        }
        offset += length;
    }
    scan
}

/// The length of the string that `text` starts with, unless it ran on into the lines below.
fn string_length(text: &str) -> Option<usize> {
    let length = quoted_length(text, '"')?;
    let ends_cleanly = text[length..].starts_with([',', ')', ' ', '\n']);
    (ends_cleanly || !text[..length].contains('\n')).then_some(length)
}

fn quote_mistake(text: &str, offset: usize) -> Mistake {
    let line = text[offset..].lines().next().unwrap_or_default();
    let curly = if line.starts_with('"') { line.rfind('”') } else { Some(0) };
    match curly {
        Some(column) => {
            Mistake::at(text, offset + column, "this is a curly quote", "use a straight one: \"")
        }
        None => Mistake::at(text, offset, "this text has no closing quote", "end it with \""),
    }
}
