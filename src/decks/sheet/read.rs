//! From a sheet, however a spreadsheet saved it, to cards.

use std::path::Path;
use std::sync::LazyLock;

use super::Column;
use super::cells::{self, Mistake};
use crate::decks::format::DECK_FILE;
use crate::decks::format::limits::{CARD_TEXT_LENGTH, COPIES, NAME_LENGTH, PATH_LENGTH};
use crate::decks::pack::is_inside_pack;
use crate::ron_file::{FileError, Problem, decode};
use crate::rules::{ByTier, Card, CardHeading, LocationKind, PictureFile, Rules, Tier};
use crate::text::listed;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const MOST_PROBLEMS: usize = 20;

/// One row, with its number as a spreadsheet shows it.
struct Row {
    number: usize,
    cells: Vec<String>,
}

/// Where each column that a sheet has stands.
struct Headings(Vec<(Column, usize)>);

/// The cards of each colour. Their treats must be among those of the `rules`.
pub fn read(path: &Path, rules: &Rules) -> Result<ByTier<Vec<Card>>, FileError> {
    let bytes = DECK_FILE.read_bytes(path)?;
    parse(&bytes, rules)
        .map_err(|problems| FileError { file: path.display().to_string(), problems })
}

pub(super) fn parse(bytes: &[u8], rules: &Rules) -> Result<ByTier<Vec<Card>>, Vec<Problem>> {
    if bytes.len() > DECK_FILE.size_limit {
        return Err(vec![problem("it is larger than the limit of 1 MiB", "remove some rows")]);
    }
    if infer::get(bytes).is_some_and(|kind| kind.matcher_type() != infer::MatcherType::Text) {
        return Err(vec![problem("it is not text", "in the spreadsheet, save it as CSV")]);
    }
    let text = decode(bytes);
    let (headings, rows) = find_table(&text).map_err(|problem| vec![problem])?;
    let mut cards = ByTier([const { Vec::new() }; 3]);
    let mut problems = Vec::new();
    for row in &rows {
        let mut reader = RowReader { row, headings: &headings, rules, problems: &mut problems };
        if let Some((tier, card)) = reader.card() {
            cards[tier].push(card);
        }
        if problems.len() >= MOST_PROBLEMS {
            break;
        }
    }
    if rows.is_empty() {
        problems.push(problem("it has no cards", "add a row for each, under the headings"));
    }
    if problems.is_empty() { Ok(cards) } else { Err(problems) }
}

fn problem(cause: impl Into<String>, help: impl Into<String>) -> Problem {
    Problem { cause: cause.into(), help: Some(help.into()), excerpt: None }
}

/// The row that has the most headings, with whichever delimiter gives it most, and the rows under it.
fn find_table(text: &str) -> Result<(Headings, Vec<Row>), Problem> {
    let tables = DELIMITERS.into_iter().filter_map(|delimiter| {
        let mut rows = rows(text, delimiter);
        let found = |row: &Row| Headings::of(row).0.len();
        let top = (0..rows.len()).rev().max_by_key(|&index| found(&rows[index]))?;
        let below = rows.split_off(top + 1);
        Some((Headings::of(&rows[top]), rows[top].number, below))
    });
    let all =
        listed(Column::ALL.into_iter().filter(|it| it.is_needed()).map(Column::heading), "and");
    let best = tables.max_by_key(|(headings, ..)| headings.0.len());
    let Some((headings, number, rows)) = best.filter(|(headings, ..)| headings.0.len() > 1) else {
        return Err(problem("it has no row of headings", format!("give it the columns {all}")));
    };
    for column in Column::ALL {
        let heading = column.heading();
        match headings.0.iter().filter(|found| found.0 == column).count() {
            0 if column.is_needed() => {
                let cause = format!("row {number} has no heading `{heading}`");
                return Err(problem(cause, format!("a sheet needs the columns {all}")));
            }
            2.. => {
                let cause = format!("row {number} has the heading `{heading}` twice");
                return Err(problem(cause, "keep one of those columns"));
            }
            _ => {}
        }
    }
    Ok((headings, rows))
}

