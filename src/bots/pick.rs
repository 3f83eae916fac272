//! Where to go, once the talk is over.

use super::odds::{Row, ZEROS, softmax};
use super::search::analysis::Analysis;
use super::search::{long_shot, lookahead};
use crate::rules::Chance;

/// What a bluff is worth in itself, to a trickster that has decided on one.
const BLUFF_BONUS: f32 = 0.3;

/// The odds of each spot. Whether a trickster bluffs is drawn only now,
/// so that nothing which it said can give it away.
pub fn odds(mut analysis: Analysis, chance: &mut Chance) -> Row {
    if chance.fraction() < analysis.temper.bluff_chance {
        analysis.temper.promise_cost = Some(-BLUFF_BONUS);
    }
    let view = analysis.view;
    let talk = view.talk();
    let count = view.seat_count();
    let forecast = analysis.forecast(&talk);
    let mut values = forecast.edges[view.seat().index()];
    if analysis.skill.profiles > 0 {
        let mut chances = lookahead::win_chances(&analysis, &forecast);
        if chances == ZEROS && analysis.skill.tries_long_shots {
            chances = long_shot::chances(&analysis);
        }
        lookahead::in_points(&analysis, &chances[..count], &mut values[..count]);
    }
    for spot in view.spots() {
        values[spot.index()] += analysis.bias(&talk, &forecast, spot);
    }
    softmax(&mut values[..count], analysis.temperature());
    values
}
