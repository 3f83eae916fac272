//! One value in a file. A reader that finds it wrong reports why and returns `None`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::document::Document;
use super::{Fields, parts};
use crate::text::listed;
use crate::text::names::{is_blank, is_unprintable};

/// How many known words a message lists at most.
const MOST_LISTED: usize = 24;

/// One value in a file, which knows its position and can report a problem there.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document,
    folded: &'a str,
}

impl<'a> Node<'a> {
    pub(super) fn new(document: &'a Document, folded: &'a str) -> Self {
        Self { document, folded }
    }

    fn part(self, folded: &'a str) -> Self {
        Self { folded, ..self }
    }

    pub fn refuse<T>(self, cause: impl Display, help: impl Display) -> Option<T> {
        let span = self.document.span_of(self.folded);
        self.document.report(span, cause.to_string(), help.to_string());
        None
    }

    /// Notes something that is odd, in a file that must go on opening.
    pub fn warn(self, cause: impl Display, help: impl Display) {
        let span = self.document.span_of(self.folded);
        self.document.warn(span, cause.to_string(), help.to_string());
    }

    /// Runs `read`, and puts `context` before the cause of each problem that it reports.
    pub fn within<T>(
        self,
        context: impl Display,
        read: impl FnOnce(Self) -> Option<T>,
    ) -> Option<T> {
        let known = self.document.problems.borrow().len();
        let value = read(self);
        for problem in &mut self.document.problems.borrow_mut()[known..] {
            problem.cause = format!("{context}: {}", problem.cause);
        }
        value
    }

    /// Runs `read`, and drops its value if it reported any problem.
    pub fn strictly<T>(self, read: impl FnOnce(Self) -> Option<T>) -> Option<T> {
        let known = self.document.problems.borrow().len();
        let value = read(self);
        value.filter(|_| self.document.problems.borrow().len() == known && !self.document.is_full())
    }

    pub fn number<T: TryFrom<u64>>(self, what: &str, range: RangeInclusive<u64>) -> Option<T> {
        // Plain digits are the usual case, and far quicker. RON has `1_000` and `0x10` too.
        let number = self.folded.parse().ok().or_else(|| ron::from_str::<u64>(self.folded).ok());
        let number = number.filter(|number| range.contains(number));
        number.and_then(|number| number.try_into().ok()).or_else(|| {
            let help = format!("write a whole number from {} to {}", range.start(), range.end());
            self.refuse(format!("{what} cannot be {}", self.cited()), help)
        })
    }

    /// A whole number that may be below zero.
    pub fn signed(self, what: &str, range: RangeInclusive<i32>) -> Option<i32> {
        let number = ron::from_str::<i32>(self.folded).ok();
        number.filter(|number| range.contains(number)).or_else(|| {
            let help = format!("write a whole number from {} to {}", range.start(), range.end());
            self.refuse(format!("{what} cannot be {}", self.cited()), help)
        })
    }

    pub fn flag(self, what: &str) -> Option<bool> {
        let flag = self.folded.parse().ok();
        flag.or_else(|| {
            self.refuse(format!("{what} cannot be {}", self.cited()), "write true or false")
        })
    }

    /// Text on one line, its length counted in code points.
    pub fn line(self, what: &str, length: RangeInclusive<usize>) -> Option<String> {
        self.text(what, length, char::is_control)
    }

    pub fn paragraphs(self, what: &str, length: RangeInclusive<usize>) -> Option<String> {
        self.text(what, length, |character| character.is_control() && character != '\n')
    }