/// All that are not empty.
fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut number = 0;
    let row = |record: csv::StringRecord| {
        // The reader passes over blank lines, which a spreadsheet numbers.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { number, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() }
    };
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten().map(row);
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

impl Headings {
    fn of(row: &Row) -> Self {
        static KEYS: LazyLock<[String; Column::ALL.len()]> =
            LazyLock::new(|| Column::ALL.map(|column| cells::key(&column.heading())));
        let column = |(place, cell): (usize, &String)| {
            let key = cells::key(cell).replace("color", "colour");
            Some((Column::ALL[KEYS.iter().position(|known| *known == key)?], place))
        };
        Self(row.cells.iter().enumerate().filter_map(column).collect())
    }

    fn place(&self, column: Column) -> Option<usize> {
        self.0.iter().find(|found| found.0 == column).map(|found| found.1)
    }
}

/// A column's letters in a spreadsheet: A to Z, then AA.
fn letters(place: usize) -> String {
    let before = (place / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (place % 26) as u8))
}

struct RowReader<'a> {
    row: &'a Row,
    headings: &'a Headings,
    rules: &'a Rules,
    problems: &'a mut Vec<Problem>,
}

impl RowReader<'_> {
    /// A column that the sheet lacks reads as an empty cell.
    fn cell<T>(
        &mut self,
        column: Column,
        read: impl FnOnce(&str) -> Result<T, Mistake>,
    ) -> Option<T> {
        let place = self.headings.place(column);
        let cell = place.and_then(|place| self.row.cells.get(place)).map_or("", String::as_str);
        let note = |Mistake { cause, help }| {
            let (row, letters) = (self.row.number, letters(place.unwrap_or(0)));
            let cause = format!("row {row}, column {letters} ({}): {cause}", column.heading());
            self.problems.push(problem(cause, help));
        };
        read(cell).map_err(note).ok()
    }

    fn text(&mut self, column: Column, most: usize) -> Option<Option<String>> {
        self.cell(column, |cell| cells::text(cell, column, most))
    }

    fn card(&mut self) -> Option<(Tier, Card)> {
        let rules = self.rules;
        let tier = self.cell(Column::Colour, cells::tier);
        let name = self.text(Column::Name, *NAME_LENGTH.end());
        let copies = self.cell(Column::Copies, |cell| match cell {
            "" => Ok(1),
            _ => cells::number(cell, "the number of copies", COPIES),
        });
        let text = self.text(Column::Text, *CARD_TEXT_LENGTH.end());
        let event = self.cell(Column::Event, |cell| cells::event(cell, rules));
        let picture = self.cell(Column::Picture, |cell| {
            match cells::text(cell, Column::Picture, *PATH_LENGTH.end())? {
                Some(path) if !is_inside_pack(&path) => {
                    cells::refuse("this path leads outside the pack", "write only the file's name")
                }
                path => Ok(path.map(PictureFile::named)),
            }
        });
        let [first, second, third] = [0, 1, 2].map(|index| {
            let kind = self.cell(Column::Kind(index), cells::kind)?;
            self.cell(Column::Rewards(index), |cell| cells::location(cell, kind, rules))
        });
        self.check_end()?;
        let heading = CardHeading { name: name?, text: text?, picture: picture?, event: event? };
        Some((tier?, Card { heading, copies: copies?, locations: [first?, second?, third?] }))
    }

    /// Rewards that were typed with a bare comma spill past the last column, where they would be lost.
    fn check_end(&mut self) -> Option<()> {
        let &(last, place) = self.headings.0.last()?;
        let next = self.row.cells.get(place + 1).map_or("", String::as_str);
        let is_spilt = cells::location(next, LocationKind::Open, self.rules)
            .is_ok_and(|location| !location.rewards.is_empty());
        self.cell(last, |_| match is_spilt {
            true => cells::refuse(
                "a reward has spilt into the next column",
                "put the whole cell in double quotes",
            ),
            false => Ok(()),
        })
    }
}
