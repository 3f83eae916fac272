//! Parties that play by themselves, to measure a tale. They see only what players are shown.

use crate::rules::Chance;
use crate::tales::{
    Adventure, Attempt, AttemptTarget, Awaiting, Command, Cost, Dice, FacedThreat, ThreatStatus,
};

/// In ticks: what a planner reckons a tag, a bond, a tool and a detour are worth.
const TAG_WORTH: f64 = 0.1;
const BOND_WORTH: f64 = 0.5;
const TOOL_WORTH: f64 = 0.3;
const DETOUR_WORTH: f64 = 2.0;
/// A Threat that is only endured may come again.
const REPEAT_FACTOR: f64 = 1.4;

/// How a simulated party plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PlayStyle {
    /// Weighs each cost, covers the worst Threats, and uses its bonds and its Guts.
    Planner,
    /// Spends the first tag that fits, covers Threats from the top, and never uses Guts or a bond.
    Hasty,
    /// Shows Guts at everything.
    Gutsy,
    /// Never uses a tag, and never plans.
    Idle,
    /// Does anything that it may.
    Random,
}

impl PlayStyle {
    pub const ALL: [Self; 5] = [Self::Planner, Self::Hasty, Self::Gutsy, Self::Idle, Self::Random];

    pub fn name(self) -> &'static str {
        ["planner", "hasty", "gutsy", "idle", "random"][self as usize]
    }

    /// `None` where the adventure waits on a roll, or on nothing.
    pub fn decide(self, adventure: &Adventure, chance: &mut Chance) -> Option<Command> {
        let scene_ways = || all_ways(adventure, AttemptTarget::Scene, None);
        Some(match (adventure.awaiting(), self) {
            (Awaiting::Roll { .. } | Awaiting::Nothing(_), _) => return None,
            (awaiting, Self::Random) => any_of(open_commands(adventure, awaiting), chance)?,
            (Awaiting::Scene, _) if adventure.target().is_err() => {
                self.choose(adventure, chance)?
            }
            (Awaiting::Scene, Self::Planner) => {
                let (cost, attempt) = best(adventure, AttemptTarget::Scene, scene_ways(), 1.0)?;
                if cost < 2.0 { Command::Try(attempt) } else { Command::Guts(0) }
            }
            (Awaiting::Scene, Self::Hasty) => Command::Try(first_that_fits(scene_ways())?),
            (Awaiting::Scene, Self::Idle) => {
                Command::Try(scene_ways().into_iter().find(|way| way.tag.is_none())?)
            }
            (Awaiting::Scene, _) => Command::Guts(0),
            (Awaiting::Plans, Self::Planner | Self::Hasty) => {
                self.plan(adventure).unwrap_or(Command::Ready)
            }
            (Awaiting::Plans, _) => Command::Ready,
            (Awaiting::Threat(facing), Self::Planner) => answer_threat(adventure, facing)?,
            (Awaiting::Threat(facing), Self::Gutsy) => Command::Guts(facing.beast),
            (Awaiting::Threat(facing), _) => {
                plan_for(adventure, facing).map_or(Command::Endure, Command::Try)
            }
            (Awaiting::Verdict(beast, _), Self::Planner) => {
                Command::Encourage(adventure.helpers(beast).next()?)
            }
            (Awaiting::Verdict(..), _) => Command::Accept,
        })
    }

    /// Nobody knows where a way leads, but a planner reads what it costs.
    fn choose(self, adventure: &Adventure, chance: &mut Chance) -> Option<Command> {
        let least = adventure.choices().map(|(_, choice)| choice.ticks).min()?;
        let is_picky = self == Self::Planner;
        let open = adventure.choices().filter(|(_, choice)| !is_picky || choice.ticks == least);
        any_of(open.map(|(index, _)| Command::Choose(index)).collect(), chance)
    }

    /// One more plan, while a beast is free to hold it.
    fn plan(self, adventure: &Adventure) -> Option<Command> {
        let active_challenge = adventure.active_challenge()?;
        (0..adventure.party().len()).find(|&beast| active_challenge.planned_by(beast).is_none())?;
        let open = active_challenge.threats.iter().enumerate();
        let open = open
            .filter(|(_, listed)| listed.standing == ThreatStatus::Open && listed.plan.is_none());
        let mut options = open.filter_map(|(threat, listed)| {
            let known = listed.known()?;
            let plans = all_plans(adventure, threat);
            if self == Self::Hasty {
                return Some((0.0, Command::Plan(threat, first_that_fits(plans)?)));
            }
            let (cost, plan) =
                best(adventure, AttemptTarget::against(threat), plans, worth(&known.full))?;
            Some((REPEAT_FACTOR * worth(&known.mild) - cost, Command::Plan(threat, plan)))
        });
        let chosen = match self {
            Self::Hasty => options.next(),
            _ => options.max_by(|a, b| a.0.total_cmp(&b.0)),
        };
        chosen.map(|(_, command)| command)
    }
}