    fn text(
        self,
        what: &str,
        length: RangeInclusive<usize>,
        forbidden: fn(char) -> bool,
    ) -> Option<String> {
        let Ok(text) = ron::from_str::<String>(self.source()) else {
            let help = "write it plainly in straight quotes, \"like this\"";
            return self.refuse(format!("{what} must be text"), help);
        };
        let count = text.chars().count();
        if !length.contains(&count) {
            let help = format!("use {} to {}", length.start(), length.end());
            return self.refuse(format!("{what} has {count} characters"), help);
        }
        if *length.start() > 0 && is_blank(&text) {
            self.warn(format!("{what} has nothing in it that can be seen"), "add a letter");
        } else if let Some(control) =
            text.chars().find(|&letter| is_unprintable(letter) && !letter.is_control())
        {
            let code = u32::from(control);
            self.warn(
                format!("{what} holds U+{code:X}, which upsets the text after it"),
                "remove it",
            );
        }
        match text.chars().find(|&character| forbidden(character)) {
            Some('\n') => self.refuse(
                format!("{what} holds a line break, which is a control character"),
                "keep it on one line",
            ),
            Some(character) => self
                .refuse(format!("{what} holds the control character {character:?}"), "remove it"),
            None => Some(text),
        }
    }

    /// The items of `[a, b]`, where `plural` names them.
    pub fn items(self, plural: &str, count: RangeInclusive<usize>) -> Option<Vec<Self>> {
        let items = self.any_items(plural, &count)?;
        self.check_count(plural, items.len(), count).map(|()| items)
    }

    /// Reads every item, so that the problems of all of them are reported.
    pub fn list<T>(
        self,
        plural: &str,
        count: RangeInclusive<usize>,
        read: impl FnMut(Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let items = self.any_items(plural, &count)?;
        let most = *count.end();
        let counted = self.check_count(plural, items.len(), count);
        let items: Vec<Option<T>> = items.into_iter().take(most).map(read).collect();
        counted.and(items.into_iter().collect())
    }

    fn any_items(self, plural: &str, count: &RangeInclusive<usize>) -> Option<Vec<Self>> {
        // serde writes an array of a fixed length in round brackets.
        let array = || parts::tuple(self.folded).filter(|_| count.start() == count.end());
        let items = parts::list(self.folded).or_else(array).or_else(|| {
            let help = "put them in square brackets, [like, this]";
            self.refuse(format!("the {plural} must be a list"), help)
        })?;
        Some(items.into_iter().map(|item| self.part(item)).collect())
    }

    fn check_count(self, plural: &str, count: usize, allowed: RangeInclusive<usize>) -> Option<()> {
        let help = match allowed.into_inner() {
            (least, most) if (least..=most).contains(&count) => return Some(()),
            (least, most) if least == most => format!("there must be exactly {least}"),
            (least, most) => format!("there must be {least} to {most}"),
        };
        self.refuse(format!("the number of {plural} is {count}"), help)
    }

    /// The items of `(a, b)`. `shape` shows a right one.
    pub fn tuple<const N: usize>(self, shape: &str) -> Option<[Self; N]> {
        let items = parts::tuple(self.folded).and_then(|items| <[&str; N]>::try_from(items).ok());
        let items = items.map(|items| items.map(|item| self.part(item)));
        items.or_else(|| self.refuse("this has the wrong shape", format!("write it like {shape}")))
    }

    /// The fields of `(a: 1)`, or of `Kind(a: 1)`. A value may be written `Some(1)`.
    pub fn fields(self, kind: &'static str) -> Option<Fields<'a>> {
        let Some(pairs) = parts::fields(self.split_word().1.folded) else {
            let help = "write its fields in round brackets, (like: this)";
            return self.refuse(format!("this is not a {kind}"), help);
        };
        self.without_name(kind);
        let pair = |(name, value)| (self.part(name), self.part(parts::without_some(value)));
        Some(Fields::new(self, kind, pairs.into_iter().map(pair).collect()))
    }

    /// What follows the name in `Kind(…)`. A program that writes RON has names of its own, so any
    /// will do, but one that holds no noun of `kind` may be a slip and gets a warning.
    pub fn without_name(self, kind: &str) -> Self {
        let (name, rest) = self.split_word();
        let nouns =
            kind.split(|letter: char| !letter.is_alphabetic()).filter(|noun| noun.len() > 2);
        let mut stems = nouns.map(|noun| noun.trim_end_matches("es").trim_end_matches('s'));
        if !name.is_empty() && !rest.is_empty() && !stems.any(|stem| name.folded.contains(stem)) {
            let cause = format!("this is a {kind}, but it is named {}", name.cited());
            name.warn(cause, "remove this name; none is needed");
        }
        if rest.is_empty() { self } else { rest }
    }

    /// Looks up the word that starts `Word(…)`, and returns its meaning and what follows it.
    pub fn variant<T: Copy>(self, what: &str, words: &[(&str, T)]) -> Option<(T, Self)> {
        let (word, rest) = self.split_word();
        let names = words.iter().map(|&(name, _)| name);
        let meant = names.clone().find(|name| word.is(name)).or_else(|| {
            let wrong = if word.is_empty() { self } else { word };
            wrong.refuse_word(format!("{} is not {what}", wrong.cited()), names)
        })?;
        words.iter().find(|&&(name, _)| name == meant).map(|&(_, meaning)| (meaning, rest))
    }

    /// A word that stands alone, such as `Orange`.
    pub fn word<T: Copy>(self, what: &str, words: &[(&str, T)]) -> Option<T> {
        let (meaning, rest) = self.variant(what, words)?;
        rest.nothing().map(|()| meaning)
    }

    /// Text that is one of `known`, by its place among them.
    pub fn one_of(self, what: &str, known: &[impl AsRef<str>]) -> Option<usize> {
        let text = self.line(what, 0..=usize::MAX)?;
        let words = known.iter().map(AsRef::as_ref);
        words.clone().position(|word| word.to_lowercase() == text.to_lowercase()).or_else(|| {
            let meant =
                self.refuse_word(format!("{} is not {what}", self.cited()), words.clone())?;
            words.clone().position(|word| word == meant)
        })
    }

    /// For what only the game writes, where serde's own message is enough.
    pub fn parse<T: DeserializeOwned>(self, what: &str) -> Option<T> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let parsed = options.from_str(self.source());
        parsed.map_or_else(|error| self.refuse(format!("this is not {what}"), error.code), Some)
    }

    /// Its text as its author wrote it.
    pub fn source(self) -> &'a str {
        &self.document.original[self.document.span_of(self.folded)]
    }

