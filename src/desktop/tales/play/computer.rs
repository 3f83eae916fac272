//! The options that the computer offers as Master.

use super::menu::{Item, Menu, Pick, name, odds, tag_name, ticks};
use super::submenus::{self, Aim, ComputerDrill as Drill};
use crate::tales::{
    ActiveChallenge, ActiveThreat, Adventure, Answer, Attempt, AttemptTarget, Awaiting, Command,
    Cost, FacedThreat, ThreatStatus,
};
use crate::text::counted;

impl From<Drill> for Pick {
    fn from(drill: Drill) -> Self {
        Self::Go(submenus::Drill::Computer(drill))
    }
}

impl Aim {
    fn matter(self) -> AttemptTarget {
        match self {
            Self::Now(matter) => matter,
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
            Self::Now(matter) => answer
                .map(|answer| adventure.ways(matter, answer, self.actor().or(actor)))
                .unwrap_or_default(),
        }
    }

    fn command(self, attempt: Attempt) -> Command {
        match self {
            Self::Plan(threat) => Command::Plan(threat, attempt),
            Self::Now(AttemptTarget::Retreat(_)) => Command::Retreat(attempt),
            Self::Now(_) => Command::Try(attempt),
        }
    }
}

pub fn root(adventure: &Adventure) -> Menu {
    match (adventure.awaiting(), adventure.active_challenge()) {
        (Awaiting::Plans, Some(active_challenge)) => plans(adventure, active_challenge),
        (Awaiting::Threat(facing), Some(active_challenge)) => {
            threat(adventure, &active_challenge.threats[facing.threat], facing)
        }
        _ => scene(adventure),
    }
}

pub fn drill(adventure: &Adventure, drill: Drill) -> Menu {
    match drill {
        Drill::Ideas(aim @ Aim::Now(_)) => {
            Menu::new("How will you get out?", ideas(adventure, aim))
        }
        Drill::Ideas(aim) => Menu::new("What is the plan?", ideas(adventure, aim)),
        Drill::Ways(aim, answer, actor) => ways(adventure, aim, answer, actor),
        Drill::Actors(aim, answer) => {
            Menu::of_beasts("Who acts, with a friend's tag?", adventure, 0, |beast| {
                Drill::Ways(aim, answer, Some(beast)).into()
            })
        }
        Drill::Guts => {
            Menu::of_beasts("Who shows Guts?", adventure, adventure.whose_turn(), |beast| {
                Command::Guts(beast).into()
            })
        }
    }
}

