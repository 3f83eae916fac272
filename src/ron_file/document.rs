//! A file being read, and the problems found in it so far.

use std::cell::RefCell;
use std::ops::Range;

use super::tokens::offset;
use super::{Excerpt, FileError, Node, Problem, decode, parts, syntax};

const MOST_PROBLEMS: usize = 20;

/// A file's text, and the problems found in it so far.
pub struct Document {
    pub(super) original: String,
    /// What RON parses: lower case, so that our words match in any case, and the same length, so
    /// that strings and excerpts can be cut from the original at the same offsets.
    folded: String,
    pub(super) problems: RefCell<Vec<Problem>>,
    warnings: RefCell<Vec<Problem>>,
}

/// What was made of a file.
pub struct Reading<T> {
    /// As much as could be built, which may be something even where there are problems.
    pub value: Option<T>,
    pub problems: Vec<Problem>,
    /// What is odd about the file, but does not keep it from opening.
    pub warnings: Vec<Problem>,
}

impl<T> Reading<T> {
    /// The value, unless any problem was reported.
    pub fn into_result(self, file: &str) -> Result<T, FileError> {
        let Self { value, problems, .. } = self;
        value
            .filter(|_| problems.is_empty())
            .ok_or_else(|| FileError { file: file.into(), problems })
    }
}

/// Decodes a file and hands its one value to `build`, which reports problems through the nodes.
pub fn read<T>(bytes: &[u8], build: impl FnOnce(Node) -> Option<T>) -> Reading<T> {
    let original = decode(bytes);
    let folded = fold(&original);
    let document =
        Document { original, folded, problems: RefCell::default(), warnings: RefCell::default() };
    let value = match parts::root(&document.folded) {
        Ok(root) => build(Node::new(&document, root)),
        Err(error) => {
            let mistake = syntax::explain(&document.original, &error);
            document.report(mistake.span, mistake.cause, mistake.help.into());
            None
        }
    };
    let mut problems = document.problems.into_inner();
    problems.sort_by_key(|problem| problem.excerpt.as_ref().map(|excerpt| excerpt.line));
    Reading { value, problems, warnings: document.warnings.into_inner() }
}

/// Lower case, and without the no-break spaces that come with text pasted from web pages.
pub(super) fn fold(text: &str) -> String {
    text.to_ascii_lowercase().replace('\u{a0}', "  ")
}

impl Document {
    /// Where a slice of the folded text lies.
    pub(super) fn span_of(&self, part: &str) -> Range<usize> {
        let start = offset(&self.folded, part);
        start..start + part.len()
    }

    pub(super) fn report(&self, span: Range<usize>, cause: String, help: String) {
        self.add_to(&self.problems, span, cause, help);
    }

    pub(super) fn warn(&self, span: Range<usize>, cause: String, help: String) {
        self.add_to(&self.warnings, span, cause, help);
    }

    fn add_to(
        &self,
        list: &RefCell<Vec<Problem>>,
        span: Range<usize>,
        cause: String,
        help: String,
    ) {
        if list.borrow().len() < MOST_PROBLEMS {
            let excerpt = Some(Excerpt::new(&self.original, span));
            list.borrow_mut().push(Problem { cause, help: Some(help), excerpt });
        }
    }

    /// Whether it has all the problems that will be shown.
    pub(super) fn is_full(&self) -> bool {
        self.problems.borrow().len() >= MOST_PROBLEMS
    }
}
