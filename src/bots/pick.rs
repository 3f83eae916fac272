//! Where to go, once the talk is over.

use super::odds::{Row, ZEROS, soften};
use super::search::analysis::Mind;
use super::search::{long_shot, lookahead};
use crate::rules::Chance;

/// What a bluff is worth in itself, to a trickster in the mood for one.
const FUN_OF_A_BLUFF: f32 = 0.3;

/// A trickster's mood is drawn only now, so that nothing which it said can give it away.
pub fn odds(mut mind: Mind, chance: &mut Chance) -> Row {
    if chance.fraction() < mind.temper.mischief {
        mind.temper.honour = Some(-FUN_OF_A_BLUFF);
    }
    let view = mind.view;
    let talk = mind.view.talk();
    let count = mind.view.seat_count();
    let forecast = mind.forecast(&talk);
    let mut values = forecast.edges[view.seat().index()];
    if mind.skill.profiles > 0 {
        let mut chances = lookahead::win_chances(&mind, &forecast);
        if chances == ZEROS && mind.skill.seeks_miracles {
            chances = long_shot::chances(&mind);
        }
        lookahead::in_points(&mind, &chances[..count], &mut values[..count]);
    }
    for spot in view.spots() {
        values[spot.index()] += mind.liking(&talk, &forecast, spot);
    }
    soften(&mut values[..count], mind.softness());
    values
}
