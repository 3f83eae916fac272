//! The layout of a branch card: a coloured mount that carries three location tiles.

use super::palette::{self, CREAM, INK, SAND, SOFT_INK, WHITE};
use super::tokens::{self, REWARD_SIZE};
use super::{Drawing, Label, Part, Piece};
use crate::rules::{
    Card, Location, LocationKind, Look, Rules, Side, Slot, Spot, Tier, descriptions,
};

pub const WIDTH: f32 = 648.0;
pub const HEIGHT: f32 = 250.0;
pub const TILE_WIDTH: f32 = 204.0;
pub const TILE_HEIGHT: f32 = HEIGHT - 2.0 * MARGIN;
const MARGIN: f32 = 9.0;
const MIDDLE: f32 = TILE_WIDTH / 2.0;
const REWARDS_CENTRE: f32 = 108.0;
const UNVISITED: bool = false;

pub fn back(tier: Tier, look: &Look) -> Drawing {
    if let Some(image) = look.card_back.as_ref().and_then(|file| file.image.as_ref()) {
        // The border keeps the colours apart, whatever the picture is.
        let picture = Drawing::image(image, WIDTH - 48.0, HEIGHT - 40.0);
        return ground(tier).with([Piece::at(picture, [24.0, 20.0])]);
    }
    let part = match tier {
        Tier::Blue => Part::BackBlue,
        Tier::Yellow => Part::BackYellow,
        Tier::Pink => Part::BackPink,
    };
    Drawing::tinted(part, palette::card(tier))
}

fn ground(tier: Tier) -> Drawing {
    let bounds = [1.5, 1.5, WIDTH - 3.0, HEIGHT - 3.0];
    Drawing::new(WIDTH, HEIGHT).plate(bounds, 22.0, palette::card(tier))
}

/// A deck's own cover, or else the face of its first card. It is the size of a card.
pub fn own_cover(look: &Look) -> Option<Drawing> {
    Some(Drawing::image(look.cover.as_ref()?.image.as_ref()?, WIDTH, HEIGHT))
}

/// A card's coloured ground, with the locations at its left that are out of play.
pub fn mount(tier: Tier, out_of_play: &[Location], rules: &Rules) -> Drawing {
    out_of_play.iter().enumerate().fold(ground(tier), |mount, (index, location)| {
        mount.inset(tile(None, location, rules), [tile_centre(index), HEIGHT / 2.0], TILE_HEIGHT)
    })
}

/// How far from a card's edge the middle of its `index`th tile is.
pub fn tile_centre(index: usize) -> f32 {
    MARGIN + MIDDLE + index as f32 * (TILE_WIDTH + MARGIN)
}

/// A location without its rewards, which the table moves about as pieces of their own.
/// Visitors stand where its rule is written, so the rule makes way for them.
pub fn bare_tile(spot: Option<Spot>, kind: LocationKind, visited: bool) -> Drawing {
    let number = Label::bold(spot.map_or("–".into(), |spot| spot.to_string()), 26).centred();
    numberless_tile(kind, visited, 53.0)
        .plate([9.0, 8.0, 34.0, 34.0], 9.0, WHITE)
        .label(number, [26.0, 34.5])
}

