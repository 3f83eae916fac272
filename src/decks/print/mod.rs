//! Print and play: a deck's cards, rules, tracks and tokens on sheets of paper. No Bevy.

mod cards;
mod pdf;
mod rule_sheet;
mod set_up;
pub mod tabletop;
mod token_sheets;
mod tracks;

pub use self::pdf::pdf;
use crate::media::art::{Drawing, Label, Piece, palette};
use crate::rules::Deck;

/// Of a drawing's units.
const UNITS_A_MILLIMETRE: f32 = 6.0;
/// What fits on either paper, with a margin.
const BLOCK: [f32; 2] = [1500.0, 1140.0];
const MARK_GAP: f32 = 15.0;
const MARK_LENGTH: f32 = 24.0;

/// How a deck is to be printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PrintOptions {
    pub paper: Paper,
    pub low_ink: bool,
    /// For printing on one side, so with no backs and no blank pages.
    pub fronts_only: bool,
}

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

/// The rules come first, then the trunk, the cards, the tracks and the tokens. For printing on both
/// sides, each sheet of cards is followed by its backs, and each other page by a blank one.
pub fn pages(deck: &Deck, options: PrintOptions) -> Vec<Page> {
    let alone = |page: Page| [page].into_iter().chain((!options.fronts_only).then(blank_page));
    let before = rule_sheet::pages(deck).into_iter().chain([set_up::page(deck)]);
    let after = tracks::pages(deck).into_iter().chain(token_sheets::pages(deck));
    let mut pages = Vec::from_iter(before.flat_map(alone));
    pages.extend(cards::pages(deck, options));
    pages.extend(after.flat_map(alone));
    if !options.fronts_only {
        pages.pop();
    }
    if options.low_ink {
        for piece in pages.iter_mut().flat_map(|page| &mut page.0) {
            let fills =
                [palette::CREAM, palette::SAND, palette::HAZE, palette::BLUSH, palette::GLOW];
            let drawing = std::mem::take(&mut piece.drawing);
            piece.drawing =
                fills.into_iter().fold(drawing, |it, fill| it.recoloured(fill, palette::WHITE));
        }
    }
    pages
}

fn blank_page() -> Page {
    let words = Label::new("This side is left blank.", 20).colour(palette::SOFT_INK).centred();
    Page::centred(
        [400.0, 30.0],
        [Piece::at(Drawing::new(400.0, 30.0).label(words, [200.0, 22.0]), [0.0; 2])],
    )
}

/// Pages on which drawings stand one under another, as many on each as fit.
fn flowed(drawings: impl IntoIterator<Item = Drawing>) -> Vec<Page> {
    let mut pages: Vec<Vec<Piece>> = Vec::new();
    let mut top = f32::INFINITY;
    for drawing in drawings {
        let [_, height] = drawing.size();
        if top + height > BLOCK[1] {
            pages.push(Vec::new());
            top = 0.0;
        }
        pages.last_mut().expect("one was just begun").push(Piece::at(drawing, [0.0, top]));
        top += height;
    }
    pages.into_iter().map(|pieces| Page::centred(BLOCK, pieces)).collect()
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
    use crate::decks::library::built_in_decks;

    #[test]
    fn every_piece_is_at_least_five_millimetres_inside_either_paper() {
        let pages = built_in_decks().iter().flat_map(|deck| pages(deck, PrintOptions::default()));
        for piece in pages.flat_map(|page| page.0) {
            let size =
                piece.drawing.size().map(|length| length * piece.height / piece.drawing.size()[1]);
            for (paper, axis) in [(Paper::Letter, 0), (Paper::A4, 1)] {
                let reach = piece.centre[axis].abs() + size[axis] / 2.0;
                assert!(reach <= paper.size()[axis] / 2.0 - 5.0 * UNITS_A_MILLIMETRE, "{reach}");
            }
        }
    }

    #[test]
    fn cards_of_all_colours_fill_the_sheets_and_nothing_is_on_the_back_of_another_page() {
        let deck = default_deck();
        let count =
            |fronts_only| pages(&deck, PrintOptions { fronts_only, ..Default::default() }).len();
        let card_sheets = 28usize.div_ceil(8);
        assert_eq!(count(true), 2 + card_sheets + 2);
        assert_eq!(count(false), 2 * count(true) - 1);
    }
}
