//! The menus that the computer offers as Master.

use super::menu::{Action, Item, Menu, attempt_command, name, odds, tag_name, ticks};
use super::submenus::{Aim, ComputerMenu, Submenu};
use crate::tales::{
    ActiveChallenge, ActiveThreat, Adventure, Answer, Attempt, AttemptTarget, Awaiting, Command,
    Cost, FacedThreat, ThreatStatus,
};
use crate::text::counted;

impl From<ComputerMenu> for Action {
    fn from(submenu: ComputerMenu) -> Self {
        Self::Submenu(Submenu::Computer(submenu))
    }
}

impl Aim {
    fn target(self) -> AttemptTarget {
        match self {
            Self::Now(target) => target,
            Self::Plan(threat) => AttemptTarget::against(threat),
        }
    }

    /// The beast that must act, if it is not the party's choice.
    fn actor(self) -> Option<usize> {
        if let Self::Now(AttemptTarget::Threat(facing)) = self { Some(facing.beast) } else { None }
    }

    fn attempts(
        self,
        adventure: &Adventure,
        answer: Option<usize>,
        actor: Option<usize>,
    ) -> Vec<Attempt> {
        match self {
            Self::Plan(threat) => adventure.plans(threat, answer, actor),
            Self::Now(target) => answer
                .map(|answer| adventure.ways(target, answer, self.actor().or(actor)))
                .unwrap_or_default(),
        }
    }

    fn command(self, attempt: Attempt) -> Command {
        match self {
            Self::Plan(threat) => Command::Plan(threat, attempt),
            Self::Now(target) => attempt_command(target, attempt),
        }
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
        ComputerMenu::Ideas(aim @ Aim::Now(_)) => {
            Menu::new("How will you get out?", ideas(adventure, aim))
        }
        ComputerMenu::Ideas(aim) => Menu::new("What is the plan?", ideas(adventure, aim)),
        ComputerMenu::Attempts { aim, answer, actor } => attempts(adventure, aim, answer, actor),
        ComputerMenu::Actors { aim, answer } => {
            Menu::of_beasts("Who acts, with a friend's tag?", adventure, 0, |beast| {
                ComputerMenu::Attempts { aim, answer, actor: Some(beast) }.into()
            })
        }
        ComputerMenu::Guts => {
            Menu::of_beasts("Who shows Guts?", adventure, adventure.whose_turn(), |beast| {
                Command::Guts(beast).into()
            })
        }
    }
}

fn scene(adventure: &Adventure) -> Menu {
    let mut items: Vec<Item> =
        choices(adventure).chain(ideas(adventure, Aim::Now(AttemptTarget::Scene))).collect();
    items.extend(adventure.target().ok().map(|_| guts(ComputerMenu::Guts)));
    let rest = format!("Spent tags and mislaid tools come back · {}", ticks(Adventure::REST_TICKS));
    items.extend(adventure.can_rest().then(|| Item::new("Rest first", Command::Rest).detail(rest)));
    Menu::new("What will you do?", items)
}

pub fn choices(adventure: &Adventure) -> impl Iterator<Item = Item> {
    adventure.choices().map(|(index, choice)| {
        Item::new(&choice.label, Command::Choose(index))
            .detail(price(choice.ticks).unwrap_or_default())
    })
}

/// An option for each beast that could take the Threat instead.
pub fn step_ins(adventure: &Adventure, facing: FacedThreat) -> impl Iterator<Item = Item> {
    adventure.stand_ins(facing).map(|helper| {
        Item::new(format!("{} steps in", name(adventure, helper)), Command::StepIn(helper))
            .beast(helper)
    })
}

fn guts(action: impl Into<Action>) -> Item {
    Item::new("Show Guts", action).detail("Always works · 2 ticks")
}

fn price(count: u8) -> Option<String> {
    (count > 0).then(|| format!("costs {}", ticks(count)))
}

fn ideas(adventure: &Adventure, aim: Aim) -> Vec<Item> {
    let item = |(index, answer): (usize, &Answer)| {
        let attempts = aim.attempts(adventure, Some(index), None);
        let bare = *attempts.last()?;
        let preview = adventure.preview(bare, aim.target());
        let with_tags = ComputerMenu::Attempts { aim, answer: Some(index), actor: None }.into();
        let (action, how): (Action, String) = match (&answer.knack, attempts.len() as u64 - 1) {
            (None, _) => (aim.command(bare).into(), "just works, with no roll".into()),
            (Some(knack), 0) => (with_tags, format!("{knack}: no tag fits")),
            (Some(knack), tags) => (with_tags, format!("{knack}: {}", counted(tags, "tag"))),
        };
        let mut details = vec![how];
        details.extend(price(answer.ticks));
        details.extend(preview.is_helped.then(|| "the place helps".into()));
        details.extend(preview.trips.then(|| "the place trips it: +1 tick".into()));
        Some(Item::new(&answer.idea, action).detail(details.join(" · ")))
    };
    adventure.answers(aim.target()).filter_map(item).collect()
}

