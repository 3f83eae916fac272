//! The menus that a person rules with.

use super::computer;
use super::forms::Form;
use super::menu::{Action, Item, Menu, attempt_command, name, odds, tag_name};
use super::submenus::{PersonMenu, Submenu};
use crate::desktop::tales::MASTER_NOTES_PAGE;
use crate::tales::{
    Adventure, Attempt, AttemptTarget, Awaiting, Cause, Command, Loss, Ruling, TagId, TagKind,
    TagState,
};
use crate::text::capitalised;

impl From<PersonMenu> for Action {
    fn from(submenu: PersonMenu) -> Self {
        Self::Submenu(Submenu::Person(submenu))
    }
}

impl From<Ruling> for Action {
    fn from(ruling: Ruling) -> Self {
        Command::Rule(ruling).into()
    }
}

pub fn root(adventure: &Adventure) -> Menu {
    let idea = || Item::new("Rule on an idea…", PersonMenu::Who(AttemptTarget::Scene));
    let (question, mut items) = match (adventure.awaiting(), adventure.active_challenge()) {
        (Awaiting::Threat(facing), Some(challenge)) => {
            let endure =
                format!("No plan: {} takes its milder form", name(adventure, facing.beast));
            let mut items = vec![
                Item::new("Rule on a plan…", PersonMenu::Who(AttemptTarget::Threat(facing))),
                Item::new(endure, Command::Endure),
            ];
            items.extend(computer::step_ins(adventure, facing));
            items.push(Item::new(
                "Rule on a retreat…",
                PersonMenu::Who(AttemptTarget::Retreat(facing)),
            ));
            let threat = challenge.threats[facing.threat].label();
            (format!("Who has a plan for it? {threat}"), items)
        }
        (_, Some(challenge)) => {
            let roll = format!("Roll the {} for a Threat", challenge.die());
            ("Let the party plan aloud".into(), vec![Item::new(roll, Command::Ready), idea()])
        }
        _ => {
            let next = match adventure.setup().tale {
                Some(_) => {
                    Item::new("The tale's notes and next scenes…", Action::Page(MASTER_NOTES_PAGE))
                }
                None => Item::new("Set a scene…", Action::Form(Form::scene())),
            };
            ("What does the party do?".into(), vec![idea(), next])
        }
    };
    let is_at_scene = adventure.awaiting() == Awaiting::Scene;
    if is_at_scene {
        items.splice(..0, computer::choices(adventure));
    }
    items.extend([
        match adventure.active_challenge() {
            Some(_) => Item::new("Mark a Hit, rewrite or drop…", PersonMenu::Challenge),
            None => Item::new("Start a Challenge…", Action::Form(Form::challenge())),
        },
        Item::new("Mark a tick…", PersonMenu::Ticks),
        Item::new("Cross out a tool…", PersonMenu::Tools),
        Item::new("Write, or end the tale…", PersonMenu::Story),
    ]);
    let is_open_choice = is_at_scene && adventure.choices().count() > 1;
    Menu { is_open_choice, ..Menu::new(question, items) }
}

