//! A deck's cards as a spreadsheet: a CSV file with a row for each card.

mod cells;
mod read;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use self::read::read;
use crate::rules::{Deck, Tier};

/// A column of a sheet. The last two are those of a location, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Colour,
    Name,
    Copies,
    Text,
    Event,
    Picture,
    Kind(usize),
    Rewards(usize),
}

impl Column {
    const ALL: [Self; 12] = [
        Self::Colour,
        Self::Name,
        Self::Copies,
        Self::Text,
        Self::Event,
        Self::Kind(0),
        Self::Rewards(0),
        Self::Kind(1),
        Self::Rewards(1),
        Self::Kind(2),
        Self::Rewards(2),
        Self::Picture,
    ];

    fn heading(self) -> String {
        match self {
            Self::Colour => "colour".into(),
            Self::Name => "name".into(),
            Self::Copies => "copies".into(),
            Self::Text => "text".into(),
            Self::Event => "event".into(),
            Self::Picture => "picture".into(),
            Self::Kind(location) => format!("kind {}", location + 1),
            Self::Rewards(location) => format!("rewards {}", location + 1),
        }
    }

    fn is_needed(self) -> bool {
        matches!(self, Self::Colour | Self::Kind(_) | Self::Rewards(_))
    }
}

/// By its name. Excel saves tab-separated text as `.txt`.
pub fn is_sheet(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    [".csv", ".tsv", ".txt"].iter().any(|ending| name.ends_with(ending))
        && !name.ends_with(".ron.txt")
}

/// Inherited cards are left out. It starts with a byte-order mark, without which Excel garbles accents.
pub fn to_csv(deck: &Deck) -> Vec<u8> {
    let own = Tier::ALL.into_iter().flat_map(|tier| {
        deck.cards[tier][deck.inherited(tier)..].iter().map(move |card| (tier, card))
    });
    let has_pictures = own.clone().any(|(_, card)| card.heading.picture.is_some());
    let columns =
        Column::ALL.into_iter().filter(|&column| has_pictures || column != Column::Picture);
    let rows = own.map(|(tier, card)| {
        Vec::from_iter(columns.clone().map(|column| cells::write(column, tier, card, &deck.rules)))
    });
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in [columns.clone().map(Column::heading).collect()].into_iter().chain(rows) {
        writer.write_record(row).expect("its rows are of one length, and go to memory");
    }
    writer.into_inner().expect("it goes to memory")
}
