//! Says what a file is, when it is not of the kind that was asked for.

use std::cmp::Reverse;
use std::path::Path;

use crate::ron_file::{decode, outer_field_names};

/// A kind of file that the game reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Deck,
    Record,
    Tale,
    Beast,
    Adventure,
    Settings,
    Draft,
    WindowPlace,
}

impl FileKind {
    const ALL: [Self; 8] = [
        Self::Deck,
        Self::Record,
        Self::Tale,
        Self::Beast,
        Self::Adventure,
        Self::Settings,
        Self::Draft,
        Self::WindowPlace,
    ];

    /// The kind whose fields the text has most of, which is `expected` unless another kind explains
    /// them better. It goes by words alone, so it knows a damaged file too.
    pub fn of(text: &str, expected: Self) -> Self {
        let names = outer_field_names(text);
        let found = |kind: Self| {
            let has = |field: &&str| names.iter().any(|name| name.eq_ignore_ascii_case(field));
            Vec::from_iter(kind.telling_fields().iter().copied().filter(has))
        };
        let own = found(expected);
        // With one bracket lost, a record shows its deck's fields, but its own as well.
        let is_better = |fields: &[&str]| {
            fields.len() > own.len().max(1) && own.iter().all(|field| fields.contains(field))
        };
        let better = Self::ALL.into_iter().filter(|&kind| is_better(&found(kind)));
        better.min_by_key(|&kind| Reverse(found(kind).len())).unwrap_or(expected)
    }

    fn telling_fields(self) -> &'static [&'static str] {
        match self {
            Self::Deck => &["name", "rules", "blue", "yellow", "pink"],
            Self::Record => &["seed", "deck", "seats", "tree", "log"],
            Self::Tale => &["name", "goal", "scenes", "epilogues", "awful"],
            Self::Beast => &["name", "species", "guild", "skill"],
            Self::Adventure => &["seed", "log", "master", "party", "timed", "goal"],
            Self::Settings => &["deck", "seats", "dice_entry", "has_played", "speed", "muted"],
            Self::Draft => &["deck", "file", "original"],
            Self::WindowPlace => &["size", "position", "maximised"],
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Deck => "a deck",
            Self::Record => "the record of a game",
            Self::Tale => "a tale",
            Self::Beast => "a beast",
            Self::Adventure => "the record of a tale",
            Self::Settings => "a settings file",
            Self::Draft => "the deck editor's draft",
            Self::WindowPlace => "the window's size and place",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Deck => "it belongs in the folder `decks`",
            Self::Record => "`replay` opens it, and so does Your games",
            Self::Tale => "it belongs in the folder `tales`",
            Self::Beast => "it belongs in the folder `beasts`",
            Self::Adventure => "it belongs in the folder `adventures`",
            Self::Settings | Self::Draft | Self::WindowPlace => "only the game itself reads it",
        }
    }

    /// Why a file that would not open is not of this kind at all, if that is so.
    pub fn mismatch(self, file: &str, bytes: &[u8]) -> Option<String> {
        let text = decode(bytes);
        let other_ron = Some(Self::of(&text, self)).filter(|&kind| kind != self);
        let (what, advice) = foreign_kind(Path::new(file), bytes, &text, self)
            .or(other_ron.map(|kind| (kind.noun().into(), kind.advice())))?;
        Some(format!("this is {what}, not {}; {advice}", self.noun()))
    }
}

/// What a file is that is not RON, and what to do about it.
fn foreign_kind(
    path: &Path,
    bytes: &[u8],
    text: &str,
    wanted: FileKind,
) -> Option<(String, &'static str)> {
    const NEEDS_RON: &str = "the game reads only RON text";
    let for_deck = |advice| if wanted == FileKind::Deck { advice } else { NEEDS_RON };
    let start = text.trim_start();
    let is_text = !text.contains('\0');
    let is_ron =
        start.starts_with(['(', '/']) || is_text && text.to_ascii_lowercase().contains("format:");
    let (what, advice) = match infer::get(bytes) {
        Some(kind) if kind.extension() == "zip" => ("a zip archive", "unpack it first"),
        Some(kind) if kind.extension() == "html" => ("a web page", "download the raw file instead"),
        Some(kind) if matches!(kind.extension(), "rtf" | "doc" | "docx" | "odt") => {
            ("a word processor's document", "save it as plain text")
        }
        Some(kind) if matches!(kind.extension(), "xls" | "xlsx" | "ods") => {
            ("a spreadsheet", for_deck("save it as CSV, and import that"))
        }
        _ if is_ron || start.is_empty() => return None,
        Some(kind) => {
            return Some((
                format!("a file in {} format", kind.extension().to_uppercase()),
                NEEDS_RON,
            ));
        }
        _ if !is_text => ("a binary file", NEEDS_RON),
        _ if serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => ("JSON", NEEDS_RON),
        _ if is_table(path, start) => {
            ("a spreadsheet saved as CSV", for_deck("import it to make one"))
        }
        _ if !text.contains('(') || !text.contains(':') => ("plain text", NEEDS_RON),
        _ => return None,
    };
    Some((what.into(), advice))
}

fn is_table(path: &Path, text: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    let first_line = text.lines().next().unwrap_or_default();
    let has_columns = first_line.contains([',', ';', '\t']) && !first_line.contains(['(', ':']);
    has_columns || ending.eq_ignore_ascii_case("csv") || ending.eq_ignore_ascii_case("tsv")
}