fn scene(adventure: &Adventure) -> Menu {
    let mut items: Vec<Item> =
        choices(adventure).chain(ideas(adventure, Aim::Now(AttemptTarget::Scene))).collect();
    items.extend(adventure.matter().ok().map(|_| guts(Drill::Guts)));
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

fn guts(pick: impl Into<Pick>) -> Item {
    Item::new("Show Guts", pick).detail("Always works · 2 ticks")
}

fn price(count: u8) -> Option<String> {
    (count > 0).then(|| format!("costs {}", ticks(count)))
}

fn ideas(adventure: &Adventure, aim: Aim) -> Vec<Item> {
    let item = |(index, answer): (usize, &Answer)| {
        let attempts = aim.attempts(adventure, Some(index), None);
        let bare = *attempts.last()?;
        let preview = adventure.preview(bare, aim.matter());
        let (pick, how): (Pick, String) = match (&answer.knack, attempts.len() - 1) {
            (None, _) => (aim.command(bare).into(), "just works, with no roll".into()),
            (Some(knack), 0) => {
                (Drill::Ways(aim, Some(index), None).into(), format!("{knack}: no tag fits"))
            }
            (Some(knack), fitting) => (
                Drill::Ways(aim, Some(index), None).into(),
                format!("{knack}: {}", counted(fitting as u64, "tag")),
            ),
        };
        let place = [
            (preview.is_helped, "the place helps"),
            (preview.trips, "the place trips it: +1 tick"),
        ];
        let place =
            place.into_iter().filter(|&(is_so, _)| is_so).map(|(_, words)| words.to_owned());
        Some(Item::new(&answer.idea, pick).detail(
            Vec::from_iter([how].into_iter().chain(price(answer.ticks)).chain(place)).join(" · "),
        ))
    };
    adventure.answers(aim.matter()).filter_map(item).collect()
}

fn ways(adventure: &Adventure, aim: Aim, answer: Option<usize>, actor: Option<usize>) -> Menu {
    let item = |attempt: Attempt| {
        let detail = match (answer, attempt.tag.and_then(|tag| adventure.tag(tag))) {
            (None, Some(tag)) => tag.knacks.join(", "),
            _ => odds(adventure, attempt, aim.matter()),
        };
        Item::new(way(adventure, attempt), aim.command(attempt)).detail(detail).beast(attempt.beast)
    };
    let mut attempts = aim.attempts(adventure, answer, actor);
    // A beast's own tags come first, unless it has asked for a friend's.
    attempts.sort_by_key(|attempt| {
        attempt.tag.map_or(2, |tag| u8::from((tag.owner == attempt.beast) == actor.is_some()))
    });
    let mut items: Vec<Item> = attempts.into_iter().map(item).collect();
    if aim.actor().or(actor).is_none() && adventure.party().len() > 1 {
        items.push(
            Item::new("Work together…", Drill::Actors(aim, answer))
                .detail("One beast acts, and another lends the tag"),
        );
    }
    Menu::new(if answer.is_some() { "With which tag?" } else { "Guess which tag will fit" }, items)
}

fn way(adventure: &Adventure, Attempt { beast, tag, .. }: Attempt) -> String {
    let with = match tag {
        None => "no tag, one roll".into(),
        Some(tag) if tag.owner == beast => tag_name(adventure, tag).into(),
        Some(tag) => format!("{}, from {}", tag_name(adventure, tag), name(adventure, tag.owner)),
    };
    format!("{}: {with}", name(adventure, beast))
}

/// Each Threat has its own number as its key.
fn plans(adventure: &Adventure, active_challenge: &ActiveChallenge) -> Menu {
    let item = |(threat, listed): (usize, &ActiveThreat)| {
        let aim = Aim::Plan(threat);
        let (pick, stakes) = match listed.known() {
            None => (Drill::Ways(aim, None, None), "Hidden: guess from the hint".into()),
            Some(_) if listed.standing == ThreatStatus::Triumph => {
                (Drill::Ideas(aim), "A Triumph: rolling it is a Hit".into())
            }
            Some(known) => (
                Drill::Ideas(aim),
                format!(
                    "With no plan: {} · if a plan fails: {}",
                    cost(&known.mild),
                    cost(&known.full)
                ),
            ),
        };
        let item =
            Item::new(listed.label(), pick).only_if(listed.standing != ThreatStatus::Triumph);
        match listed.plan {
            Some(plan) => item.detail(way(adventure, plan)).beast(plan.beast),
            None => item.detail(stakes),
        }
    };
    let mut items: Vec<Item> = active_challenge.threats.iter().enumerate().map(item).collect();
    let free = (0..adventure.party().len())
        .filter(|&beast| active_challenge.planned_by(beast).is_none())
        .count();
    let next = active_challenge
        .threats
        .iter()
        .position(|listed| listed.standing == ThreatStatus::Open && listed.plan.is_none());
    items.push(Item::new(
        format!("Ready: the Master rolls a {}", active_challenge.die()),
        Command::Ready,
    ));
    let usual = next.filter(|_| free > 0).unwrap_or(items.len() - 1);
    items[usual].is_usual = true;
    let question = match free {
        _ if active_challenge
            .threats
            .iter()
            .all(|listed| listed.standing == ThreatStatus::Triumph) =>
        {
            "Every Threat is a Triumph".into()
        }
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

fn threat(adventure: &Adventure, listed: &ActiveThreat, facing: FacedThreat) -> Menu {
    let (matter, beast, threat) =
        (AttemptTarget::Threat(facing), name(adventure, facing.beast), listed.secret());
    let mut items = Vec::new();
    if facing.has_stepped_in {
        items = ideas(adventure, Aim::Now(matter));
    } else if let Some((plan, answer)) =
        listed.plan.and_then(|plan| Some((plan, adventure.answer(plan, matter)?)))
    {
        let price =
            price(adventure.preview(plan, matter).sure_ticks()).map(|price| format!(" ({price})"));
        let label = format!("The plan: {}{}", answer.idea, price.unwrap_or_default());
        items.push(
            Item::new(label, Command::Try(plan))
                .detail(odds(adventure, plan, matter))
                .beast(plan.beast),
        );
    }
    let stakes = format!(
        "Costs {} · if the plan fails, the whole of it costs {}",
        cost(&threat.mild),
        cost(&threat.full)
    );
    let stakes = if items.is_empty() {
        format!("Costs {}, and it may come again", cost(&threat.mild))
    } else {
        stakes
    };
    items.push(Item::new("Take its milder form", Command::Endure).detail(stakes));
    items.extend(adventure.stand_ins(facing).map(|helper| {
        Item::new(format!("{} steps in", name(adventure, helper)), Command::StepIn(helper))
            .detail("Takes it instead, and may try any answer · once in a tale")
            .beast(helper)
    }));
    items.push(guts(Command::Guts(facing.beast)));
    items.push(
        Item::new("Retreat…", Drill::Ideas(Aim::Now(AttemptTarget::Retreat(facing))))
            .detail("Give up the Challenge. If that fails, you take the whole Threat."),
    );
    Menu::new(format!("{beast} faces it: {}", listed.label()), items)
}
