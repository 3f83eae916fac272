//! Sheets of cards, each followed by its backs.

use super::{Page, PrintOptions, cut_marks};
use crate::media::art::heading::{self, NOTES_HEIGHT};
use crate::media::art::{Drawing, Label, Piece, card, palette};
use crate::rules::{Deck, Tier};
use crate::text::direction::isolated;

const COLUMNS: usize = 2;
/// Round a card's picture, so that a cut that strays harms nothing.
pub const BORDER: f32 = 6.0;
const CAPTION: f32 = 24.0;
pub const WIDTH: f32 = card::WIDTH + 2.0 * BORDER;
const PLAIN_HEIGHT: f32 = card::HEIGHT + BORDER + CAPTION;
/// How far the colour runs past a cut.
const BLEED: f32 = 10.0;

/// A card's colour, and its index in that colour's list.
pub type CardIndex = (Tier, usize);

/// The shape of one deck's cards, which are all taller if any has notes.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    deck: &'a Deck,
    notes_height: f32,
}

impl<'a> Layout<'a> {
    pub fn of(deck: &'a Deck) -> Self {
        let has_notes = deck.cards.0.iter().flatten().any(|card| heading::has_notes(&card.heading));
        Self { deck, notes_height: if has_notes { NOTES_HEIGHT + 18.0 } else { 0.0 } }
    }

    pub fn size(self) -> [f32; 2] {
        [WIDTH, PLAIN_HEIGHT + self.notes_height]
    }

    fn grid(self) -> [usize; 2] {
        [COLUMNS, if self.notes_height > 0.0 { 3 } else { 4 }]
    }

    fn block(self) -> [f32; 2] {
        [0, 1].map(|axis| self.grid()[axis] as f32 * self.size()[axis])
    }

    fn corner(self, slot: usize) -> [f32; 2] {
        [(slot % COLUMNS) as f32 * WIDTH, (slot / COLUMNS) as f32 * self.size()[1]]
    }

    /// Where a card's back must be, once the sheet is turned on its short edge.
    fn corner_behind(self, slot: usize) -> [f32; 2] {
        let [x, y] = self.corner(slot);
        [self.block()[0] - WIDTH - x, y]
    }

    /// A card's colour, which reaches `bleed` past its edges.
    pub fn ground(self, tier: Tier, bleed: f32) -> Piece {
        let [width, height] = self.size().map(|length| length + 2.0 * bleed);
        let ground =
            Drawing::new(width, height).patch([0.0, 0.0, width, height], 0.0, palette::card(tier));
        Piece::at(ground, [-bleed; 2])
    }

    /// In place of its ground, where ink is to be saved.
    fn frame(self, tier: Tier) -> Piece {
        let [width, height] = self.size();
        let bounds = [4.0, 4.0, width - 8.0, height - 8.0];
        Piece::at(
            Drawing::new(width, height).outline(bounds, 4.0, palette::card(tier), 6.0),
            [0.0; 2],
        )
    }

    /// Without its ground.
    pub fn face(self, (tier, index): CardIndex) -> impl Iterator<Item = Piece> {
        let Self { deck, notes_height } = self;
        let card = &deck.cards[tier][index];
        let notes = heading::has_notes(&card.heading).then(|| {
            let width = card::WIDTH - 18.0;
            let notes = heading::notes(&card.heading, &deck.rules, width - 16.0);
            let notes =
                Piece::at(notes.clone(), [8.0, 5.0 + (NOTES_HEIGHT - notes.size()[1]) / 2.0]);
            let bounds = [0.0, 0.0, width, NOTES_HEIGHT + 10.0];
            let plate = Drawing::new(width, bounds[3]).patch(bounds, 14.0, palette::CREAM);
            Piece::at(plate.with([notes]), [BORDER + 9.0, BORDER + 8.0])
        });
        // A card with no notes has its name where they would be.
        let name = card.heading.name.as_ref().filter(|_| notes.is_none() && notes_height > 0.0);
        let title = name.map(|name| {
            let label = Label::bold(name, 40).centred().fit(card::WIDTH - 40.0);
            let title = Drawing::new(WIDTH, notes_height).label(label, [WIDTH / 2.0, 68.0]);
            Piece::at(title, [0.0; 2])
        });
        let pieces = card::printed_pieces(card, &deck.rules).chain([caption(deck, tier, index)]);
        pieces
            .map(move |piece| piece.shifted([BORDER, BORDER + notes_height]))
            .chain(notes.or(title))
    }

