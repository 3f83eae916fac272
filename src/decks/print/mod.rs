//! Print and play: a deck's cards, tracks and tokens on sheets of paper. No Bevy.

mod board;
mod cards;
mod pdf;

pub use self::pdf::pdf;
use crate::media::art::{Drawing, Piece, palette};
use crate::rules::Deck;

/// Of a drawing's units.
const UNITS_A_MILLIMETRE: f32 = 6.0;
const MARK_GAP: f32 = 15.0;
const MARK_LENGTH: f32 = 24.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    /// On its side, in units.
    fn size(self) -> [f32; 2] {
        let millimetres = match self {
            Self::A4 => [297.0, 210.0],
            Self::Letter => [279.4, 215.9],
        };
        millimetres.map(|length: f32| length * UNITS_A_MILLIMETRE)
    }
}

/// One printed page: pieces that fit on either paper, placed from its middle.
pub struct Page(Vec<Piece>);

impl Page {
    /// `pieces` are placed from the top left corner of a block of this size.
    fn centred([width, height]: [f32; 2], pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self(pieces.into_iter().map(|piece| piece.shifted([-width / 2.0, -height / 2.0])).collect())
    }

    pub fn preview(&self, paper: Paper) -> Drawing {
        let [width, height] = paper.size();
        Drawing::new(width, height)
            .plate([2.0, 2.0, width - 4.0, height - 4.0], 0.0, palette::WHITE)
            .with(self.0.iter().map(|piece| piece.clone().shifted([width / 2.0, height / 2.0])))
    }
}

/// In pairs, for printing on both sides: the cards' faces and backs, then the tracks and the
/// rules. The tokens come last.
pub fn pages(deck: &Deck) -> Vec<Page> {
    let mut pages = cards::pages(deck);
    pages.extend([board::tracks(deck), board::rules(deck), board::tokens()]);
    pages
}

/// Marks round a grid, in line with each of its cuts.
fn cut_marks([columns, rows]: [usize; 2], [width, height]: [f32; 2]) -> Piece {
    let reach = MARK_GAP + MARK_LENGTH;
    let [right, bottom] = [columns as f32 * width, rows as f32 * height].map(|edge| edge + reach);
    let upright = (0..=columns).map(|column| {
        let x = reach + column as f32 * width;
        format!("M{x} 0v{MARK_LENGTH}M{x} {}v{MARK_LENGTH}", bottom + MARK_GAP)
    });
    let level = (0..=rows).map(|row| {
        let y = reach + row as f32 * height;
        format!("M0 {y}h{MARK_LENGTH}M{} {y}h{MARK_LENGTH}", right + MARK_GAP)
    });
    let path: String = upright.chain(level).collect();
    let marks = Drawing::new(right + reach, bottom + reach)
        .markup(format!(r#"<path d="{path}" stroke="black" stroke-width="1.2"/>"#));
    Piece::at(marks, [-reach; 2])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decks::default_deck;

    #[test]
    fn every_piece_is_at_least_five_millimetres_inside_either_paper() {
        let deck = default_deck();
        let pages = pages(&deck);
        assert_eq!(pages.len(), 2 * (2 + 1 + 1) + 3);
        for piece in pages.iter().flat_map(|page| &page.0) {
            let size =
                piece.drawing.size().map(|length| length * piece.height / piece.drawing.size()[1]);
            for (paper, axis) in [(Paper::Letter, 0), (Paper::A4, 1)] {
                let reach = piece.centre[axis].abs() + size[axis] / 2.0;
                assert!(reach <= paper.size()[axis] / 2.0 - 5.0 * UNITS_A_MILLIMETRE, "{reach}");
            }
        }
    }
}
