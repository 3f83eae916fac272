//! Where things stand on the tree. Its origin is on the ground at the middle of the trunk, and y
//! runs up.

use bevy::prelude::*;

use crate::media::art::card;
use crate::rules::{Seat, Spot};

pub const BRANCH_GAP: f32 = 175.0;
/// The extra room above the branch in play, which makes up for its larger cards.
const HEADROOM: f32 = 135.0;
/// Where a card's near edge lies, just clear of the trunk.
pub const CARD_INSET: f32 = 72.0;
pub const POINT_SPACES: u32 = 70;
/// Even a tree of one branch has room for the point track.
const SHORTEST_TRUNK: f32 = 1560.0;
pub const CROWN_HEIGHT: f32 = 720.0;
/// On the canvas: the width between the tracks, which hang in the top corners.
pub const BETWEEN_TRACKS: f32 = 716.0;
/// From where the squirrels wait to the top of the promises on the cards.
pub const PLAY_HEIGHT: f32 = BRANCH_GAP + card::HEIGHT + 30.0;

/// The top of a branch, while the branch with the index `round` is in play.
pub fn branch_height(branch: usize, round: usize) -> f32 {
    let lift = match branch.saturating_sub(round) {
        0 => 0.0,
        1 => HEADROOM,
        // Out of sight, where it would only crowd the tracks.
        _ => HEADROOM + 70.0,
    };
    (branch + 1) as f32 * BRANCH_GAP + lift
}

/// The height at which the cards of the branch in play stand.
pub fn card_foot(round: usize) -> f32 {
    branch_height(round, round)
}

pub fn card_top(round: usize) -> f32 {
    card_foot(round) + card::HEIGHT
}

/// Where the squirrels wait: the ground, or the branch below the one in play.
pub fn waiting_height(round: usize) -> f32 {
    round as f32 * BRANCH_GAP
}

/// The seats wait under the cards in play, in the order of their panels, with room for a speech
/// bubble over each.
pub fn waiting_x(seat: Seat) -> f32 {
    let place = seat.index() as f32 - 2.5;
    place * 230.0 + place.signum() * 70.0
}

/// How far right of the screen's middle the trunk stands, so that the spots in play are centred.
pub fn trunk_x(seats: usize) -> f32 {
    -(spot_x(Spot(0)) + spot_x(Spot(seats as u8 - 1))) / 2.0
}

/// From the left edge of the first spot in play to the right edge of the last.
pub fn play_width(seats: usize) -> f32 {
    spot_x(Spot(seats as u8 - 1)) - spot_x(Spot(0)) + card::WIDTH / 3.0
}

pub fn trunk_height(branches: usize) -> f32 {
    (branches as f32 * BRANCH_GAP + HEADROOM + 200.0).max(SHORTEST_TRUNK)
}

/// The middle of a location on the branch in play.
pub fn spot_x(spot: Spot) -> f32 {
    match spot.index() {
        index @ 0..3 => -CARD_INSET - card::WIDTH + card::tile_centre(index),
        index => CARD_INSET + card::tile_centre(index - 3),
    }
}

/// A space of the point track, from 1. They zigzag up the trunk.
pub fn point_space(space: u32, branches: usize) -> Vec2 {
    const FIRST: f32 = 150.0;
    let rise = (trunk_height(branches) - FIRST) / POINT_SPACES as f32;
    Vec2::new(if space % 2 == 1 { -27.0 } else { 27.0 }, FIRST + rise * (space - 1) as f32)
}
