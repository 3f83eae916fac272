//! The menus that the computer offers as Master.

use super::ideas::{self, ideas, price};
use super::menu::{Action, Item, Menu, name, short_odds, ticks};
use super::submenus::{Aim, ComputerMenu, Submenu};
use crate::tales::{
    ActiveChallenge, ActiveThreat, Adventure, AttemptTarget, Awaiting, Command, Cost, Dice,
    FacedThreat, ThreatStatus,
};
use crate::text::listed;

impl From<ComputerMenu> for Action {
    fn from(submenu: ComputerMenu) -> Self {
        Self::Submenu(Submenu::Computer(submenu))
    }
}

pub fn root(adventure: &Adventure) -> Menu {
    match (adventure.awaiting(), adventure.active_challenge()) {
        (Awaiting::Plans, Some(challenge)) => plans(adventure, challenge),
        (Awaiting::Threat(facing), Some(challenge)) => {
            faced_threat(adventure, &challenge.threats[facing.threat], facing)
        }
        _ => scene(adventure),
    }
}

pub fn submenu(adventure: &Adventure, submenu: ComputerMenu) -> Menu {
    match submenu {
        ComputerMenu::Ideas { aim: Aim::Plan(threat), actor } => {
            plan_against(adventure, threat, actor)
        }
        ComputerMenu::Ideas { aim: aim @ Aim::Now(AttemptTarget::Retreat(_)), actor } => {
            Menu::choice("How will you get out?", ideas(adventure, aim, actor))
        }
        ComputerMenu::Ideas { aim, actor } => {
            let question = format!("What will {} do?", name(adventure, actor.unwrap_or(0)));
            Menu::choice(question, ideas(adventure, aim, actor))
        }
        ComputerMenu::Tags { aim, answer, actor } => ideas::tags(adventure, aim, answer, actor),
        ComputerMenu::Actors(aim) => actors(adventure, aim),
        ComputerMenu::LastResorts(facing) => last_resorts(adventure, facing),
    }
}

fn scene(adventure: &Adventure) -> Menu {
    let aim = Aim::Now(AttemptTarget::Scene);
    let mut items = Vec::from_iter(choices(adventure).chain(ideas(adventure, aim, None)));
    if adventure.target().is_ok() {
        items.push(guts(adventure.whose_turn()));
        let who = Item::new("Choose who has a go…", ComputerMenu::Actors(aim));
        items.extend((adventure.party().len() > 1).then_some(who));
    }
    // A scene with one way on stays a mere page to turn.
    if let [only] = &mut items[..] {
        only.is_default = true;
    }
    if adventure.can_rest() && adventure.has_rolls_ahead() {
        let cost = ticks(Adventure::REST_TICKS);
        let detail = format!("costs {cost} · spent tags and mislaid tools come back");
        items.push(Item::new("Rest first", Command::Rest).detail(detail));
    }
    Menu::choice("What will you do?", items)
}

pub fn choices(adventure: &Adventure) -> impl Iterator<Item = Item> {
    adventure.choices().map(|(index, choice)| {
        let again = (adventure.times_taken(index) > 0).then(|| "you went this way before".into());
        let details = Vec::from_iter(price(choice.ticks).into_iter().chain(again));
        Item::new(&choice.label, Command::Choose(index)).detail(details.join(" · "))
    })
}

/// An option for each beast that could take the Threat instead.
pub fn step_ins(adventure: &Adventure, facing: FacedThreat) -> impl Iterator<Item = Item> {
    adventure.stand_ins(facing).map(|helper| {
        Item::new(format!("{} steps in", name(adventure, helper)), Command::StepIn(helper))
            .beast(helper)
    })
}

fn guts(beast: usize) -> Item {
    Item::new("Show Guts", Command::Guts(beast)).detail("costs 2 ticks · always works").beast(beast)
}

fn actors(adventure: &Adventure, aim: Aim) -> Menu {
    let item = |beast: usize| {
        let challenge = adventure.active_challenge();
        let planned = challenge.and_then(|it| Some(it.threats[it.planned_by(beast)?].label()));
        Item::new(name(adventure, beast), ComputerMenu::Ideas { aim, actor: Some(beast) })
            .detail(
                planned
                    .map(|threat| format!("drops its plan against: {threat}"))
                    .unwrap_or_default(),
            )
            .beast(beast)
    };
    let question = match aim {
        Aim::Plan(_) => "Each has a plan already. Who changes theirs?",
        Aim::Now(_) => "Who has a go? A friend may lend the tag.",
    };
    Menu::choice(question, (0..adventure.party().len()).map(item))
}

