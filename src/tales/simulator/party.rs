//! Parties that play by themselves, to measure a tale. They see only what players are shown.

use super::planner;
use crate::rules::Chance;
use crate::tales::{Adventure, Attempt, AttemptTarget, Awaiting, Command, FacedThreat};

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
    /// Takes the first choice, answer and guess that the window lists, and covers Threats from the top.
    First,
}

impl PlayStyle {
    /// Those that `tale simulate` plays unless it is told which.
    pub const USUAL: [Self; 5] =
        [Self::Planner, Self::Hasty, Self::Gutsy, Self::Idle, Self::Random];

    pub fn name(self) -> &'static str {
        ["planner", "hasty", "gutsy", "idle", "random", "first"][self as usize]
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
            (Awaiting::Scene, Self::Planner) => planner::tackle_obstacle(adventure),
            (Awaiting::Scene, Self::First) => {
                let (answer, _) = adventure.answers(AttemptTarget::Scene).next()?;
                let ways = adventure.ways(AttemptTarget::Scene, answer, None);
                Command::Try(*adventure.distinct_attempts(ways, AttemptTarget::Scene).first()?)
            }
            (Awaiting::Scene, Self::Hasty) => Command::Try(first_that_fits(scene_ways())?),
            (Awaiting::Scene, Self::Idle) => {
                Command::Try(scene_ways().into_iter().find(|way| way.tag.is_none())?)
            }
            (Awaiting::Scene, _) => Command::Guts(0),
            (Awaiting::Plans, Self::Planner) => planner::plan(adventure).unwrap_or(Command::Ready),
            (Awaiting::Plans, Self::Hasty | Self::First) => {
                self.plan_from_the_top(adventure).unwrap_or(Command::Ready)
            }
            (Awaiting::Plans, _) => Command::Ready,
            (Awaiting::Threat(facing), Self::Planner) => planner::answer_threat(adventure, facing)?,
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

    fn choose(self, adventure: &Adventure, chance: &mut Chance) -> Option<Command> {
        let mut choices = adventure.choices().map(|(index, _)| Command::Choose(index));
        match self {
            Self::Planner => planner::choose(adventure, chance),
            Self::First => choices.next(),
            _ => any_of(choices.collect(), chance),
        }
    }

    /// One more plan, while a beast is free to hold it.
    fn plan_from_the_top(self, adventure: &Adventure) -> Option<Command> {
        let threats = adventure.active_challenge()?.threats.iter().enumerate();
        threats.filter(|(_, listed)| listed.lacks_plan()).find_map(|(threat, listed)| {
            adventure.free_beasts(threat).next()?;
            let target = AttemptTarget::against(threat);
            let plan = match (self, listed.known()) {
                (Self::First, None) => adventure.guesses(threat, None).first()?.1,
                (Self::First, Some(_)) => {
                    let plans =
                        adventure.plans(threat, Some(adventure.answers(target).next()?.0), None);
                    *adventure.distinct_attempts(plans, target).first()?
                }
                (_, None) => return None,
                (_, Some(_)) => first_that_fits(all_plans(adventure, threat, None))?,
            };
            Some(Command::Plan(threat, plan))
        })
    }
}

fn first_that_fits(ways: Vec<Attempt>) -> Option<Attempt> {
    ways.iter().find(|way| way.tag.is_some()).or(ways.first()).copied()
}

pub(super) fn plan_for(adventure: &Adventure, facing: FacedThreat) -> Option<Attempt> {
    adventure.active_challenge()?.threats[facing.threat].plan.filter(|_| !facing.has_stepped_in)
}

pub(super) fn all_ways(
    adventure: &Adventure,
    matter: AttemptTarget,
    actor: Option<usize>,
) -> Vec<Attempt> {
    let answers = adventure.answers(matter);
    answers.flat_map(|(answer, _)| adventure.ways(matter, answer, actor)).collect()
}

pub(super) fn all_plans(
    adventure: &Adventure,
    threat: usize,
    actor: Option<usize>,
) -> Vec<Attempt> {
    let answers = adventure.answers(AttemptTarget::against(threat)).map(|(answer, _)| Some(answer));
    answers.chain([None]).flat_map(|answer| adventure.plans(threat, answer, actor)).collect()
}

pub(super) fn any_of<T>(mut options: Vec<T>, chance: &mut Chance) -> Option<T> {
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
                Some(Command::Plan(threat, *all_plans(adventure, threat, None).first()?))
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
