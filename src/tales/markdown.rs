//! An adventure as a story to keep.

use std::path::PathBuf;

use super::narration::{self, LineKind};
use super::record::TaleRecord;
use crate::storage::{Home, WriteError, write_new};

pub fn save(home: &Home, record: &TaleRecord) -> Result<PathBuf, WriteError> {
    let name = Vec::from_iter(record.title().split(' ').take(8)).join(" ");
    write_new(&home.stories(), &name, "story.md", of(record))
}

pub fn of(record: &TaleRecord) -> String {
    let setup = record.adventure().setup();
    let mut blocks = vec![
        format!("# {}", escaped(record.title())),
        format!("*Played on {}.*", escaped(&record.occasion.day)),
    ];
    blocks.extend(setup.tale.as_ref().map(|_| escaped(&setup.goal)));
    let cast = setup.party.iter().map(|beast| {
        let about = format!("{}, of the {}", beast.species, beast.guild);
        format!("- {}: {}", escaped(&beast.name), escaped(&about))
    });
    blocks.push(Vec::from_iter(cast).join("\n"));
    blocks.extend(narration::bonds(setup).map(|bond| escaped(&bond)));
    let lines = record.events().iter().flat_map(|event| narration::lines(event, setup));
    blocks.extend(lines.filter_map(|(voice, text)| match voice {
        LineKind::Title => Some(format!("## {}", escaped(&text))),
        LineKind::Story => Some(Vec::from_iter(text.lines().map(escaped)).join("\n")),
        LineKind::Rules | LineKind::Trouble => Some(format!("> {}", escaped(&text))),
        LineKind::Owl => None,
    }));
    blocks.join("\n\n") + "\n"
}

/// One line, in which nothing is read as Markdown or HTML.
fn escaped(line: &str) -> String {
    let line = line.trim().replace(char::is_control, " ");
    let marker = line.find(|letter: char| !letter.is_ascii_digit());
    let escape = |(index, letter): (usize, char)| {
        let opens_a_block =
            Some(index) == marker && if index == 0 { "-+=" } else { ".)" }.contains(letter);
        let is_special = opens_a_block || "\\`*_[]<>#|~&$".contains(letter);
        is_special.then_some('\\').into_iter().chain([letter])
    };
    line.char_indices().flat_map(escape).collect()
}
