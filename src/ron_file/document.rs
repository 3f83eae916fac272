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
}

/// Decodes a file and hands its one value to `build`, which reports problems through the nodes.
///
/// # Errors
/// The file is refused if anything was reported, even where `build` could carry on.
pub fn read<T>(
    file: &str,
    bytes: &[u8],
    build: impl FnOnce(Node) -> Option<T>,
) -> Result<T, FileError> {
    let original = decode(bytes);
    let folded = fold(&original);
    let document = Document { original, folded, problems: RefCell::default() };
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
    value.filter(|_| problems.is_empty()).ok_or_else(|| FileError { file: file.into(), problems })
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
        if !self.is_full() {
            let excerpt = Some(Excerpt::new(&self.original, span));
            self.problems.borrow_mut().push(Problem { cause, help: Some(help), excerpt });
        }
    }

    /// Whether it has all the problems that will be shown.
    pub(super) fn is_full(&self) -> bool {
        self.problems.borrow().len() >= MOST_PROBLEMS
    }
}
