//! Sheets of cards. Each holds one colour, and is followed by its backs.

use super::{Page, cut_marks};
use crate::media::art::{Drawing, Label, Piece, card, palette};
use crate::rules::{Deck, Tier};
use crate::text::direction::isolated;

const GRID: [usize; 2] = [2, 4];
const CARDS_A_SHEET: usize = GRID[0] * GRID[1];
/// Round a card's picture, so that a cut that strays harms nothing.
const BORDER: f32 = 6.0;
const CAPTION: f32 = 24.0;
const SIZE: [f32; 2] = [card::WIDTH + 2.0 * BORDER, card::HEIGHT + BORDER + CAPTION];
const BLOCK: [f32; 2] = [GRID[0] as f32 * SIZE[0], GRID[1] as f32 * SIZE[1]];
/// How far the colour runs past a cut.
const BLEED: f32 = 10.0;

pub fn pages(deck: &Deck) -> Vec<Page> {
    let sheets = Tier::ALL.into_iter().flat_map(|tier| {
        let numbers: Vec<usize> = (0..deck.cards[tier].len()).collect();
        Vec::from_iter(numbers.chunks(CARDS_A_SHEET).map(|cards| (tier, cards.to_vec())))
    });
    sheets.flat_map(|(tier, cards)| [faces(deck, tier, &cards), backs(tier, cards.len())]).collect()
}

fn corner(slot: usize) -> [f32; 2] {
    [(slot % GRID[0]) as f32 * SIZE[0], (slot / GRID[0]) as f32 * SIZE[1]]
}

/// Where a card's back must be, once the sheet is turned on its short edge.
fn corner_behind(slot: usize) -> [f32; 2] {
    let [x, y] = corner(slot);
    [BLOCK[0] - SIZE[0] - x, y]
}

fn faces(deck: &Deck, tier: Tier, cards: &[usize]) -> Page {
    let corners = (0..cards.len()).map(corner);
    let faces = cards.iter().zip(corners.clone()).flat_map(|(&index, corner)| {
        let pieces =
            card::printed_pieces(&deck.cards[tier][index]).map(|piece| piece.shifted([BORDER; 2]));
        pieces.chain([caption(deck, tier, index)]).map(move |piece| piece.shifted(corner))
    });
    sheet(tier, corners, faces, "Print at full size on both sides, turning on the short edge.")
}

fn backs(tier: Tier, count: usize) -> Page {
    let corners = (0..count).map(corner_behind);
    let back = Piece::new(card::back(tier), SIZE.map(|length| length / 2.0), card::HEIGHT - 8.0);
    let backs = corners.clone().map(|corner| back.clone().shifted(corner));
    sheet(tier, corners, backs, &format!("The backs of the {tier} cards on the page before."))
}

fn sheet(
    tier: Tier,
    corners: impl Iterator<Item = [f32; 2]>,
    cards: impl Iterator<Item = Piece>,
    note: &str,
) -> Page {
    let [width, height] = SIZE.map(|length| length + 2.0 * BLEED);
    let ground =
        Drawing::new(width, height).patch([0.0, 0.0, width, height], 0.0, palette::card(tier));
    let grounds = corners.map(|corner| Piece::at(ground.clone(), [-BLEED; 2]).shifted(corner));
    let note = Drawing::new(SIZE[0] - 40.0, 24.0).label(Label::new(note, 17), [0.0, 17.0]);
    let margins = [cut_marks(GRID, SIZE), Piece::at(note, [20.0, -38.0])];
    Page::centred(BLOCK, grounds.chain(cards).chain(margins))
}

/// Which card it is, and from which deck, so that decks can be sorted and a report followed.
fn caption(deck: &Deck, tier: Tier, index: usize) -> Piece {
    let width = card::WIDTH - 24.0;
    let line = Drawing::new(width, CAPTION)
        .label(
            Label::bold(deck.caption_with(tier, index, isolated), 17).fit(0.58 * width),
            [0.0, 16.0],
        )
        .label(Label::new(&deck.name, 17).ending().fit(0.4 * width), [width, 16.0]);
    Piece::at(line, [BORDER + 12.0, BORDER + card::HEIGHT - 5.0])
}

#[cfg(test)]
#[test]
fn each_back_lies_behind_its_face() {
    for slot in 0..CARDS_A_SHEET {
        let [face, back] = [corner(slot), corner_behind(slot)];
        assert_eq!([face[0] + SIZE[0] + back[0], face[1]], [BLOCK[0], back[1]]);
    }
}
