//! Splits RON into its parts without reading them. Each part is a slice of the text, and so
//! knows its place, which RON's own parsed values do not.

use std::fmt;

use ron::{Deserializer, error::SpannedError, value::RawValue};
use serde::{
    Deserialize, Deserializer as _,
    de::{MapAccess, SeqAccess, Visitor},
};

/// The one value in a file, after any `#![enable(…)]`.
pub fn root(text: &str) -> Result<&str, SpannedError> {
    let mut parser = Deserializer::from_str(text)?;
    let value =
        <&RawValue>::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map(bare).map_err(|error| parser.span_error(error))
}

/// The items of `[a, b]`.
pub fn list(text: &str) -> Option<Vec<&str>> {
    Deserializer::from_str(text).ok()?.deserialize_seq(Items).ok()
}

/// The items of `(a, b)`.
pub fn tuple(text: &str) -> Option<Vec<&str>> {
    Deserializer::from_str(text).ok()?.deserialize_tuple(0, Items).ok()
}

/// The names and values of `(a: 1, b: 2)`.
pub fn fields(text: &str) -> Option<Vec<(&str, &str)>> {
    Deserializer::from_str(text).ok()?.deserialize_struct("", &[], Pairs).ok()
}

/// A value without the comments around it.
fn bare(value: &RawValue) -> &str {
    let text = value.get_ron();
    // Trimming parses the value again, so it is spared where there can be no comment.
    if text.contains('/') { value.trim().get_ron() } else { text.trim() }
}

struct Items;

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("items")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).map(|item| item.map(bare)).collect()
    }
}

struct Pairs;

impl<'a> Visitor<'a> for Pairs {
    type Value = Vec<(&'a str, &'a str)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut pairs: A) -> Result<Self::Value, A::Error> {
        let pairs = std::iter::from_fn(|| pairs.next_entry().transpose());
        pairs.map(|pair| pair.map(|(name, value)| (name, bare(value)))).collect()
    }
}