/// Whatever costs least of the plan, a friend's help, Guts and the milder form.
fn answer_threat(adventure: &Adventure, facing: FacedThreat) -> Option<Command> {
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

fn first_that_fits(ways: Vec<Attempt>) -> Option<Attempt> {
    ways.iter().find(|way| way.tag.is_some()).or(ways.first()).copied()
}

fn plan_for(adventure: &Adventure, facing: FacedThreat) -> Option<Attempt> {
    adventure.active_challenge()?.threats[facing.threat].plan.filter(|_| !facing.has_stepped_in)
}

fn all_ways(adventure: &Adventure, matter: AttemptTarget, actor: Option<usize>) -> Vec<Attempt> {
    let answers = adventure.answers(matter);
    answers.flat_map(|(answer, _)| adventure.ways(matter, answer, actor)).collect()
}

fn all_plans(adventure: &Adventure, threat: usize) -> Vec<Attempt> {
    let answers = adventure.answers(AttemptTarget::against(threat)).map(|(answer, _)| Some(answer));
    answers.chain([None]).flat_map(|answer| adventure.plans(threat, answer, None)).collect()
}

fn any_of<T>(mut options: Vec<T>, chance: &mut Chance) -> Option<T> {
    (!options.is_empty()).then(|| options.swap_remove(chance.below(options.len())))
}

/// One of each kind of move that is open, near enough, so that no kind crowds out the others.
fn open_commands(adventure: &Adventure, awaiting: Awaiting) -> Vec<Command> {
    let tries = |matter, actor| {
        let first_way = |(answer, _)| adventure.ways(matter, answer, actor).first().copied();
        Vec::from_iter(adventure.answers(matter).filter_map(first_way))
    };
    let mut all = Vec::new();
    match awaiting {
        Awaiting::Scene => {
            all.extend(adventure.choices().map(|(index, _)| Command::Choose(index)));
            all.extend(tries(AttemptTarget::Scene, None).into_iter().map(Command::Try));
            all.extend(adventure.target().ok().map(|_| Command::Guts(adventure.whose_turn())));
            all.extend(adventure.can_rest().then_some(Command::Rest));
        }
        Awaiting::Plans => {
            let threats = 0..adventure
                .active_challenge()
                .map_or(0, |active_challenge| active_challenge.threats.len());
            all.extend(threats.filter_map(|threat| {
                Some(Command::Plan(threat, *all_plans(adventure, threat).first()?))
            }));
            all.extend([Command::Ready, Command::Ready, Command::Dither]);
        }
        Awaiting::Threat(facing) => {
            let own = if facing.has_stepped_in {
                tries(AttemptTarget::Threat(facing), Some(facing.beast))
            } else {
                Vec::from_iter(plan_for(adventure, facing))
            };
            all.extend(own.into_iter().map(Command::Try));
            all.extend(adventure.stand_ins(facing).map(Command::StepIn));
            all.extend(
                tries(AttemptTarget::Retreat(facing), None).first().copied().map(Command::Retreat),
            );
            all.extend([Command::Endure, Command::Guts(facing.beast)]);
        }
        Awaiting::Verdict(beast, _) => {
            all.extend(adventure.helpers(beast).map(Command::Encourage).chain([Command::Accept]))
        }
        Awaiting::Roll { .. } | Awaiting::Nothing(_) => {}
    }
    all
}
