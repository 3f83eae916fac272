//! Choosing an idea, and then a tag for it only where that matters.

use super::menu::{Item, Menu, attempt_command, name, short_odds, tag_name, ticks};
use super::submenus::{Aim, ComputerMenu};
use crate::tales::{Adventure, Answer, Attempt, AttemptTarget, Command, Dice};
use crate::text::{capitalised, listed};

impl Aim {
    pub fn target(self) -> AttemptTarget {
        match self {
            Self::Now(target) => target,
            Self::Plan(threat) => AttemptTarget::against(threat),
        }
    }

    /// The ways to try an answer that are worth telling apart.
    fn attempts(self, adventure: &Adventure, answer: usize, actor: Option<usize>) -> Vec<Attempt> {
        let all = match self {
            Self::Plan(threat) => adventure.plans(threat, Some(answer), actor),
            Self::Now(target @ AttemptTarget::Threat(facing)) => {
                adventure.ways(target, answer, Some(facing.beast))
            }
            Self::Now(target) => adventure.ways(target, answer, actor),
        };
        adventure.distinct_attempts(all, self.target())
    }

    fn command(self, attempt: Attempt) -> Command {
        match self {
            Self::Plan(threat) => Command::Plan(threat, attempt),
            Self::Now(target) => attempt_command(target, attempt),
        }
    }
}

/// An option for each answer that is open.
pub fn ideas(adventure: &Adventure, aim: Aim, actor: Option<usize>) -> Vec<Item> {
    let item = |(index, answer): (usize, &Answer)| {
        let attempts = aim.attempts(adventure, index, actor);
        let &first = attempts.first()?;
        let preview = adventure.preview(first, aim.target());
        let mut details = Vec::from_iter(price(answer.ticks));
        details.extend(preview.trips.then(|| "the place hinders: +1 tick".into()));
        details.extend(answer.knack.as_ref().map(|knack| match first.tag {
            _ if preview.is_helped => format!("{knack}: the place helps"),
            Some(_) if attempts.len() > 1 => format!("{knack}: choose a tag"),
            Some(tag) => format!("{knack}: {}", tag_name(adventure, tag)),
            None => format!("{knack}: no tag fits"),
        }));
        details.push(short_odds(adventure, first, aim.target()));
        let item = match attempts[..] {
            [only] => Item::new(&answer.idea, aim.command(only)).beast(only.beast),
            _ => Item::new(&answer.idea, ComputerMenu::Tags { aim, answer: index, actor }),
        };
        Some(item.detail(details.join(" · ")))
    };
    adventure.answers(aim.target()).filter_map(item).collect()
}

pub fn tags(adventure: &Adventure, aim: Aim, answer: usize, actor: Option<usize>) -> Menu {
    let item = |attempt: Attempt| {
        let given_up = adventure.knacks_given_up(attempt, aim.target());
        let cost = match (attempt.tag, adventure.preview(attempt, aim.target()).dice) {
            (None, _) => "keeps your tags for later".into(),
            _ if !given_up.is_empty() => format!("your last tag for {}", listed(given_up, "and")),
            (_, Dice::Skill) => "a skill does that once in a tale".into(),
            _ => "gives up nothing that you need".to_owned(),
        };
        Item::new(attempt_label(adventure, attempt), aim.command(attempt))
            .detail(format!("{} · {cost}", short_odds(adventure, attempt, aim.target())))
            .beast(attempt.beast)
    };
    Menu::choice(
        "Use it now, or save it?",
        aim.attempts(adventure, answer, actor).into_iter().map(item),
    )
}

pub fn guesses(adventure: &Adventure, threat: usize, actor: Option<usize>) -> Vec<Item> {
    let item = |(knack, plan): (&str, Attempt)| {
        Item::new(capitalised(knack), Command::Plan(threat, plan)).beast(plan.beast)
    };
    adventure.guesses(threat, actor).into_iter().map(item).collect()
}

pub fn price(count: u8) -> Option<String> {
    (count > 0).then(|| format!("costs {}", ticks(count)))
}

fn attempt_label(adventure: &Adventure, Attempt { beast, tag, .. }: Attempt) -> String {
    let with = match tag {
        None => "no tag".into(),
        Some(tag) if tag.owner == beast => tag_name(adventure, tag).into(),
        Some(tag) => format!("{}, from {}", tag_name(adventure, tag), name(adventure, tag.owner)),
    };
    format!("{}: {with}", name(adventure, beast))
}
