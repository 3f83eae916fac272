//! The parts that a tale's scenes share: prose, answers, costs, and the names that they refer to.

use std::cell::RefCell;
use std::collections::HashSet;

use super::{LINE_LIMIT, NAME_LIMIT, PROSE_LIMIT, WOODLAND};
use crate::ron_file::{Fields, Node};
use crate::tales::narration::PLACEHOLDERS;
use crate::tales::{Answer, Cost, Loss};
use crate::text::listed;
use crate::text::names::is_blank;

const MOST_ANSWERS: usize = 6;

/// The names that scenes may refer to, and what they gain and need so far.
pub struct SceneReader<'a> {
    pub ids: Vec<String>,
    format: u64,
    knacks: Vec<&'static str>,
    gained: RefCell<Vec<String>>,
    needed: RefCell<Vec<Node<'a>>>,
}

impl<'a> SceneReader<'a> {
    pub fn new(ids: Vec<String>, format: u64) -> Self {
        let knacks = WOODLAND.knacks();
        Self { ids, format, knacks, gained: RefCell::default(), needed: RefCell::default() }
    }

    /// A field that format 2 added. Reading goes on even if the file says format 1.
    pub fn field_of_2(&self, fields: &Fields<'a>, name: &str) -> Option<Node<'a>> {
        let node = fields.get(name)?;
        if self.format < 2 {
            let cause = format!("`{name}` needs format 2, and this tale says 1");
            node.refuse::<()>(cause, "write `format: 2` at the top of the tale");
        }
        Some(node)
    }

    pub fn scene(&self, node: Node) -> Option<usize> {
        node.one_of("a scene's id", &self.ids)
    }

    pub fn knack(&self, node: Node) -> Option<String> {
        node.one_of("a knack that any tag has", &self.knacks).map(|knack| self.knacks[knack].into())
    }

    pub fn gain(&self, fields: &Fields) -> Option<String> {
        let thing = fields.optional("gain", |thing| label(thing, "what is gained", NAME_LIMIT))?;
        self.gained.borrow_mut().push(thing.clone());
        Some(thing)
    }

    pub fn need(&self, fields: &Fields<'a>, name: &str) -> Option<String> {
        let node = fields.get(name)?;
        let thing = node.line("what is needed", 1..=NAME_LIMIT)?;
        self.needed.borrow_mut().push(node);
        Some(thing)
    }

    /// Once every scene has been read.
    pub fn check_needs(&self) {
        let gained = self.gained.borrow();
        for node in self.needed.take() {
            if node.line("", 1..=NAME_LIMIT).is_some_and(|thing| !gained.contains(&thing)) {
                let known = listed(gained.iter().take(8).map(|thing| format!("`{thing}`")), "and");
                let help = if gained.is_empty() {
                    "give it with a `gain`".into()
                } else {
                    format!("the tale gives {known}")
                };
                node.refuse::<()>("the party can never gain this", help);
            }
        }
    }

    /// Nothing hangs on one tag, so there must be two different answers that are always open.
    pub fn answers(&self, node: Node<'a>, what: &str) -> Option<Vec<Answer>> {
        let answers = node.list("answers", 0..=MOST_ANSWERS, |answer| self.answer(answer))?;
        let open = answers.iter().filter(|answer| answer.needs.is_none());
        match HashSet::<_>::from_iter(open.map(|answer| &answer.knack)).len() {
            2.. => Some(answers),
            0 => node.refuse(
                format!("this {what} has no answer that is always open"),
                "add some with no `needs`",
            ),
            _ => node.refuse(
                format!("this {what} has only one answer"),
                "add one with another knack, and no `needs`",
            ),
        }
    }

    fn answer(&self, node: Node<'a>) -> Option<Answer> {
        let fields = node
            .fields("answer")?
            .only(&["knack", "likely", "idea", "text", "needs", "ticks", "gain", "to"]);
        let is_likely = fields.optional("likely", |flag| flag.flag("`likely`")).unwrap_or_default();
        let knack = match (fields.get("knack"), is_likely) {
            (Some(knack), false) => self.knack(knack).map(Some),
            (None, true) => Some(None),
            _ => node.refuse(
                "an answer has a knack, or else is likely",
                "give it `knack: \"climb\"` or `likely: true`",
            ),
        };
        let text = optional_prose(&fields, "text");
        let needs = self.need(&fields, "needs");
        let ticks = ticks(&fields);
        let gain = self.gain(&fields);
        let to = fields.optional("to", |to| self.scene(to));
        Some(Answer { idea: line(&fields, "idea")?, knack: knack?, text, needs, ticks, gain, to })
    }

    pub fn cost(&self, node: Node) -> Option<Cost> {
        let fields = node.fields("cost")?.only(&["text", "ticks", "tool", "to"]);
        let losses = [("Mislaid", Loss::Mislaid), ("Lost", Loss::Lost)];
        let tool = fields.optional("tool", |tool| tool.word("a way to lose a tool", &losses));
        let ticks = ticks(&fields);
        let to = fields.optional("to", |to| self.scene(to));
        Some(Cost { text: prose(&fields, "text")?, ticks, tool, to })
    }
}

pub fn ticks(fields: &Fields) -> u8 {
    let read = |ticks: Node| ticks.number("a number of ticks", 0..=Cost::MOST_TICKS.into());
    fields.optional("ticks", read).unwrap_or(0)
}

/// One line that players will read.
pub fn label(node: Node, what: &str, limit: usize) -> Option<String> {
    node.line(what, 1..=limit).inspect(|text| {
        if is_blank(text) {
            node.warn(format!("{what} is blank"), "write what players should read here");
        }
    })
}

/// It is shown as it is, with no names filled in.
pub fn line(fields: &Fields, name: &str) -> Option<String> {
    let node = fields.require(name)?;
    let text = label(node, &format!("`{name}`"), LINE_LIMIT)?;
    if PLACEHOLDERS.iter().any(|placeholder| text.contains(placeholder)) {
        let cause = format!("names are not filled in within `{name}`");
        return node.refuse(cause, "write it without the braces");
    }
    Some(text)
}

pub fn prose(fields: &Fields, name: &str) -> Option<String> {
    passage(fields.require(name)?)
}

pub fn optional_prose(fields: &Fields, name: &str) -> String {
    fields.optional(name, passage).unwrap_or_default()
}

/// Lines are joined, so that a file can wrap them. An empty line starts a paragraph.
pub fn passage(node: Node) -> Option<String> {
    let text = node.paragraphs("a passage", 1..=PROSE_LIMIT)?;
    let rest =
        PLACEHOLDERS.iter().fold(text.clone(), |text, placeholder| text.replace(placeholder, ""));
    if let Some((_, unknown)) = rest.split_once('{') {
        let word: String =
            unknown.chars().take_while(|letter| letter.is_alphanumeric()).take(20).collect();
        let known = listed(PLACEHOLDERS.map(|placeholder| format!("`{placeholder}`")), "or");
        return node.refuse(format!("`{{{word}}}` stands for nothing"), format!("use {known}"));
    }
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    Some(Vec::from_iter(paragraphs.map(|lines| lines.join(" "))).join("\n\n"))
}
