//! Splits RON into its parts without reading them. Each part is a slice of the text, and so
//! knows its place, which RON's own parsed values do not.
//!
//! `ron` checks the whole file once. Asking it for each level too would take several times as long.

use ron::Deserializer;
use ron::error::SpannedError;
use ron::value::RawValue;
use serde::Deserialize;

use super::tokens::{Token, offset, tokens};

/// The one value in a file, after any `#![enable(…)]`.
pub fn root(text: &str) -> Result<&str, SpannedError> {
    let mut parser = Deserializer::from_str(text)?;
    let value =
        <&RawValue>::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map(|value| bare(value.get_ron())).map_err(|error| parser.span_error(error))
}

/// The items of `[a, b]`.
pub fn list(text: &str) -> Option<Vec<&str>> {
    items(text, "[")
}

/// The items of `(a, b)`.
pub fn tuple(text: &str) -> Option<Vec<&str>> {
    items(text, "(").filter(|items| items.iter().all(|item| field(item).is_none()))
}

/// The names and values of `(a: 1, b: 2)`.
pub fn fields(text: &str) -> Option<Vec<(&str, &str)>> {
    items(text, "(")?.into_iter().map(field).collect()
}

/// The name and value of `a: 1`.
pub fn field(item: &str) -> Option<(&str, &str)> {
    let mut code = code(item);
    match [code.next()?, code.next()?, code.next()?] {
        [(Token::Word, name), (Token::Colon, _), (_, value)] => {
            Some((name, &item[offset(item, value)..]))
        }
        _ => None,
    }
}

/// The value within `Some(value)`, however often it is wrapped, or else the text itself.
pub fn without_some(text: &str) -> &str {
    let inner = code(text).next().filter(|(_, word)| word.eq_ignore_ascii_case("some"));
    match inner.and_then(|(_, word)| tuple(&text[offset(text, word) + word.len()..])).as_deref() {
        Some(&[inner]) => without_some(inner),
        _ => text,
    }
}

/// The names of the fields within the outermost brackets. The text may be damaged, or not be RON.
pub fn outer_field_names(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let mut depth = 0;
    let mut previous = "";
    for (token, piece) in code(text) {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            // The outermost bracket is lost, so any others belong to a part of the file.
            Token::Colon if depth < 1 => break,
            Token::Colon if depth == 1 => names.push(previous),
            _ => {}
        }
        previous = piece;
    }
    names
}

/// What lies between the commas within `bracket`, each without the comments around it.
pub fn items<'a>(text: &'a str, bracket: &str) -> Option<Vec<&'a str>> {
    let mut code = code(text);
    code.next().filter(|&(_, first)| first == bracket)?;
    let mut items = Vec::new();
    let mut depth = 0;
    let mut start = None;
    let mut end = 0;
    for (token, piece) in code {
        match (token, depth) {
            (Token::Comma | Token::Close, 0) => {
                items.extend(start.take().map(|start| &text[start..end]));
                if token == Token::Close {
                    return Some(items);
                }
                continue;
            }
            (Token::Open, _) => depth += 1,
            (Token::Close, _) => depth -= 1,
            _ => {}
        }
        start.get_or_insert(offset(text, piece));
        end = offset(text, piece) + piece.len();
    }
    None
}

fn code(text: &str) -> impl Iterator<Item = (Token, &str)> {
    tokens(text).filter(|(token, _)| token.is_code())
}

/// A value without the comments around it.
fn bare(text: &str) -> &str {
    let mut pieces = code(text).map(|(_, piece)| piece);
    let Some(first) = pieces.next() else { return text };
    let last = pieces.last().unwrap_or(first);
    &text[offset(text, first)..offset(text, last) + last.len()]
}
