//! Which options a tale offers now.

use super::menu::{Action, Item, Menu, name};
use super::submenus::Submenu;
use super::{computer, person};
use crate::desktop::tales::JOURNAL_PAGE;
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::desktop::tales::session::timer::{PlanningTimer, TimerState};
use crate::tales::{Adventure, Awaiting, Command, Outcome};

pub fn menu(session: &TaleSession, submenu: Option<&Submenu>, timer: &PlanningTimer) -> Menu {
    let adventure = session.record.adventure();
    let go_on =
        |label| Menu::new("", [Item::new(label, Action::TaleInput(TaleInput::GoOn)).by_default()]);
    let mut menu = match (adventure.awaiting(), submenu) {
        _ if session.is_at_page_end() => return go_on("Go on"),
        _ if !session.is_caught_up() => return go_on("…"),
        (_, Some(&Submenu::Computer(submenu))) => computer::submenu(adventure, submenu),
        (_, Some(&Submenu::Person(submenu))) => person::submenu(adventure, submenu),
        (Awaiting::Nothing(_), _) => Menu::new(
            "",
            [
                Item::new("Read it all again", Action::Page(JOURNAL_PAGE)),
                Item::new("Save the story", Action::SaveStory)
                    .detail("As a Markdown file, to keep or to print"),
                Item::new("Back to the tales", Action::Leave),
            ],
        ),
        (Awaiting::Verdict(beast, outcome), _) => verdict(adventure, beast, outcome),
        _ if adventure.is_led_by_a_person() => person::root(adventure),
        _ if session.record.has_nothing_to_decide() => {
            let roll = Item::new("Roll on", Command::Ready).by_default();
            Menu::new(
                if session.is_rolling_on() {
                    "Nothing to decide: the Master rolls on…"
                } else {
                    ""
                },
                [roll],
            )
        }
        _ if let Some(time) = timer.reading().filter(|_| timer.state == TimerState::Unstarted) => {
            let start = Item::new(format!("Start the timer: {time} for plans"), Action::StartTimer);
            Menu::new("When you have read it all", [start.by_default()])
        }
        _ => computer::root(adventure),
    };
    menu.items.extend(submenu.map(|_| Item::new("Back", Action::Back)));
    menu
}

fn verdict(adventure: &Adventure, beast: usize, outcome: Outcome) -> Menu {
    let helpers = adventure.helpers(beast).map(|helper| {
        let label = format!("{} gives a fresh roll", name(adventure, helper));
        let item = Item::new(label, Command::Encourage(helper)).beast(helper);
        item.detail("the new roll stands · once in a tale")
    });
    let question =
        format!("A {} for {}. Will a friend help?", outcome.name(), name(adventure, beast));
    let cost = if outcome == Outcome::Hijinx { "it goes wrong" } else { "it works" };
    let accept =
        Item::new("Let it stand", Command::Accept).detail(format!("costs 1 tick · {cost}"));
    Menu::choice(question, [accept].into_iter().chain(helpers))
}
