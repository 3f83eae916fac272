//! A deck's cards as PNG sheets, which Tabletop Simulator takes as custom decks.

use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::cards::{self, CardIndex, Layout};
use crate::media::art::{Drawing, Piece};
use crate::rules::{Deck, Tier};
use crate::storage::{WriteError, write_whole};

/// It takes 10 by 7 cards and 4,096 pixels at most. A unit is a pixel, so 6 cards fit across.
const MOST_COLUMNS: usize = 6;
const MOST_ROWS: usize = 7;

/// Writes each colour's sheets and its back, with names that start as `output`'s does. A sheet's
/// name ends in the numbers that the simulator asks for.
pub fn write_sheets(deck: &Deck, output: &Path) -> Result<Vec<PathBuf>, WriteError> {
    let write = |(name, drawing): (String, Drawing)| {
        let mut file = output.file_stem().unwrap_or_default().to_owned();
        file.push(format!("-{name}.png"));
        let path = output.with_file_name(file);
        let png = png(&drawing).map_err(|cause| WriteError { path: path.clone(), cause })?;
        write_whole(&path, png).map(|()| path)
    };
    drawings(deck).into_par_iter().map(write).collect()
}

fn drawings(deck: &Deck) -> Vec<(String, Drawing)> {
    let layout = Layout::of(deck);
    let [width, height] = layout.size();
    let mut drawings = Vec::new();
    for tier in Tier::ALL.into_iter().filter(|&tier| deck.count(tier) > 0) {
        let cards = Vec::from_iter(cards::all_of(deck, tier));
        // The simulator shows a sheet's last place for a card in a rival's hand.
        for (number, cards) in (1..).zip(cards.chunks(MOST_COLUMNS * MOST_ROWS - 1)) {
            let columns = (cards.len() + 1).min(MOST_COLUMNS);
            let rows = (cards.len() + 1).div_ceil(columns).max(2);
            let name = format!("{tier}-{number}-{columns}x{rows}-{}-cards", cards.len());
            drawings.push((name, sheet(layout, tier, cards, [columns, rows])));
        }
        drawings
            .push((format!("{tier}-back"), Drawing::new(width, height).with(back(layout, tier))));
    }
    drawings
}

fn back(layout: Layout, tier: Tier) -> [Piece; 2] {
    [layout.ground(tier, 0.0), layout.back(tier)]
}

fn sheet(layout: Layout, tier: Tier, cards: &[CardIndex], [columns, rows]: [usize; 2]) -> Drawing {
    let [width, height] = layout.size();
    let pieces = (0..columns * rows).flat_map(|slot| {
        let pieces: Vec<Piece> = match cards.get(slot) {
            Some(&card) => {
                [layout.ground(tier, 0.0)].into_iter().chain(layout.face(card)).collect()
            }
            None => back(layout, tier).into(),
        };
        let corner = [(slot % columns) as f32 * width, (slot / columns) as f32 * height];
        pieces.into_iter().map(move |piece| piece.shifted(corner))
    });
    Drawing::new(columns as f32 * width, rows as f32 * height).with(pieces)
}

fn png(drawing: &Drawing) -> io::Result<Vec<u8>> {
    drawing.paint(1.0).into_png().map_err(io::Error::other)
}

#[cfg(test)]
#[test]
fn many_copies_go_on_several_sheets_within_the_simulator_s_limits() {
    let mut deck = crate::decks::default_deck();
    deck.cards[Tier::Blue].iter_mut().for_each(|card| card.copies = 3);
    deck.cards[Tier::Blue][0].heading.text = Some("A taller card.".into());
    let drawings = drawings(&deck);
    assert_eq!(
        Vec::from_iter(drawings.iter().map(|(name, _)| name))[..4],
        ["blue-1-6x7-41-cards", "blue-2-6x2-7-cards", "blue-back", "yellow-1-6x2-8-cards"]
    );
    assert!(drawings.iter().flat_map(|(_, drawing)| drawing.size()).all(|side| side <= 4096.0));
}
