//! The numbered trunk, and a picture of how cards lie on it.

use super::cards::{self, BORDER, Layout};
use super::{BLOCK, Page};
use crate::media::art::{Drawing, Label, Piece, card, palette};
use crate::rules::{Deck, SEAT_COUNTS, Spot, Tier};

/// Wide enough to hide two locations.
const TRUNK_WIDTH: f32 = 440.0;
/// From the trunk to just past the farthest number.
const BOUGH_LENGTH: f32 = 584.0;
const BOUGH_HEIGHT: f32 = 76.0;
const WIDTH: f32 = TRUNK_WIDTH + 2.0 * BOUGH_LENGTH;
/// The two cards of a branch, and the trunk between them.
const ROW_WIDTH: f32 = TRUNK_WIDTH + 2.0 * cards::WIDTH;

pub fn page(deck: &Deck) -> Page {
    let layout = Layout::of(deck);
    let trunk = trunk(layout.size()[1]);
    let [_, trunk_height] = trunk.size();
    let margin = (WIDTH - BLOCK[0]) / 2.0;
    let mut words = Drawing::new(BLOCK[0], BLOCK[1] - trunk_height)
        .label(Label::bold("Laying out a branch", 40), [0.0, 38.0])
        .label(Label::new("Stand the cards on the numbered bough. The right card slides under the trunk, until there is one spot for each player.", 23), [0.0, 76.0])
        .label(Label::new("Cut the trunk out along its outline, in one piece.", 20).colour(palette::SOFT_INK), [0.0, BLOCK[1] - trunk_height - 16.0]);
    let mut examples = Vec::new();
    for (index, seats) in SEAT_COUNTS.enumerate() {
        let example = example(deck, layout, seats, &trunk);
        let [width, height] = example.size();
        let scale = (BLOCK[0] / 2.0 - 40.0) / width;
        let corner =
            [(index % 2) as f32 * (BLOCK[0] / 2.0 + 20.0), 128.0 + (index / 2) as f32 * 262.0];
        words = words.label(Label::bold(format!("{seats} players"), 26), corner);
        let middle = [corner[0] + scale * width / 2.0, corner[1] + 12.0 + scale * height / 2.0];
        examples.push(Piece::new(example, middle, scale * height));
    }
    let pieces = [Piece::at(words, [0.0; 2]), Piece::at(trunk, [-margin, BLOCK[1] - trunk_height])];
    Page::centred(BLOCK, pieces.into_iter().chain(examples))
}

/// The middle of a spot, from the left end of a row.
fn spot_x(spot: Spot) -> f32 {
    let card_left = if spot.index() < 3 { 0.0 } else { cards::WIDTH + TRUNK_WIDTH };
    card_left + BORDER + card::tile_centre(spot.index() % 3)
}

/// A trunk as tall as a card, on a bough that numbers the spots.
fn trunk(card_height: f32) -> Drawing {
    let foot = card_height + BOUGH_HEIGHT;
    let right = BOUGH_LENGTH + TRUNK_WIDTH;
    let end = WIDTH - 2.0;
    let outline =
        format!("M2 {card_height}H{BOUGH_LENGTH}V2H{right}V{card_height}H{end}V{foot}H2z");
    let bark = format!(
        r#"<path d="{outline}" fill="{}" stroke="{}" stroke-width="3" stroke-linejoin="round"/>"#,
        palette::SAND,
        palette::INK
    );
    let hints = [
        "Slide the right card under here",
        "3 players: leave it face down",
        "4 players: one spot shows",
        "5 players: two spots show",
        "6 players: all three show",
    ];
    let hints = hints.iter().enumerate().map(|(index, hint)| match index {
        0 => Label::bold(hint, 25).centred(),
        _ => Label::new(hint, 24).centred(),
    });
    let trunk = Drawing::new(WIDTH, foot + 2.0).markup(bark);
    let trunk = trunk.lines(hints.collect(), [WIDTH / 2.0, card_height / 2.0 - 50.0], 42.0);
    Spot::first(6).fold(trunk, |trunk, spot| {
        let x = spot_x(spot) - (ROW_WIDTH - WIDTH) / 2.0;
        trunk
            .plate([x - 30.0, card_height + 8.0, 60.0, 60.0], 14.0, palette::WHITE)
            .label(Label::bold(spot, 46).centred(), [x, card_height + 55.0])
    })
}

/// Two of the deck's own cards on the trunk, for so many players.
fn example(deck: &Deck, layout: Layout, seats: usize, trunk: &Drawing) -> Drawing {
    let mut cards = Tier::ALL.into_iter().flat_map(|tier| cards::all_of(deck, tier));
    let hidden = card::tile_centre(6 - seats) - card::tile_centre(0);
    let lefts = [0.0, cards::WIDTH + TRUNK_WIDTH - hidden];
    let mut row = Drawing::new(ROW_WIDTH, trunk.size()[1]);
    for (left, card) in lefts.into_iter().take(seats.div_ceil(3)).zip(&mut cards) {
        let pieces = [layout.ground(card.0, 0.0)].into_iter().chain(layout.face(card));
        row = row.with(pieces.map(|piece| piece.shifted([left, 0.0])));
    }
    row.with([Piece::at(trunk.clone(), [(ROW_WIDTH - WIDTH) / 2.0, 0.0])])
}
