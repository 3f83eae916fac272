//! Where to go, once the talk is over.

use super::level::Skill;
use super::odds::{Row, ZEROS, row};
use super::search::analysis::Analysis;
use super::search::equilibrium::tilt;
use super::search::{long_shot, lookahead};
use crate::rules::Chance;

/// What a bluff is worth in itself, to a trickster that has decided on one.
const BLUFF_BONUS: f32 = 0.3;
/// The same for one that has yet to lie. Nothing on a card outweighs it.
const OVERDUE_BLUFF_BONUS: f32 = 20.0;
/// How far the last branch's edges are moved towards the chances that are played out. Going all
/// the way would be a pure reply to the forecast, which every expert would make alike.
const CORRECTION: f32 = 0.5;
/// The least weight of a pick that can still win, however the equilibrium shuns it.
const LEAST_WEIGHT: f32 = 1e-4;

/// The odds of each spot. Whether a trickster bluffs is drawn only now,
/// so that nothing which it said can give it away.
pub fn odds(mut analysis: Analysis, chance: &mut Chance) -> Row {
    if chance.fraction() < analysis.temper.bluff_chance {
        analysis.temper.promise_cost = Some(-BLUFF_BONUS);
    }
    if analysis.is_bluff_overdue() {
        analysis.temper.promise_cost = Some(-OVERDUE_BLUFF_BONUS);
    }
    let view = analysis.view;
    let me = view.seat();
    let talk = view.talk();
    let count = view.seat_count();
    let forecast = analysis.forecast(&talk);
    let mut values = analysis.values(&talk, &forecast);
    let mut magnet = *forecast.magnet(talk.promise(me).is_some());
    if analysis.skill.profiles > 0 && view.rounds_left() == 0 {
        let mut chances = lookahead::win_chances(&analysis, &forecast.picks);
        if chances == ZEROS {
            chances = long_shot::chances(&analysis);
        } else {
            for spot in 0..count {
                let true_edge = chances[spot] / analysis.payoffs.stakes[me.index()];
                values[spot] += CORRECTION * (true_edge - forecast.edges[me.index()][spot]);
            }
        }
        if chances != ZEROS {
            magnet =
                row(count, |spot| magnet[spot].max(LEAST_WEIGHT) * f32::from(chances[spot] > 0.0));
        }
    }
    // The more rivals there are, the less the forecast of them can be trusted.
    let temperature = analysis.skill.temperature * count.max(4) as f32 / 4.0;
    let odds = tilt(&magnet, &values[..count], temperature);
    if view.is_talk_on() {
        return odds;
    }
    let Skill { habit, habit_share, .. } = analysis.skill;
    let by_habit = habit.odds(&analysis.branch, None);
    row(count, |spot| (1.0 - habit_share) * odds[spot] + habit_share * by_habit[spot])
}
