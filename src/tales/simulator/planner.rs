//! The party that weighs each cost.

use super::party::{all_plans, all_ways, any_of, plan_for};
use crate::rules::Chance;
use crate::tales::{
    ActiveThreat, Adventure, Attempt, AttemptTarget, Command, Cost, Dice, FacedThreat,
};

/// In ticks: what a planner reckons a tag, a bond, a tool and a detour are worth.
const TAG_WORTH: f64 = 0.1;
const BOND_WORTH: f64 = 0.5;
const TOOL_WORTH: f64 = 0.3;
const DETOUR_WORTH: f64 = 2.0;
/// It cannot read a hint, so it guesses blind, and only before a Threat of one tick.
const GUESS_WORTH: f64 = 1.5;
/// A Threat that is only endured may come again.
const REPEAT_FACTOR: f64 = 1.4;

/// Nobody knows where a way leads, but it reads what each costs, and remembers those it has tried.
pub fn choose(adventure: &Adventure, chance: &mut Chance) -> Option<Command> {
    let ranked =
        || adventure.choices().map(|(way, it)| ((adventure.times_taken(way), it.ticks), way));
    let (best, _) = ranked().min()?;
    let equals = ranked().filter(|&(rank, _)| rank == best);
    any_of(equals.map(|(_, way)| Command::Choose(way)).collect(), chance)
}

/// An answer that has led back here before is not tried again.
pub fn tackle_obstacle(adventure: &Adventure) -> Command {
    let mut ways = all_ways(adventure, AttemptTarget::Scene, None);
    ways.retain(|way| way.answer.is_none_or(|answer| adventure.times_taken(answer) == 0));
    let cheapest = best(adventure, AttemptTarget::Scene, ways, 1.0).filter(|&(cost, _)| cost < 2.0);
    cheapest.map_or(Command::Guts(0), |(_, attempt)| Command::Try(attempt))
}

/// A plan against the dearest Threat that has none, in place of one against a cheaper if need be.
pub fn plan(adventure: &Adventure) -> Option<Command> {
    let threats = &adventure.active_challenge()?.threats;
    let stakes = |listed: &ActiveThreat| listed.known().map_or(GUESS_WORTH, |it| worth(&it.mild));
    let held = threats.iter().filter_map(|listed| Some((stakes(listed), listed.plan?.beast)));
    let cheapest_held = held.min_by(|a, b| a.0.total_cmp(&b.0));
    let unplanned = threats.iter().enumerate().filter(|(_, listed)| listed.lacks_plan());
    let options = unplanned.filter_map(|(threat, listed)| {
        let actor = match adventure.free_beasts(threat).next() {
            Some(_) => None,
            None => Some(cheapest_held.filter(|&(held, _)| held < stakes(listed))?.1),
        };
        let plans = all_plans(adventure, threat, actor);
        let plan = match listed.known() {
            Some(known) => {
                best(adventure, AttemptTarget::against(threat), plans, worth(&known.full))?.1
            }
            None => {
                plans.into_iter().max_by_key(|plan| Some(adventure.tag(plan.tag?)?.knacks.len()))?
            }
        };
        Some((stakes(listed), Command::Plan(threat, plan)))
    });
    options.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
}

/// Whatever costs least of the plan, a friend's help, Guts and the milder form.
pub fn answer_threat(adventure: &Adventure, facing: FacedThreat) -> Option<Command> {
    let threat = adventure.active_challenge()?.threats[facing.threat].known()?;
    let matter = AttemptTarget::Threat(facing);
    let cheapest = |ways| best(adventure, matter, ways, worth(&threat.full));
    let any_way = cheapest(all_ways(adventure, matter, Some(facing.beast)));
    let own = if facing.has_stepped_in {
        any_way
    } else {
        cheapest(Vec::from_iter(plan_for(adventure, facing)))
    };
    let helper = adventure.stand_ins(facing).next();
    let options = [
        own.map(|(cost, attempt)| (cost, Command::Try(attempt))),
        Some((REPEAT_FACTOR * worth(&threat.mild), Command::Endure)),
        helper.zip(any_way).map(|(helper, (cost, _))| (cost + BOND_WORTH, Command::StepIn(helper))),
        Some((2.0, Command::Guts(facing.beast))),
    ];
    options.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
}

fn worth(cost: &Cost) -> f64 {
    f64::from(cost.ticks)
        + cost.tool.map_or(0.0, |_| TOOL_WORTH)
        + cost.to.map_or(0.0, |_| DETOUR_WORTH)
}

/// The attempt with the fewest ticks to expect, where a failure costs `failure` more.
fn best(
    adventure: &Adventure,
    matter: AttemptTarget,
    ways: Vec<Attempt>,
    failure: f64,
) -> Option<(f64, Attempt)> {
    let cost = |attempt: Attempt| {
        let preview = adventure.preview(attempt, matter);
        let clock = adventure.clock();
        let [hijinx, complication, _, critical] = match preview.dice {
            Dice::Rolls(rolls) => clock.die.odds(rolls),
            Dice::Likely | Dice::Skill => [0.0; 4],
        };
        let spending = if attempt.tag.is_some() && !preview.is_helped { TAG_WORTH } else { 0.0 };
        let easing = if clock.ticks > 0 { critical } else { 0.0 };
        f64::from(preview.sure_ticks()) + hijinx * (1.0 + failure) + complication - easing
            + spending
    };
    ways.into_iter().map(|attempt| (cost(attempt), attempt)).min_by(|a, b| a.0.total_cmp(&b.0))
}