    pub fn is_list(self) -> bool {
        self.folded.starts_with('[')
    }

    pub fn is_text(self) -> bool {
        self.folded.ends_with(['"', '#'])
    }

    /// Checks that nothing follows a word.
    pub fn nothing(self) -> Option<()> {
        if self.is_empty() {
            Some(())
        } else {
            self.refuse("nothing belongs after this word", "remove it")
        }
    }

    fn is_empty(self) -> bool {
        self.folded.is_empty()
    }

    pub(super) fn is(self, word: &str) -> bool {
        self.folded.eq_ignore_ascii_case(word)
    }

    fn split_word(self) -> (Self, Self) {
        let end =
            self.folded.find(|character: char| !character.is_alphanumeric() && character != '_');
        let (word, rest) = self.folded.split_at(end.unwrap_or(self.folded.len()));
        (self.part(word), self.part(rest))
    }

    /// The text as its author wrote it, short enough to quote.
    pub(super) fn cited(self) -> String {
        let original = self.source();
        let shown: String =
            original.chars().take_while(|&character| character != '\n').take(30).collect();
        format!("`{shown}{}`", if shown.len() < original.len() { "…" } else { "" })
    }

    /// Refuses this word, and returns the known one that was most likely meant, so that reading
    /// can go on.
    pub(super) fn refuse_word<'w>(
        self,
        cause: String,
        known: impl Iterator<Item = &'w str> + Clone,
    ) -> Option<&'w str> {
        if self.document.is_full() {
            return None;
        }
        let typed = self.folded[..self.folded.floor_char_boundary(40)].trim_matches('"');
        let likeness =
            |word: &str| strsim::normalized_damerau_levenshtein(typed, &word.to_lowercase());
        let nearest =
            known.clone().map(|word| (likeness(word), word)).min_by(|a, b| b.0.total_cmp(&a.0));
        let meant = nearest.filter(|&(likeness, _)| likeness >= 0.5).map(|(_, word)| word);
        let choices = known.take(MOST_LISTED).map(|word| format!("`{word}`"));
        let help = match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use {}", listed(choices, "or")),
        };
        self.refuse(cause, help).or(meant)
    }
}
