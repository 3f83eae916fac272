//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::with_curly_quotes;

/// How many characters of a long line are shown on each side of a fault.
const CONTEXT: usize = 60;

/// One thing that is wrong with a file, and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: String,
    pub help: Option<String>,
    pub excerpt: Option<Excerpt>,
}

impl Problem {
    /// For text that the player never sees as a file.
    pub fn without_excerpt(self) -> Self {
        Self { excerpt: None, ..self }
    }
}

/// On one line, for the window.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.excerpt.as_ref().map(|excerpt| format!("line {}: ", excerpt.line));
        let line = line.unwrap_or_default();
        let help = self.help.as_ref().map_or(String::new(), |help| format!("; {help}"));
        f.write_str(&with_curly_quotes(&format!("{line}{}{help}", self.cause)))
    }
}

/// The line of a file on which a problem lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: usize,
    /// The text on that line, clipped around the fault.
    pub text: String,
    /// The bytes of it that are at fault.
    pub fault: Range<usize>,
}

impl Excerpt {
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let (before, rest) = text.split_at(span.start);
        let line_before = before.rsplit('\n').next().unwrap_or_default();
        let line_rest = rest.split('\n').next().unwrap_or_default();
        let lead_start = line_before.floor_char_boundary(line_before.len().saturating_sub(CONTEXT));
        let lead = match lead_start {
            0 => line_before.to_owned(),
            _ => format!("…{}", &line_before[lead_start..]),
        };
        let shown = &line_rest[..line_rest.floor_char_boundary(CONTEXT)];
        let ellipsis = if shown.len() < line_rest.len() { "…" } else { "" };
        Self {
            line: before.matches('\n').count() + 1,
            fault: lead.len()..lead.len() + span.len().min(shown.len()),
            text: format!("{lead}{shown}{ellipsis}"),
        }
    }
}

/// What is wrong with one file. It has at least one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub file: String,
    pub problems: Vec<Problem>,
}

impl FileError {
    /// A problem with the file as a whole.
    pub fn whole(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        let problem = Problem { cause: cause.to_string(), help: None, excerpt: None };
        Self { file: file.to_string(), problems: vec![problem] }
    }

    /// The file and its first problem, on one line.
    pub fn brief(&self) -> String {
        format!("{}: {}", self.file, self.problems[0])
    }

    /// The file, the line and the cause. A column in a clipped excerpt would mislead.
    pub fn title(&self, problem: &Problem) -> String {
        let line = problem.excerpt.as_ref().map(|excerpt| format!(", line {}", excerpt.line));
        format!("{}{}: {}", self.file, line.unwrap_or_default(), problem.cause)
    }

    /// For a terminal, as warnings instead of errors.
    pub fn as_warnings(&self) -> String {
        self.render(&Level::WARNING)
    }

    fn render(&self, level: &Level) -> String {
        let renderer = Renderer::plain().term_width(4 * CONTEXT);
        let render = |problem| renderer.render(&[self.report(level.clone(), problem)]);
        Vec::from_iter(self.problems.iter().map(render)).join("\n\n")
    }

    fn report<'a>(&'a self, level: Level<'a>, problem: &'a Problem) -> Group<'a> {
        let title = level.primary_title(self.title(problem));
        let Some(excerpt) = &problem.excerpt else {
            let help = problem.help.as_ref().map(|help| Level::HELP.message(help));
            return Group::with_title(title).elements(help);
        };
        let fault =
            AnnotationKind::Primary.span(excerpt.fault.clone()).label(problem.help.as_deref());
        title.element(Snippet::source(&excerpt.text).line_start(excerpt.line).annotation(fault))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Level::ERROR))
    }
}

impl std::error::Error for FileError {}
