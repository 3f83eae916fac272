//! One branch with its cards turned up, as a still picture.

use super::{Drawing, Part, Piece, card, seasons};
use crate::rules::{Deck, Setup, Spot};

const WIDTH: f32 = 1560.0;
const HEIGHT: f32 = 500.0;
const MIDDLE: f32 = WIDTH / 2.0;
/// Where the cards stand on the bough, and how far from the trunk's middle they begin.
const CARD_BOTTOM: f32 = 340.0;
const INSET: f32 = 72.0;

pub fn scouted(setup: &Setup, round: usize) -> Drawing {
    let Deck { look, rules, .. } = &*setup.deck;
    let [_, horizon, _] = seasons::lights(look)[1];
    let tier = setup.tree[round].tier;
    let tucked = setup.tucked(round).len();
    let [bough_width, _] = Part::BranchA.size();
    let [_, trunk_height] = Part::Trunk.size();
    let bough =
        |part: Part| [Piece::at(seasons::scenery(part, look), [MIDDLE, CARD_BOTTOM - 80.0])];
    let top = CARD_BOTTOM - card::HEIGHT;
    let left = MIDDLE - INSET - card::WIDTH;
    let right = MIDDLE + INSET - (card::tile_centre(tucked) - card::tile_centre(0));
    let tiles = Spot::first(setup.seats).map(|spot| {
        let (_, index) = setup.card_and_location(round, spot);
        let x = if spot.index() < 3 { left } else { right } + card::tile_centre(index);
        let tile = card::tile(Some(spot), setup.location(round, spot), rules);
        Piece::new(tile, [x, top + card::HEIGHT / 2.0], card::TILE_HEIGHT)
    });
    let mount = |x| Piece::at(card::mount(tier, &[], rules), [x, top]);
    let trunk = [0.5, 1.5].map(|section| {
        Piece::new(Part::Trunk, [MIDDLE, section * trunk_height], trunk_height + 1.0)
    });
    Drawing::new(WIDTH, HEIGHT)
        .markup(format!(
            r#"<clipPath id="frame"><rect width="{WIDTH}" height="{HEIGHT}" rx="24"/></clipPath>
            <clipPath id="right"><rect x="{MIDDLE}" width="{bough_width}" height="{HEIGHT}"/></clipPath>
            <g clip-path="url(#frame)">"#
        ))
        .patch([0.0, 0.0, WIDTH, HEIGHT], 0.0, horizon)
        .markup(format!(r#"<g transform="translate({WIDTH} 0) scale(-1 1)">"#))
        .with(bough(Part::BranchA))
        .markup("</g>")
        .with(bough(Part::BranchB))
        .markup(r#"<g clip-path="url(#right)">"#)
        .with((setup.seats > 3).then(|| mount(right)))
        .markup("</g>")
        .with([mount(left)])
        .with(tiles)
        .with(trunk)
        .markup("</g>")
}