fn attempts(adventure: &Adventure, aim: Aim, answer: Option<usize>, actor: Option<usize>) -> Menu {
    let item = |attempt: Attempt| {
        let detail = match (answer, attempt.tag.and_then(|tag| adventure.tag(tag))) {
            (None, Some(tag)) => tag.knacks.join(", "),
            _ => odds(adventure, attempt, aim.target()),
        };
        Item::new(attempt_label(adventure, attempt), aim.command(attempt))
            .detail(detail)
            .beast(attempt.beast)
    };
    let mut attempts = aim.attempts(adventure, answer, actor);
    // A beast's own tags come first, unless it has asked for a friend's.
    attempts.sort_by_key(|attempt| {
        attempt.tag.map_or(2, |tag| u8::from((tag.owner == attempt.beast) == actor.is_some()))
    });
    let mut items: Vec<Item> = attempts.into_iter().map(item).collect();
    if aim.actor().or(actor).is_none() && adventure.party().len() > 1 {
        let together = Item::new("Work together…", ComputerMenu::Actors { aim, answer });
        items.push(together.detail("One beast acts, and another lends the tag"));
    }
    Menu::new(if answer.is_some() { "With which tag?" } else { "Guess which tag will fit" }, items)
}

fn attempt_label(adventure: &Adventure, Attempt { beast, tag, .. }: Attempt) -> String {
    let with = match tag {
        None => "no tag, one roll".into(),
        Some(tag) if tag.owner == beast => tag_name(adventure, tag).into(),
        Some(tag) => format!("{}, from {}", tag_name(adventure, tag), name(adventure, tag.owner)),
    };
    format!("{}: {with}", name(adventure, beast))
}

/// Each Threat has its own number as its key.
fn plans(adventure: &Adventure, challenge: &ActiveChallenge) -> Menu {
    let is_triumph = |threat: &ActiveThreat| threat.standing == ThreatStatus::Triumph;
    let item = |(index, threat): (usize, &ActiveThreat)| {
        let aim = Aim::Plan(index);
        let guess = ComputerMenu::Attempts { aim, answer: None, actor: None };
        let (action, stakes) = match threat.known() {
            None => (guess, "Hidden: guess from the hint".into()),
            Some(_) if is_triumph(threat) => {
                (ComputerMenu::Ideas(aim), "A Triumph: rolling it is a Hit".into())
            }
            Some(known) => {
                let [mild, full] = [&known.mild, &known.full].map(cost);
                let stakes = format!("With no plan: {mild} · if a plan fails: {full}");
                (ComputerMenu::Ideas(aim), stakes)
            }
        };
        let item = Item::new(threat.label(), action).only_if(!is_triumph(threat));
        match threat.plan {
            Some(plan) => item.detail(attempt_label(adventure, plan)).beast(plan.beast),
            None => item.detail(stakes),
        }
    };
    let mut items: Vec<Item> = challenge.threats.iter().enumerate().map(item).collect();
    items.push(Item::new(format!("Ready: the Master rolls a {}", challenge.die()), Command::Ready));
    let free =
        (0..adventure.party().len()).filter(|&beast| challenge.planned_by(beast).is_none()).count();
    let needs_plan =
        |threat: &ActiveThreat| threat.standing == ThreatStatus::Open && threat.plan.is_none();
    let next = challenge.threats.iter().position(needs_plan).filter(|_| free > 0);
    items[next.unwrap_or(challenge.threats.len())].is_default = true;
    let question = match free {
        _ if challenge.threats.iter().all(is_triumph) => "Every Threat is a Triumph".into(),
        0 => "Every beast has a plan. A new one replaces one.".into(),
        free => format!("Make plans: {} can still hold one", counted(free as u64, "beast")),
    };
    Menu::new(question, items)
}

pub fn cost(cost: &Cost) -> String {
    let parts = [
        (cost.ticks > 0).then(|| ticks(cost.ticks)),
        cost.tool.map(|_| "a tool".into()),
        cost.to.map(|_| "a turn in the story".into()),
    ];
    let words = crate::text::listed(parts.into_iter().flatten(), "and");
    if words.is_empty() { "nothing".into() } else { words }
}

fn faced_threat(adventure: &Adventure, threat: &ActiveThreat, facing: FacedThreat) -> Menu {
    let target = AttemptTarget::Threat(facing);
    let mut items = Vec::new();
    if facing.has_stepped_in {
        items = ideas(adventure, Aim::Now(target));
    } else if let Some((plan, answer)) =
        threat.plan.and_then(|plan| Some((plan, adventure.answer(plan, target)?)))
    {
        let price =
            price(adventure.preview(plan, target).sure_ticks()).map(|price| format!(" ({price})"));
        let label = format!("The plan: {}{}", answer.idea, price.unwrap_or_default());
        let item = Item::new(label, Command::Try(plan)).beast(plan.beast);
        items.push(item.detail(odds(adventure, plan, target)));
    }
    let [mild, full] = [&threat.secret().mild, &threat.secret().full].map(cost);
    let stakes = if items.is_empty() {
        format!("Costs {mild}, and it may come again")
    } else {
        format!("Costs {mild} · if the plan fails, the whole of it costs {full}")
    };
    items.push(Item::new("Take its milder form", Command::Endure).detail(stakes));
    let detail = "Takes it instead, and may try any answer · once in a tale";
    items.extend(step_ins(adventure, facing).map(|item| item.detail(detail)));
    items.push(guts(Command::Guts(facing.beast)));
    items.push(
        Item::new("Retreat…", ComputerMenu::Ideas(Aim::Now(AttemptTarget::Retreat(facing))))
            .detail("Give up the Challenge. If that fails, you take the whole Threat."),
    );
    Menu::new(format!("{} faces it: {}", name(adventure, facing.beast), threat.label()), items)
}