pub fn submenu(adventure: &Adventure, submenu: PersonMenu) -> Menu {
    match submenu {
        PersonMenu::Who(target) => {
            let default = match target {
                AttemptTarget::Threat(facing) => facing.beast,
                _ => adventure.whose_turn(),
            };
            Menu::of_beasts("Who acts?", adventure, default, |beast| {
                PersonMenu::Rulings(target, beast).into()
            })
        }
        PersonMenu::Rulings(target, beast) => rulings(adventure, target, beast),
        PersonMenu::Tags(target, beast, owner) => tags(adventure, target, beast, owner),
        PersonMenu::Ticks => {
            let causes = [
                ("Progress: a milestone is reached", Cause::Milestone),
                ("Dithering", Cause::Dithering),
                ("A mishap: someone is hurt, or a trap springs", Cause::Mishap),
            ];
            let ticks = causes.map(|(label, cause)| Item::new(label, Ruling::Tick(cause)));
            let rest = Item::new("A rest", Command::Rest)
                .detail("Mislaid tools come back · 2 ticks")
                .only_if(adventure.can_rest());
            Menu::new("A tick for what?", ticks.into_iter().chain([rest]))
        }
        PersonMenu::Tools => {
            let tools = (0..adventure.party().len())
                .flat_map(|owner| TagKind::Tool.slots().map(move |slot| TagId { owner, slot }));
            Menu::new("Which tool?", tools.map(|tool| tool_item(adventure, tool)))
        }
        PersonMenu::Tool(tool) => {
            let cross_out = |label, loss| Item::new(label, Ruling::CrossOut(tool, loss));
            let is_crossed_out = adventure.tag_state(tool) != TagState::Ready;
            let items = [
                cross_out("Cross it out for a while", Loss::Mislaid),
                cross_out("Cross it out for the rest of the tale", Loss::Lost),
                Item::new("Give it back", Ruling::Restore(tool)).only_if(is_crossed_out),
            ];
            Menu::new(capitalised(tag_name(adventure, tool)), items)
        }
        PersonMenu::Story => Menu::new(
            "The story",
            [
                Item::new("Write in the journal…", Action::Form(Form::Note(String::new()))),
                Item::new("Set a scene…", Action::Form(Form::scene())),
                Item::new("The end: the goal is reached", Ruling::End { is_won: true }),
                Item::new("The end: the goal is lost", Ruling::End { is_won: false }),
            ],
        ),
        PersonMenu::Challenge => {
            let rewrite = adventure.active_challenge().map(|challenge| {
                Item::new("Rewrite it…", Action::Form(Form::Challenge(challenge.sketch())))
                    .detail("This shows any hidden Threats")
            });
            let items = [Item::new("Mark a Hit", Ruling::Hit)].into_iter().chain(rewrite);
            Menu::new("The Challenge", items.chain([Item::new("Drop it", Ruling::Drop)]))
        }
    }
}

fn tool_item(adventure: &Adventure, tool: TagId) -> Item {
    let state = if adventure.tag_state(tool) == TagState::Ready { "" } else { " (crossed out)" };
    let label = format!("{}: {}{state}", name(adventure, tool.owner), tag_name(adventure, tool));
    Item::new(label, PersonMenu::Tool(tool)).beast(tool.owner)
}

fn rulings(adventure: &Adventure, target: AttemptTarget, beast: usize) -> Menu {
    let plain = Attempt { beast, tag: None, answer: None };
    let is_retreat = matches!(target, AttemptTarget::Retreat(_));
    let roll = Item::new("Roll", attempt_command(target, plain)).by_default();
    let items = [
        Item::new("Likely", if is_retreat { Ruling::Retreat } else { Ruling::Likely(beast) })
            .detail("It just works"),
        roll.detail(odds(adventure, plain, target)),
        Item::new("A tag counts…", PersonMenu::Tags(target, beast, beast))
            .detail("Roll twice, and keep the higher"),
        Item::new("Guts", Command::Guts(beast))
            .detail("An improvised idea or a flashback: always works · 2 ticks")
            .only_if(!is_retreat),
        Item::new("It fails", Ruling::Fails(beast)),
    ];
    Menu::new(format!("Your ruling on {}'s idea", name(adventure, beast)), items)
}

fn tags(adventure: &Adventure, target: AttemptTarget, beast: usize, owner: usize) -> Menu {
    let own = adventure.ready_tags().filter(|(tag, _)| tag.owner == owner).map(|(tag, known)| {
        let attempt = Attempt { beast, tag: Some(tag), answer: None };
        Item::new(capitalised(&known.name), attempt_command(target, attempt))
            .detail(odds(adventure, attempt, target))
    });
    let lenders = (0..adventure.party().len()).filter(|&lender| owner == beast && lender != beast);
    let lenders = lenders.map(|lender| {
        let label = format!("{} lends one…", name(adventure, lender));
        Item::new(label, PersonMenu::Tags(target, beast, lender)).beast(lender)
    });
    Menu::new(format!("Which of {}'s tags?", name(adventure, owner)), own.chain(lenders))
}
