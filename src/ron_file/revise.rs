//! Carries a change into a file that a person laid out. What did not change stays as they wrote
//! it, and every comment stays.

use similar::{Algorithm, capture_diff_slices};

use super::document::fold;
use super::layout::{Entry, Layout};
use super::parts;
use super::tokens::{comments, offset};

/// `original` with the changes that lead from `before` to `after`, both as we would write them.
/// `before` says the same as `original`. `None` where `original` is not RON.
pub fn revise(original: &str, before: &str, after: &str) -> Option<String> {
    let folded = fold(original);
    let root = parts::root(&folded).ok()?;
    let start = offset(&folded, root);
    let end = start + root.len();
    let value = revised(&original[start..end], before, after, "");
    Some([&original[..start], &value, &original[end..]].concat())
}

/// `after`, under all of the comments in `original`.
pub fn replace(original: &str, after: &str, indent: &str) -> String {
    let kept = |comment| {
        if str::starts_with(comment, "//") { [comment, "\n", indent] } else { [comment, " ", ""] }
    };
    comments(original).flat_map(kept).chain([after]).collect()
}

fn revised(original: &str, before: &str, after: &str, indent: &str) -> String {
    if before == after {
        return original.into();
    }
    let inner = parts::without_some(original);
    if inner.len() < original.len() {
        let (opening, rest) = original.split_at(offset(original, inner));
        return [opening, &revised(inner, before, after, indent), &rest[inner.len()..]].concat();
    }
    let layout =
        revised_list(original, before, after).or_else(|| revised_fields(original, before, after));
    layout.map_or_else(|| replace(original, after, indent), |layout| layout.to_string())
}

fn revised_list(original: &str, before: &str, after: &str) -> Option<Layout> {
    let before = parts::list(before)?;
    let after = parts::list(after)?;
    let mut layout = Layout::of(original).filter(|layout| layout.entries.len() == before.len())?;
    let blank = layout.blank_entry();
    let old = std::mem::take(&mut layout.entries);
    for change in capture_diff_slices(Algorithm::Myers, &before, &after) {
        let mut successors = after[change.new_range()].iter();
        for index in change.old_range() {
            let entry = &old[index];
            layout.entries.push(match successors.next() {
                Some(item) => {
                    entry.holding(revised(&entry.item, before[index], item, entry.indent()))
                }
                None => entry.emptied(),
            });
        }
        layout.entries.extend(successors.map(|&item| blank.holding(item.into())));
    }
    Some(layout)
}

fn revised_fields(original: &str, before: &str, after: &str) -> Option<Layout> {
    let before = parts::fields(before)?;
    let after = parts::fields(after)?;
    let mut layout = Layout::of(original)?;
    let blank = layout.blank_entry();
    let entries = &mut layout.entries;
    for (name, _) in before.iter().filter(|(name, _)| value_of(&after, name).is_none()) {
        if let Some(place) = place_of(entries, name) {
            entries[place] = entries[place].emptied();
        }
    }
    let mut next = 0;
    for &(name, value) in &after {
        let old = value_of(&before, name).unwrap_or_default();
        match place_of(entries, name) {
            Some(place) => {
                let entry = &entries[place];
                let (_, original) = parts::field(&entry.item)?;
                let label = &entry.item[..offset(&entry.item, original)];
                let value = revised(original, old, value, entry.indent());
                entries[place] = entry.holding(format!("{label}{value}"));
                next = place + 1;
            }
            // It was left to its default, which still holds.
            None if old == value => {}
            None => {
                entries.insert(next, blank.holding(format!("{name}: {value}")));
                next += 1;
            }
        }
    }
    Some(layout)
}

fn value_of<'a>(fields: &[(&str, &'a str)], name: &str) -> Option<&'a str> {
    fields.iter().find(|(other, _)| *other == name).map(|&(_, value)| value)
}

fn place_of(entries: &[Entry], name: &str) -> Option<usize> {
    entries.iter().position(|entry| {
        parts::field(&entry.item).is_some_and(|(key, _)| key.eq_ignore_ascii_case(name))
    })
}
