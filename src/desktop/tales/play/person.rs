//! The buttons that a person rules with.

use super::computer;
use super::forms::Form;
use super::menu::{Item, Menu, Pick, name, odds, tag_name};
use super::submenus::{self, PersonDrill as Drill};
use crate::desktop::tales::SECRETS_PAGE;
use crate::tales::{
    Adventure, Attempt, AttemptTarget, Awaiting, Cause, Command, Loss, Ruling, TagId, TagKind,
    TagState,
};
use crate::text::capitalised;

impl From<Drill> for Pick {
    fn from(drill: Drill) -> Self {
        Self::Go(submenus::Drill::Person(drill))
    }
}

impl From<Ruling> for Pick {
    fn from(ruling: Ruling) -> Self {
        Command::Rule(ruling).into()
    }
}

pub fn root(adventure: &Adventure) -> Menu {
    let idea = || Item::new("Rule on an idea…", Drill::Who(AttemptTarget::Scene));
    let (question, mut items) = match (adventure.awaiting(), adventure.active_challenge()) {
        (Awaiting::Threat(facing), Some(active_challenge)) => {
            let mut items = vec![
                Item::new("Rule on a plan…", Drill::Who(AttemptTarget::Threat(facing))),
                Item::new(
                    format!("No plan: {} takes its milder form", name(adventure, facing.beast)),
                    Command::Endure,
                ),
            ];
            let step_in = |helper| {
                Item::new(format!("{} steps in", name(adventure, helper)), Command::StepIn(helper))
                    .beast(helper)
            };
            items.extend(adventure.stand_ins(facing).map(step_in));
            items.push(Item::new("Rule on a retreat…", Drill::Who(AttemptTarget::Retreat(facing))));
            (
                format!(
                    "Who has a plan for it? {}",
                    active_challenge.threats[facing.threat].label()
                ),
                items,
            )
        }
        (_, Some(active_challenge)) => {
            let roll = Item::new(
                format!("Roll the {} for a Threat", active_challenge.die()),
                Command::Ready,
            );
            ("Let the party plan aloud".into(), vec![roll, idea()])
        }
        _ if adventure.outset().tale.is_some() => (
            "What does the party do?".into(),
            vec![idea(), Item::new("The tale's notes and next scenes…", Pick::Open(SECRETS_PAGE))],
        ),
        _ => (
            "What does the party do?".into(),
            vec![idea(), Item::new("Set a scene…", Pick::Fill(Form::scene()))],
        ),
    };
    if adventure.awaiting() == Awaiting::Scene {
        items.splice(..0, computer::choices(adventure));
    }
    items.extend([
        match adventure.active_challenge() {
            Some(_) => Item::new("Mark a Hit, rewrite or drop…", Drill::Challenge),
            None => Item::new("Start a Challenge…", Pick::Fill(Form::challenge())),
        },
        Item::new("Mark a tick…", Drill::Ticks),
        Item::new("Cross out a tool…", Drill::Tools),
        Item::new("Write, or end the tale…", Drill::Story),
    ]);
    Menu::new(question, items)
}

pub fn drill(adventure: &Adventure, drill: Drill) -> Menu {
    match drill {
        Drill::Who(matter) => {
            let usual = if let AttemptTarget::Threat(facing) = matter {
                facing.beast
            } else {
                adventure.whose_turn()
            };
            Menu::of_beasts("Who acts?", adventure, usual, |beast| {
                Drill::Rulings(matter, beast).into()
            })
        }
        Drill::Rulings(matter, beast) => rulings(adventure, matter, beast),
        Drill::Tags(matter, beast, owner) => tags(adventure, matter, beast, owner),
        Drill::Ticks => {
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
        Drill::Tools => {
            let tools = (0..adventure.party().len())
                .flat_map(|owner| TagKind::Tool.slots().map(move |slot| TagId { owner, slot }));
            Menu::new(
                "Which tool?",
                tools.map(|tool| {
                    let state =
                        if adventure.wear(tool) == TagState::Ready { "" } else { " (crossed out)" };
                    Item::new(
                        format!(
                            "{}: {}{state}",
                            name(adventure, tool.owner),
                            tag_name(adventure, tool)
                        ),
                        Drill::Tool(tool),
                    )
                    .beast(tool.owner)
                }),
            )
        }
        Drill::Tool(tool) => Menu::new(
            capitalised(tag_name(adventure, tool)),
            [
                Item::new("Cross it out for a while", Ruling::CrossOut(tool, Loss::Mislaid)),
                Item::new(
                    "Cross it out for the rest of the tale",
                    Ruling::CrossOut(tool, Loss::Lost),
                ),
                Item::new("Give it back", Ruling::Restore(tool))
                    .only_if(adventure.wear(tool) != TagState::Ready),
            ],
        ),
        Drill::Story => Menu::new(
            "The story",
            [
                Item::new("Write in the journal…", Pick::Fill(Form::Note(String::new()))),
                Item::new("Set a scene…", Pick::Fill(Form::scene())),
                Item::new("The end: the goal is reached", Ruling::End { is_won: true }),
                Item::new("The end: the goal is lost", Ruling::End { is_won: false }),
            ],
        ),
        Drill::Challenge => {
            let rewrite = adventure.active_challenge().map(|active_challenge| {
                Item::new("Rewrite it…", Pick::Fill(Form::Challenge(active_challenge.sketch())))
                    .detail("This shows any hidden Threats")
            });
            let items = [Item::new("Mark a Hit", Ruling::Hit)].into_iter().chain(rewrite);
            Menu::new("The Challenge", items.chain([Item::new("Drop it", Ruling::Drop)]))
        }
    }
}

fn command(matter: AttemptTarget, attempt: Attempt) -> Command {
    if matches!(matter, AttemptTarget::Retreat(_)) {
        Command::Retreat(attempt)
    } else {
        Command::Try(attempt)
    }
}

fn rulings(adventure: &Adventure, matter: AttemptTarget, beast: usize) -> Menu {
    let (plain, is_retreat) =
        (Attempt { beast, tag: None, answer: None }, matches!(matter, AttemptTarget::Retreat(_)));
    let items = [
        Item::new("Likely", if is_retreat { Ruling::Retreat } else { Ruling::Likely(beast) })
            .detail("It just works"),
        Item::new("Roll", command(matter, plain)).detail(odds(adventure, plain, matter)).usual(),
        Item::new("A tag counts…", Drill::Tags(matter, beast, beast))
            .detail("Roll twice, and keep the higher"),
        Item::new("Guts", Command::Guts(beast))
            .detail("An improvised idea or a flashback: always works · 2 ticks")
            .only_if(!is_retreat),
        Item::new("It fails", Ruling::Fails(beast)),
    ];
    Menu::new(format!("Your ruling on {}'s idea", name(adventure, beast)), items)
}

fn tags(adventure: &Adventure, matter: AttemptTarget, beast: usize, owner: usize) -> Menu {
    let own = adventure.ready_tags().filter(|(tag, _)| tag.owner == owner).map(|(tag, known)| {
        let attempt = Attempt { beast, tag: Some(tag), answer: None };
        Item::new(capitalised(&known.name), command(matter, attempt))
            .detail(odds(adventure, attempt, matter))
    });
    let lenders = (0..adventure.party().len()).filter(|&lender| owner == beast && lender != beast);
    let lenders = lenders.map(|lender| {
        Item::new(
            format!("{} lends one…", name(adventure, lender)),
            Drill::Tags(matter, beast, lender),
        )
        .beast(lender)
    });
    Menu::new(format!("Which of {}'s tags?", name(adventure, owner)), own.chain(lenders))
}
