//! Which options a tale offers now.

use super::menu::{Action, Item, Menu, name};
use super::submenus::Submenu;
use super::{computer, person};
use crate::desktop::tales::JOURNAL_PAGE;
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::tales::{Adventure, Awaiting, Command, Outcome};

pub fn menu(session: &TaleSession, submenu: Option<&Submenu>) -> Menu {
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
        _ => computer::root(adventure),
    };
    menu.items.extend(submenu.map(|_| Item::new("Back", Action::Back)));
    menu
}

fn verdict(adventure: &Adventure, beast: usize, outcome: Outcome) -> Menu {
    let helpers = adventure.helpers(beast).map(|helper| {
        let label = format!("{} gives a fresh roll", name(adventure, helper));
        let item = Item::new(label, Command::Encourage(helper)).beast(helper);
        item.detail("Once in a tale. The new roll stands.")
    });
    let question =
        format!("A {} for {}. Will a friend help?", outcome.name(), name(adventure, beast));
    Menu::new(question, helpers.chain([Item::new("Let it stand", Command::Accept).by_default()]))
}