/// The Threats are chosen on the board, by their faces.
fn plans(adventure: &Adventure, challenge: &ActiveChallenge) -> Menu {
    let face = |(index, threat): (usize, &ActiveThreat)| {
        let aim = Aim::Plan(index);
        let must_swap =
            adventure.party().len() > 1 && adventure.free_beasts(index).next().is_none();
        let submenu = if must_swap {
            ComputerMenu::Actors(aim)
        } else {
            ComputerMenu::Ideas { aim, actor: None }
        };
        (threat.standing != ThreatStatus::Triumph).then(|| submenu.into())
    };
    let idle = (0..adventure.party().len()).filter(|&beast| challenge.planned_by(beast).is_none());
    let idle = Vec::from_iter(idle.map(|beast| name(adventure, beast)));
    let is_covered = !challenge.threats.iter().any(ActiveThreat::lacks_plan);
    let ready = Item::new(format!("Ready: roll the {}", challenge.die()), Command::Ready);
    let (question, ready) = match &idle[..] {
        _ if is_covered => ("Every Threat has a plan.".into(), ready.by_default()),
        [] => ("Every beast has a plan.".into(), ready.by_default()),
        [one] => (format!("Press a Threat, to give {one} a plan"), ready),
        _ => ("Press a Threat, to make a plan for it".into(), ready),
    };
    let faces = challenge.threats.iter().enumerate().map(face).collect();
    Menu { faces, is_open_choice: true, ..Menu::new(question, [ready]) }
}

fn plan_against(adventure: &Adventure, threat: usize, actor: Option<usize>) -> Menu {
    let Some(challenge) = adventure.active_challenge() else { return root(adventure) };
    let faced = &challenge.threats[threat];
    let label = faced.label().trim_end_matches(['!', '.']);
    if faced.known().is_some() {
        let ideas = ideas(adventure, Aim::Plan(threat), actor);
        return Menu::choice(format!("{label}. What is the plan?"), ideas);
    }
    let guesses = ideas::guesses(adventure, threat, actor);
    Menu { columns: 3, ..Menu::choice(format!("{label}. What might help?"), guesses) }
}

pub fn cost(cost: &Cost) -> String {
    let parts = [
        (cost.ticks > 0).then(|| ticks(cost.ticks)),
        cost.tool.map(|_| "a tool".into()),
        cost.to.map(|_| "a turn in the story".into()),
    ];
    let words = listed(parts.into_iter().flatten(), "and");
    if words.is_empty() { "nothing".into() } else { words }
}

fn faced_threat(adventure: &Adventure, threat: &ActiveThreat, facing: FacedThreat) -> Menu {
    let target = AttemptTarget::Threat(facing);
    let [mild, full] = [&threat.secret().mild, &threat.secret().full].map(cost);
    let endure = Item::new("Put up with it", Command::Endure);
    let endure = endure.detail(format!("costs {mild} · it may come again"));
    let plan = threat.plan.and_then(|plan| Some((plan, adventure.answer(plan, target)?)));
    let more = Item::new("Something else…", ComputerMenu::LastResorts(facing));
    let items = match plan {
        _ if facing.has_stepped_in => {
            ideas(adventure, Aim::Now(target), None).into_iter().chain([endure, more]).collect()
        }
        Some((plan, answer)) => {
            let mut details = Vec::from_iter(price(adventure.preview(plan, target).sure_ticks()));
            details.push(short_odds(adventure, plan, target));
            let is_rolled = matches!(adventure.preview(plan, target).dice, Dice::Rolls(_));
            details.extend(is_rolled.then(|| format!("failing costs {full}")));
            let item = Item::new(format!("The plan: {}", answer.idea), Command::Try(plan));
            vec![item.beast(plan.beast).detail(details.join(" · ")), endure, more]
        }
        None => [endure].into_iter().chain(last_resorts(adventure, facing).items).collect(),
    };
    Menu::choice(format!("{} faces it: {}", name(adventure, facing.beast), threat.label()), items)
}

fn last_resorts(adventure: &Adventure, facing: FacedThreat) -> Menu {
    let detail = "may try any idea, with no plan · once in a tale";
    let mut items = Vec::from_iter(step_ins(adventure, facing).map(|item| item.detail(detail)));
    items.push(guts(facing.beast).detail("costs 2 ticks · always makes it a Triumph"));
    let aim = Aim::Now(AttemptTarget::Retreat(facing));
    items.push(
        Item::new("Retreat…", ComputerMenu::Ideas { aim, actor: None })
            .detail("give up the Challenge, and go a longer way"),
    );
    Menu::choice("What else could you do?", items)
}