    /// Without its ground.
    pub fn back(self, tier: Tier) -> Piece {
        let middle = self.size().map(|length| length / 2.0);
        Piece::new(card::back(tier, &self.deck.look), middle, card::HEIGHT - 8.0)
    }

    fn plain_back(self, tier: Tier) -> Piece {
        let word =
            Drawing::new(300.0, 80.0).label(Label::bold(tier.title(), 60).centred(), [150.0, 60.0]);
        Piece::new(word, self.size().map(|length| length / 2.0), 80.0)
    }
}

/// Every card of a colour that is shuffled, copies too.
pub fn all_of(deck: &Deck, tier: Tier) -> impl Iterator<Item = CardIndex> {
    deck.copies(tier).map(move |copy| (tier, copy.card))
}

pub fn pages(deck: &Deck, options: PrintOptions) -> Vec<Page> {
    let layout = Layout::of(deck);
    let [columns, rows] = layout.grid();
    let cards = Vec::from_iter(Tier::ALL.into_iter().flat_map(|tier| all_of(deck, tier)));
    let mut pages = Vec::new();
    for cards in cards.chunks(columns * rows) {
        let sheet = Sheet { layout, cards, low_ink: options.low_ink };
        let note = match options.fronts_only {
            true => "Print at full size, and cut between the marks.",
            false => "Print at full size on both sides, turning on the short edge.",
        };
        pages.push(sheet.page(Layout::corner, |card| layout.face(card).collect(), note));
        if !options.fronts_only {
            let back = if options.low_ink { Layout::plain_back } else { Layout::back };
            let note = "The backs of the cards on the page before.";
            pages.push(sheet.page(
                Layout::corner_behind,
                |(tier, _)| vec![back(layout, tier)],
                note,
            ));
        }
    }
    pages
}

struct Sheet<'a> {
    layout: Layout<'a>,
    cards: &'a [CardIndex],
    low_ink: bool,
}

impl<'a> Sheet<'a> {
    fn page(
        &self,
        corner: fn(Layout<'a>, usize) -> [f32; 2],
        side: impl Fn(CardIndex) -> Vec<Piece>,
        note: &str,
    ) -> Page {
        let layout = self.layout;
        let placed = |pieces: &dyn Fn(CardIndex) -> Vec<Piece>| -> Vec<Piece> {
            let cards = self.cards.iter().enumerate();
            let shifted = |(slot, &card)| {
                pieces(card).into_iter().map(move |piece| piece.shifted(corner(layout, slot)))
            };
            cards.flat_map(shifted).collect()
        };
        // Every bleed lies under every ground, so that none covers a neighbour of another colour.
        let grounds = match self.low_ink {
            true => placed(&|(tier, _)| vec![layout.frame(tier)]),
            false => [BLEED, 0.0]
                .map(|bleed| placed(&|(tier, _)| vec![layout.ground(tier, bleed)]))
                .concat(),
        };
        let note = Drawing::new(WIDTH - 40.0, 24.0).label(Label::new(note, 17), [0.0, 17.0]);
        let margins = [cut_marks(layout.grid(), layout.size()), Piece::at(note, [20.0, -36.0])];
        Page::centred(layout.block(), grounds.into_iter().chain(placed(&side)).chain(margins))
    }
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
    Piece::at(line, [12.0, card::HEIGHT - 7.0])
}

#[cfg(test)]
#[test]
fn each_back_lies_behind_its_face() {
    let deck = crate::decks::default_deck();
    let layout = Layout::of(&deck);
    for slot in 0..8 {
        let [face, back] = [layout.corner(slot), layout.corner_behind(slot)];
        assert_eq!([face[0] + WIDTH + back[0], face[1]], [layout.block()[0], back[1]]);
    }
}