fn numberless_tile(kind: LocationKind, visited: bool, name_x: f32) -> Drawing {
    let name = Label::bold(descriptions::location_name(kind), 24).fit(TILE_WIDTH - name_x - 8.0);
    let rule = match kind {
        _ if visited => String::new(),
        LocationKind::Open => "room for everyone".into(),
        _ if kind.needs_company() => format!("needs exactly {}", descriptions::number(kind.room())),
        _ => format!("room for {}", descriptions::number(kind.room())),
    };
    let bounds = [1.0, 1.0, TILE_WIDTH - 2.0, TILE_HEIGHT - 2.0];
    let mut tile = Drawing::new(TILE_WIDTH, TILE_HEIGHT)
        .patch(bounds, 15.0, SAND)
        .patch([1.0, 48.0, TILE_WIDTH - 2.0, 60.0], 0.0, CREAM)
        .patch([1.0, 48.0, TILE_WIDTH - 2.0, TILE_HEIGHT - 49.0], 15.0, CREAM)
        .outline(bounds, 15.0, INK, 2.0)
        .label(name, [name_x, 34.0])
        .label(Label::new(rule, 19).centred().fit(TILE_WIDTH - 12.0), [MIDDLE, 220.0]);
    if matches!(kind, LocationKind::Coop { .. }) {
        let dashes = r#"stroke-width="2.5" stroke-dasharray="2 8" stroke-linecap="round""#;
        tile = tile.markup(format!(r#"<path d="M{MIDDLE} 58V166" stroke="{SOFT_INK}" {dashes}/>"#));
    }
    tile.with(pads(kind))
}

/// One for each squirrel that has room. A plank joins those that must all be filled.
fn pads(kind: LocationKind) -> impl Iterator<Item = Piece> {
    let count = kind.room();
    let step = (188.0 / count as f32).min(92.0);
    let height = (1.02 * step * Part::Pad.size()[1] / Part::Pad.size()[0]).min(30.0);
    let span = step * (count - 1) as f32;
    let plank =
        Drawing::new(span + 4.0, 13.0).plate([2.0, 2.0, span, 9.0], 4.0, palette::PALE_WOOD);
    let plank = kind.needs_company().then(|| Piece::new(plank, [MIDDLE, 183.5], 13.0));
    let pad = move |index| {
        Piece::new(Part::Pad, [MIDDLE - span / 2.0 + index as f32 * step, 184.0], height)
    };
    plank.into_iter().chain((0..count).map(pad))
}

/// A whole location, for where nothing moves.
pub fn tile(spot: Option<Spot>, location: &Location, rules: &Rules) -> Drawing {
    bare_tile(spot, location.kind, UNVISITED).with(rewards(location, rules))
}

/// A whole card, as it hangs on the left of the trunk.
pub fn face(tier: Tier, card: &Card, rules: &Rules) -> Drawing {
    let tiles = Spot::first(3).zip(&card.locations).map(|(spot, location)| {
        let centre = [tile_centre(spot.index()), HEIGHT / 2.0];
        Piece::new(tile(Some(spot), location, rules), centre, TILE_HEIGHT)
    });
    ground(tier).with(tiles)
}

/// A card's tiles and rewards for print. They have no numbers, which depend on where it is dealt.
pub fn printed_pieces(card: &Card, rules: &Rules) -> impl Iterator<Item = Piece> {
    card.locations.iter().enumerate().flat_map(|(index, location)| {
        let ground = Piece::at(numberless_tile(location.kind, UNVISITED, 16.0), [0.0; 2]);
        let corner = [tile_centre(index) - MIDDLE, MARGIN];
        [ground].into_iter().chain(rewards(location, rules)).map(move |piece| piece.shifted(corner))
    })
}

fn rewards(location: &Location, rules: &Rules) -> impl Iterator<Item = Piece> {
    reward_places(location).into_iter().map(|place| {
        Piece::new(
            tokens::reward(location.rewards[place.slot.index()], rules),
            place.centre,
            place.size,
        )
    })
}

/// The position and size of one reward on its tile.
pub struct RewardPlace {
    pub slot: Slot,
    /// From the tile's top left corner.
    pub centre: [f32; 2],
    pub size: f32,
}

pub fn reward_places(location: &Location) -> Vec<RewardPlace> {
    let slots = |side| location.side(side).map(|(slot, _)| slot).collect::<Vec<_>>();
    match location.kind {
        LocationKind::Coop { .. } => {
            let halves = [(Side(0), MIDDLE - 49.0), (Side(1), MIDDLE + 50.0)];
            halves.into_iter().flat_map(|(side, x)| grid(&slots(side), x, 96.0)).collect()
        }
        _ => grid(&slots(Side(0)), MIDDLE, 192.0),
    }
}

/// Lays rewards out in one row or two, whichever shows them larger.
fn grid(slots: &[Slot], centre_x: f32, width: f32) -> Vec<RewardPlace> {
    let size_in = |rows: usize| {
        (width / slots.len().div_ceil(rows) as f32).min(116.0 / rows as f32).min(REWARD_SIZE)
    };
    let rows = if size_in(2) > size_in(1) { 2 } else { 1 };
    let size = size_in(rows);
    let offset = |index: usize, count: usize| (index as f32 - (count - 1) as f32 / 2.0) * size;
    let mut places = Vec::new();
    for (row, slots) in slots.chunks(slots.len().div_ceil(rows).max(1)).enumerate() {
        for (column, &slot) in slots.iter().enumerate() {
            let centre =
                [centre_x + offset(column, slots.len()), REWARDS_CENTRE + offset(row, rows)];
            places.push(RewardPlace { slot, centre, size });
        }
    }
    places
}
