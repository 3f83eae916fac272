//! Which options a tale offers now.

use super::menu::{Item, Menu, Pick, name};
use super::submenus::Drill;
use super::{computer, person};
use crate::desktop::tales::JOURNAL_PAGE;
use crate::desktop::tales::session::state::{TaleInput, TaleSession};
use crate::tales::{Adventure, Awaiting, Command, Outcome};

pub fn menu(session: &TaleSession, drill: Option<&Drill>) -> Menu {
    let adventure = session.record.adventure();
    let go_on = |label| Menu::new("", [Item::new(label, Pick::TaleInput(TaleInput::GoOn)).usual()]);
    let mut menu = match (adventure.awaiting(), drill) {
        _ if session.is_at_page_end() => return go_on("Go on"),
        _ if !session.is_caught_up() => return go_on("…"),
        (_, Some(&Drill::Computer(drill))) => computer::drill(adventure, drill),
        (_, Some(&Drill::Person(drill))) => person::drill(adventure, drill),
        (Awaiting::Nothing(_), _) => Menu::new(
            "",
            [
                Item::new("Read it all again", Pick::Open(JOURNAL_PAGE)),
                Item::new("Save the story", Pick::SaveStory)
                    .detail("As a Markdown file, to keep or to print"),
                Item::new("Back to the tales", Pick::Leave),
            ],
        ),
        (Awaiting::Verdict(beast, outcome), _) => verdict(adventure, beast, outcome),
        _ if adventure.is_led_by_a_person() => person::root(adventure),
        _ => computer::root(adventure),
    };
    menu.items.extend(drill.map(|_| Item::new("Back", Pick::Back)));
    menu
}

fn verdict(adventure: &Adventure, beast: usize, outcome: Outcome) -> Menu {
    let helpers = adventure.helpers(beast).map(|helper| {
        Item::new(
            format!("{} gives a fresh roll", name(adventure, helper)),
            Command::Encourage(helper),
        )
        .detail("Once in a tale. The new roll stands.")
        .beast(helper)
    });
    let question =
        format!("A {} for {}. Will a friend help?", outcome.name(), name(adventure, beast));
    Menu::new(question, helpers.chain([Item::new("Let it stand", Command::Accept).usual()]))
}
