//! A beast's file in `beasts/`. A record holds its party in the same form.

use std::path::{Path, PathBuf};

use super::{FORMAT, LINE_LIMIT, NAME_LIMIT};
use crate::ron_file::{self, FileError, Node, list_lines, quoted};
use crate::rules::LONGEST_NAME;
use crate::storage::folder::{left_out, newest_first};
use crate::storage::{
    FileFormat, FileKind, Home, WriteError, field_lines, ron_files, write_new, write_whole,
};
use crate::tales::{Beast, Look, Tag};

const LISTS: [&str; 3] = ["tools", "talents", "traits"];
const LONGEST_HISTORY_LINE: usize = 400;

pub const BEAST_FILE: FileFormat<Beast> = FileFormat::new(FileKind::Beast, 1, beast_from);

/// The one that was used last comes first, and whatever is not a `.ron` file comes last.
pub fn all(home: &Home) -> Vec<(PathBuf, Result<Beast, FileError>)> {
    let paths = newest_first(ron_files(&home.beasts()));
    let unread = left_out(&home.beasts()).into_iter().map(|why| (home.0.join(&why.file), Err(why)));
    paths.into_iter().map(|path| (path.clone(), BEAST_FILE.open(&path))).chain(unread).collect()
}

/// What would keep it from being read back.
pub fn problem(beast: &Beast) -> Option<String> {
    BEAST_FILE.faults_of_new(&to_ron(beast)).first().map(ToString::to_string)
}

pub fn add(home: &Home, beast: &Beast) -> Result<PathBuf, WriteError> {
    write_new(&home.beasts(), &beast.name, "beast.ron", to_ron(beast) + "\n")
}

/// Changes a beast as its file has it now, and keeps the file's comments and line endings.
pub fn change(path: &Path, change: impl FnOnce(&mut Beast)) -> Result<(), FileError> {
    let file = path.display().to_string();
    let bytes = BEAST_FILE.read_bytes(path)?;
    let before = BEAST_FILE.parse(&file, &bytes)?;
    let mut after = before.clone();
    change(&mut after);
    let revised =
        ron_file::rewrite(&bytes, &before, &after, to_ron, |bytes| BEAST_FILE.parse("", bytes));
    BEAST_FILE.parse(&file, revised.as_bytes())?;
    write_whole(path, revised)
        .map_err(|error| FileError::whole(file, format!("could not be written: {}", error.cause)))
}

pub fn to_ron(beast: &Beast) -> String {
    let mut fields = vec![
        format!("format: {FORMAT}"),
        format!("name: {}", quoted(&beast.name)),
        format!("species: {}", quoted(&beast.species)),
        format!("look: {:?}", beast.look),
        format!("guild: {}", quoted(&beast.guild)),
        format!("skill: {}", tag_to_ron(&beast.tags[Beast::SKILL])),
    ];
    for (name, tags) in LISTS.iter().zip(beast.tags.chunks(3)) {
        fields.push(format!("{name}: {}", list_lines(tags.iter().map(tag_to_ron))));
    }
    if !beast.history.is_empty() {
        let lines = beast.history.iter().map(|line| quoted(line));
        fields.push(format!("history: {}", list_lines(lines)));
    }
    field_lines(&fields)
}

fn tag_to_ron(Tag { name, knacks, line }: &Tag) -> String {
    let knacks = Vec::from_iter(knacks.iter().map(|knack| quoted(knack))).join(", ");
    let line = line.as_ref().map_or(String::new(), |line| format!(", line: {}", quoted(line)));
    format!("(name: {}, knacks: [{knacks}]{line})", quoted(name))
}

pub fn beast_from(node: Node) -> Option<Beast> {
    let known =
        [&["format", "name", "species", "look", "guild", "skill", "history"][..], &LISTS].concat();
    let fields = node.fields("beast")?.format(FORMAT)?.only(&known);
    let [name, species, guild] =
        [("name", LONGEST_NAME), ("species", NAME_LIMIT), ("guild", NAME_LIMIT)].map(
            |(field, longest)| fields.require(field)?.line(&format!("the {field}"), 1..=longest),
        );
    let look = fields.require("look").and_then(|look| look.word("a look", Look::NAMED));
    let [tools, talents, traits] =
        LISTS.map(|list| fields.require(list)?.list(list, 3..=3, tag_from));
    let history = fields.list("history", usize::MAX, |line| {
        line.line("a line of history", 1..=LONGEST_HISTORY_LINE)
    });
    let skill = tag_from(fields.require("skill")?)?;
    let tags = [tools?, talents?, traits?, vec![skill]].concat().try_into().ok()?;
    Some(Beast { name: name?, species: species?, look: look?, guild: guild?, tags, history })
}

pub fn tag_from(node: Node) -> Option<Tag> {
    let fields = node.fields("tag")?.only(&["name", "knacks", "line"]);
    let name = fields.require("name").and_then(|name| name.line("a tag's name", 1..=NAME_LIMIT));
    let line = fields.optional("line", |line| line.line("a tag's line", 1..=LINE_LIMIT));
    let knack =
        |knack: Node| knack.line("a knack", 1..=LONGEST_NAME).map(|knack| knack.to_lowercase());
    let knacks = fields.require("knacks")?.list("knacks", Tag::KNACKS, knack)?;
    Some(Tag { name: name?, knacks, line })
}
