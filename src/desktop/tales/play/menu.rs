//! The question that a tale asks, and its options, before any of it is drawn.

use super::forms::Form;
use super::submenus::Submenu;
use crate::desktop::navigation::Page;
use crate::desktop::tales::session::state::TaleInput;
use crate::tales::{Adventure, Attempt, AttemptTarget, Beast, Command, Dice, Outcome, TagId};
use crate::text::counted;

/// A question, and the options that answer it.
pub struct Menu {
    pub question: String,
    pub items: Vec<Item>,
    /// While plans are made: what pressing each Threat's face on the board does.
    pub faces: Vec<Option<Action>>,
    /// Whether it is a real choice, so that Enter takes nothing that is not marked as the default.
    pub is_open_choice: bool,
    /// More than one, for many short options.
    pub columns: usize,
}

/// One option of a [`Menu`].
pub struct Item {
    pub label: String,
    pub detail: String,
    /// `None` for one that cannot be chosen now.
    pub action: Option<Action>,
    /// The beast whose picture it has.
    pub beast: Option<usize>,
    /// Whether Enter takes it.
    pub is_default: bool,
}

/// What choosing an option or a button does.
#[derive(Clone)]
pub enum Action {
    TaleInput(TaleInput),
    Submenu(Submenu),
    Back,
    Page(Page),
    Form(Form),
    StartTimer,
    SaveStory,
    Leave,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::TaleInput(TaleInput::Play(command))
    }
}

impl Item {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            action: Some(action.into()),
            beast: None,
            is_default: false,
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn beast(self, beast: usize) -> Self {
        Self { beast: Some(beast), ..self }
    }

    pub fn by_default(self) -> Self {
        Self { is_default: true, ..self }
    }

    pub fn only_if(self, is_possible: bool) -> Self {
        Self { action: self.action.filter(|_| is_possible), ..self }
    }
}

impl Menu {
    pub fn new(question: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        let items = items.into_iter().collect();
        Self {
            question: question.into(),
            items,
            faces: Vec::new(),
            is_open_choice: false,
            columns: 1,
        }
    }

    /// One in which nothing is preselected, unless there is only one option.
    pub fn choice(question: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        let menu = Self::new(question, items);
        Self { is_open_choice: menu.items.len() > 1, ..menu }
    }

    /// The index of the option that Enter takes.
    pub fn preselected(&self) -> Option<usize> {
        let first = self.items.iter().position(|item| item.action.is_some());
        self.items
            .iter()
            .position(|item| item.is_default)
            .or(first.filter(|_| !self.is_open_choice))
    }

    /// An option's key. Beside a die's faces, which have their own numbers, the only option has 0.
    pub fn digit_of(&self, index: usize) -> Option<usize> {
        Some(if self.faces.is_empty() { index + 1 } else { 0 }).filter(|&digit| digit < 10)
    }

    pub fn action_for(&self, digit: usize) -> Option<Action> {
        match (0..self.items.len()).find(|&index| self.digit_of(index) == Some(digit)) {
            Some(index) => self.items[index].action.clone(),
            None => self.faces.get(digit.checked_sub(1)?)?.clone(),
        }
    }

    /// An option for each beast.
    pub fn of_beasts(
        question: &str,
        adventure: &Adventure,
        default: usize,
        action: impl Fn(usize) -> Action,
    ) -> Self {
        let item = |(place, beast): (usize, &Beast)| Item {
            is_default: place == default,
            ..Item::new(&beast.name, action(place)).beast(place)
        };
        Self::new(question, adventure.party().iter().enumerate().map(item))
    }
}

pub fn name(adventure: &Adventure, beast: usize) -> &str {
    &adventure.party()[beast].name
}

pub fn tag_name(adventure: &Adventure, tag: TagId) -> &str {
    adventure.tag(tag).map_or("", |tag| &tag.name)
}

pub fn attempt_command(target: AttemptTarget, attempt: Attempt) -> Command {
    match target {
        AttemptTarget::Retreat(_) => Command::Retreat(attempt),
        _ => Command::Try(attempt),
    }
}

pub fn ticks(count: u8) -> String {
    counted(count, "tick")
}

/// The chance of each outcome, before the roll.
pub fn odds(adventure: &Adventure, attempt: Attempt, target: AttemptTarget) -> String {
    let preview = adventure.preview(attempt, target);
    // The ticks for trying come first, and may shrink the die.
    let die = adventure.clock().die_after(preview.sure_ticks());
    match preview.dice {
        Dice::Likely => "It just works, with no roll".into(),
        Dice::Skill => "A skill's first use: it just works".into(),
        Dice::Rolls(rolls) => {
            let odds = Outcome::ALL.into_iter().zip(die.odds(rolls)).rev();
            let odds = odds.filter(|&(_, chance)| chance > 0.0);
            let odds =
                odds.map(|(outcome, chance)| format!("{} {:.0}%", outcome.name(), 100.0 * chance));
            Vec::from_iter(odds).join(" · ")
        }
    }
}

/// The odds in a few words, for comparing one idea with another.
pub fn short_odds(adventure: &Adventure, attempt: Attempt, target: AttemptTarget) -> String {
    let preview = adventure.preview(attempt, target);
    let Dice::Rolls(rolls) = preview.dice else { return "just works, with no roll".into() };
    let [_, _, success, critical] = adventure.clock().die_after(preview.sure_ticks()).odds(rolls);
    let rolls = if rolls == 1 { "one roll" } else { "two rolls" };
    format!("{rolls}, {:.0}% to go well", 100.0 * (success + critical))
}
