//! The question that a tale asks, and its options, before any of it is drawn.

use super::forms::Form;
use super::submenus::Drill;
use crate::desktop::navigation::Page;
use crate::desktop::tales::session::state::TaleInput;
use crate::tales::{Adventure, Attempt, AttemptTarget, Beast, Command, Dice, Outcome, TagId};
use crate::text::counted;

pub struct Menu {
    pub question: String,
    pub items: Vec<Item>,
}

pub struct Item {
    pub label: String,
    pub detail: String,
    /// `None` for one that cannot be chosen now.
    pub pick: Option<Pick>,
    /// Whose picture it has.
    pub beast: Option<usize>,
    /// Whether Enter takes it. Failing any, Enter takes the first.
    pub is_usual: bool,
}

#[derive(Clone)]
pub enum Pick {
    TaleInput(TaleInput),
    Go(Drill),
    Back,
    Open(Page),
    Fill(Form),
    SaveStory,
    Leave,
}

impl From<Command> for Pick {
    fn from(command: Command) -> Self {
        Self::TaleInput(TaleInput::Play(command))
    }
}

impl Item {
    pub fn new(label: impl Into<String>, pick: impl Into<Pick>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            pick: Some(pick.into()),
            beast: None,
            is_usual: false,
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn beast(self, beast: usize) -> Self {
        Self { beast: Some(beast), ..self }
    }

    pub fn usual(self) -> Self {
        Self { is_usual: true, ..self }
    }

    pub fn only_if(self, is_possible: bool) -> Self {
        Self { pick: self.pick.filter(|_| is_possible), ..self }
    }
}

impl Menu {
    pub fn new(question: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { question: question.into(), items: items.into_iter().collect() }
    }

    /// An option for each beast.
    pub fn of_beasts(
        question: &str,
        adventure: &Adventure,
        usual: usize,
        pick: impl Fn(usize) -> Pick,
    ) -> Self {
        let item = |(place, beast): (usize, &Beast)| Item {
            is_usual: place == usual,
            ..Item::new(&beast.name, pick(place)).beast(place)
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

pub fn ticks(count: u8) -> String {
    counted(count, "tick")
}

/// The chance of each outcome, before the roll.
pub fn odds(adventure: &Adventure, attempt: Attempt, matter: AttemptTarget) -> String {
    let preview = adventure.preview(attempt, matter);
    // The ticks for trying come first, and may shrink the die.
    let die = adventure.clock().die_after(preview.sure_ticks());
    match preview.dice {
        Dice::Likely => "It just works, with no roll".into(),
        Dice::Skill => "A skill's first use: it just works".into(),
        Dice::Rolls(rolls) => {
            let odds = Outcome::ALL.into_iter().zip(die.odds(rolls)).rev();
            let odds = odds.filter(|&(_, chance)| chance > 0.0);
            Vec::from_iter(
                odds.map(|(outcome, chance)| format!("{} {:.0}%", outcome.name(), 100.0 * chance)),
            )
            .join(" · ")
        }
    }
}
