//! A list or a set of fields, with the spaces and comments that lie between its items.

use std::fmt;

use super::parts;
use super::tokens::{Token, comments, offset, tokens};

/// A list or a set of fields as it was written, with its spaces and comments.
pub struct Layout {
    /// Through the bracket, and whatever follows it on its line.
    opening: String,
    pub entries: Vec<Entry>,
    closing: String,
    has_last_comma: bool,
}

/// One item of a [`Layout`], with the spaces and comments around it.
#[derive(Default)]
pub struct Entry {
    /// The lines above the item, and its indent.
    lead: String,
    /// Empty where only comments are left.
    pub item: String,
    /// The rest of its line, after the comma.
    tail: String,
}

impl Layout {
    pub fn of(text: &str) -> Option<Self> {
        let (_, bracket) = tokens(text).find(|&(token, _)| token == Token::Open)?;
        let items = parts::items(&text[offset(text, bracket)..], bracket)?;
        let mut cursor = offset(text, bracket) + 1;
        let mut opening = text[..cursor].to_owned();
        let mut entries = Vec::<Entry>::new();
        let mut pass_gap = |gap: &str, entries: &mut [Entry]| {
            let (tail, lead) = split_gap(gap);
            entries.last_mut().map_or(&mut opening, |entry| &mut entry.tail).push_str(&tail);
            lead
        };
        for item in items {
            let lead = pass_gap(&text[cursor..offset(text, item)], &mut entries);
            entries.push(Entry { lead, item: item.into(), tail: String::new() });
            cursor = offset(text, item) + item.len();
        }
        let closing = pass_gap(&text[cursor..], &mut entries);
        let has_last_comma = tokens(&text[cursor..]).any(|(token, _)| token == Token::Comma);
        Some(Self { opening, entries, closing, has_last_comma })
    }

    /// Where a new item stands: on a line of its own, if the others do.
    pub fn blank_entry(&self) -> Entry {
        let on_own_line = self.entries.iter().find(|entry| entry.lead.contains('\n'));
        let lead = on_own_line.map_or(String::new(), |entry| format!("\n{}", entry.indent()));
        Entry { lead, ..Entry::default() }
    }
}

/// The end of one item's line and the start of the next's, less the comma.
fn split_gap(gap: &str) -> (String, String) {
    let pieces: Vec<_> = tokens(gap).filter(|&(token, _)| token != Token::Comma).collect();
    let line_end =
        pieces.iter().position(|&(token, piece)| token == Token::Space && piece.contains('\n'));
    let (tail, lead) = pieces.split_at(line_end.unwrap_or(0));
    [tail, lead].map(|pieces| pieces.iter().map(|&(_, piece)| piece).collect()).into()
}

impl Entry {
    pub fn indent(&self) -> &str {
        let line = self.lead.rsplit_once('\n').map_or("", |(_, line)| line);
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn holding(&self, item: String) -> Self {
        Self { lead: self.lead.clone(), item, tail: self.tail.clone() }
    }

    /// Its comments alone, a line each.
    pub fn emptied(&self) -> Self {
        let all = [&self.lead, &self.item, &self.tail].into_iter().flat_map(|text| comments(text));
        let lead = all.flat_map(|comment| ["\n", self.indent(), comment]).collect();
        Self { lead, ..Self::default() }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let last = self.entries.iter().rposition(|entry| !entry.item.is_empty());
        let mut pieces = vec![self.opening.as_str()];
        for (index, Entry { lead, item, tail }) in self.entries.iter().enumerate() {
            let has_comma = !item.is_empty() && (self.has_last_comma || Some(index) != last);
            let is_cramped = index > 0 && lead.is_empty() && !item.is_empty();
            pieces.extend([if is_cramped { " " } else { lead }, item]);
            pieces.extend([if has_comma { "," } else { "" }, tail]);
        }
        pieces.push(&self.closing);
        let mut is_in_comment = false;
        for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
            // A line comment would swallow whatever has moved up beside it.
            if is_in_comment && !piece.trim_start_matches([' ', '\t']).starts_with('\n') {
                f.write_str("\n")?;
            }
            f.write_str(piece)?;
            is_in_comment = tokens(piece).last().is_some_and(|(_, last)| last.starts_with("//"));
        }
        Ok(())
    }
}
