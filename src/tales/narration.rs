//! An adventure in words.

use super::rules::adventure::Actor;
use super::{
    AdventureSetup, Cause, Clock, Die, Ending, Event, Loss, Outcome, TagId, TagKind, Tale,
};
use crate::text::listed;

pub const PLACEHOLDERS: [&str; 3] = ["{beast}", "{friend}", "{tag}"];

const EPILOGUES: [&str; 5] = [
    "They did it, and with a spring still in their step. Somebody is already asking what comes next.",
    "They did it, a little out of breath and very pleased with themselves.",
    "They did it. It took some doing, and supper has never tasted better.",
    "They did it, just. Nobody says much on the way home, and everybody yawns.",
    "They did it, with the very last of their strength, and fall asleep in a heap.",
];
const FAILED: &str =
    "It did not go as they hoped. But they all come home together, with a story to tell.";
const LAST_DIE: &str =
    "The die shrinks to a d4, the last. If the clock fills again, Something Awful may happen.";
const AWFUL: &str = "It is all too much, and Something Awful happens. They get home in the end, and agree never to speak of it.";

/// The kind of a line of narration, which sets its style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Title,
    Story,
    /// Dice, ticks and Hits.
    Rules,
    /// What the rules say at a turn for the worse.
    Trouble,
    Owl,
}

impl LineKind {
    pub fn is_bookkeeping(self) -> bool {
        matches!(self, Self::Rules | Self::Trouble)
    }
}

pub(super) fn epilogue(tale: Option<&Tale>, ending: Ending) -> &str {
    match (ending, tale) {
        (Ending::Reached(die), Some(tale)) => &tale.epilogues[die as usize],
        (Ending::Reached(die), None) => EPILOGUES[die as usize],
        (Ending::Awful, _) => tale.map_or(AWFUL, |tale| &tale.awful),
        (Ending::Failed, _) => FAILED,
    }
}

/// In one pass, so that a name with braces in it stays a name.
pub(super) fn fill(text: &str, setup: &AdventureSetup, Actor { beast, tag }: Actor) -> String {
    let party = &setup.party;
    let lender = tag.map(|tag| tag.owner).filter(|&owner| owner != beast);
    let friend = lender.or_else(|| setup.bonds.iter().find_map(|bond| bond.other(beast)));
    let friend = friend.or((party.len() > 1).then(|| (beast + 1) % party.len()));
    let values = [
        party[beast].name.as_str(),
        friend.map_or("a passing beetle", |friend| &party[friend].name),
        &tag.map_or("bare paws".into(), |tag| {
            format!("“{}”", party[tag.owner].tags[tag.slot].name)
        }),
    ];
    let mut filled = String::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let (length, value) = match PLACEHOLDERS.iter().position(|it| rest.starts_with(it)) {
            Some(found) => (PLACEHOLDERS[found].len(), values[found]),
            None => (letter.len_utf8(), &rest[..letter.len_utf8()]),
        };
        filled.push_str(value);
        rest = &rest[length..];
    }
    filled
}

/// "Pip and Fern grew up in one teapot."
pub fn bonds(setup: &AdventureSetup) -> impl Iterator<Item = String> {
    setup.bonds.iter().map(|bond| {
        let names = listed(bond.beasts.map(|beast| &setup.party[beast].name), "and");
        format!("{names} {}.", bond.how)
    })
}

pub fn lines(event: &Event, setup: &AdventureSetup) -> Vec<(LineKind, String)> {
    use LineKind::{Owl, Rules, Story, Title, Trouble};
    let name = |beast: usize| &setup.party[beast].name;
    let tag = |tag: TagId| &setup.party[tag.owner].tags[tag.slot].name;
    let line = match *event {
        Event::Entered(ref setting) => {
            let lines = [(Title, setting.title.clone()), (Story, setting.text.clone())];
            return lines.into_iter().filter(|(_, text)| !text.is_empty()).collect();
        }
        Event::Told(ref text) => (Story, text.clone()),
        Event::Tip(ref text) => (Owl, text.clone()),
        Event::Chose(ref label) => (Rules, format!("You choose: {label}")),
        Event::Gained(ref thing) => (Rules, format!("You now have {thing}.")),
        Event::Tried { beast, tag, ref idea } => {
            let idea = if idea.is_empty() { " has a go.".into() } else { format!(": {idea}") };
            let used = tag.map(|tag| (Story, use_of(tag, beast, setup)));
            return [(Rules, format!("{}{idea}", name(beast)))].into_iter().chain(used).collect();
        }
        Event::Rolled { die, ref faces, outcome, .. } => {
            let meaning =
                ["It goes wrong.", "It works, at a price.", "It works.", "Better than hoped!"]
                    [outcome as usize];
            let words =
                format!("The {die} shows {}: {}. {meaning}", listed(faces, "and"), outcome.name());
            (if outcome < Outcome::Success { Trouble } else { Rules }, words)
        }
        Event::WasLikely(beast) => {
            (Rules, format!("It just works for {}, with no roll.", name(beast)))
        }
        Event::SkillTold(skill) => {
            (Rules, format!("{}'s skill needs no roll the first time.", name(skill.owner)))
        }
        Event::ShowedGuts(beast) => (Rules, format!("{} shows Guts, and it works.", name(beast))),
        Event::Failed(beast) => (Trouble, format!("{}'s idea fails.", name(beast))),
        Event::Tripped => {
            (Trouble, "This is just the wrong place for that, and it trips them up.".into())
        }
        Event::Ticked(cause, clock) => {
            (Trouble, format!("A tick for {}: {} of 4.", cause_of(cause), clock.ticks))
        }
        Event::Eased(clock) => (Rules, format!("A tick comes off: {} of 4.", clock.ticks)),
        Event::Shrank(Clock { die: Die::D4, .. }) => (Trouble, LAST_DIE.into()),
        Event::Shrank(clock) => (
            Trouble,
            format!("The clock is full, and the party tires. The die shrinks to a {}.", clock.die),
        ),
        Event::Teetered(face) => (
            Trouble,
            format!("A full clock, and no smaller die. On a 1, all is lost. It shows {face}."),
        ),
        Event::Rested => (Rules, "The party rests. Spent tags and mislaid tools are back.".into()),
        Event::CrossedOut(tool, loss) => {
            let until = if loss == Loss::Lost {
                "for the rest of the tale"
            } else {
                "until the party rests"
            };
            (Trouble, format!("{} has lost {}, {until}.", name(tool.owner), tag(tool)))
        }
        Event::Restored(tool) => (Rules, format!("{} has {} again.", name(tool.owner), tag(tool))),
        Event::Challenged(ref goal) => (Rules, format!("A Challenge: {goal}")),
        Event::Rewritten => (Rules, "Things have changed, and so has the Challenge.".into()),
        Event::Dropped => (Rules, "The Challenge is over.".into()),
        Event::MasterRolled { die, face, ref name } => {
            let name = name.as_deref().unwrap_or("no Threat is on that face.");
            (Rules, format!("The Master's {die} shows {face}: {name}"))
        }
        Event::Misguessed(beast) => {
            (Trouble, format!("{}'s guess does not fit it. The tag is not spent.", name(beast)))
        }
        Event::Faced(beast) => (Trouble, format!("It falls on {}!", name(beast))),
        Event::Hit { marked, needed } if marked == needed => {
            let last = (Rules, format!("A Hit! That is all {needed}."));
            return vec![last, (Story, "The Challenge is won!".into())];
        }
        Event::Hit { marked, needed } => (Rules, format!("A Hit! That is {marked} of {needed}.")),
        Event::Triumphed(beast, ref label) => {
            let why =
                "That is not a Hit yet, but it will be one each time that its face is rolled.";
            let triumph = format!("{} turns it into a Triumph: {label}", name(beast));
            return vec![(Rules, triumph), (Rules, why.into())];
        }
        Event::Suffered { beast, is_mild: true } => {
            (Trouble, format!("{} gets off lightly.", name(beast)))
        }
        Event::Suffered { beast, .. } => {
            (Trouble, format!("{} takes the whole of it.", name(beast)))
        }
        Event::Retreated => (Rules, "The party gets out.".into()),
        Event::SteppedIn { helper, friend } => {
            let why = after_all(helper, friend, setup);
            (Story, format!("{} steps in front of {}. {why}", name(helper), name(friend)))
        }
        Event::Encouraged { helper, friend } => {
            let why = after_all(helper, friend, setup);
            (Story, format!("“Try again, {}!” calls {}. {why}", name(friend), name(helper)))
        }
        Event::Ended(ending) => (Title, format!("The end: {}", ending.name())),
    };
    vec![line]
}

fn use_of(id: TagId, actor: usize, setup: &AdventureSetup) -> String {
    let tag = &setup.party[id.owner].tags[id.slot];
    let owner = &setup.party[id.owner].name;
    let name = &tag.name;
    let used = match (&tag.line, id.kind()) {
        (Some(line), _) => fill(line, setup, Actor { beast: id.owner, tag: Some(id) }),
        (None, TagKind::Tool) => format!("{owner} gets out {name}."),
        (None, TagKind::Skill) => format!("{owner} has been trained in {name}."),
        (None, _) => format!("Luckily, {owner} {name}."),
    };
    if id.owner == actor {
        used
    } else {
        format!("{used} {} takes it from there.", setup.party[actor].name)
    }
}

fn after_all(helper: usize, friend: usize, setup: &AdventureSetup) -> String {
    let bond = setup.bonds.iter().find(|bond| bond.other(helper) == Some(friend));
    bond.map(|bond| format!("After all, they {}.", bond.how)).unwrap_or_default()
}

fn cause_of(cause: Cause) -> &'static str {
    match cause {
        Cause::Complication => "the Complication",
        Cause::Hijinx => "the Hijinx",
        Cause::Guts => "showing Guts",
        Cause::Milestone => "coming so far",
        Cause::Dithering => "dithering",
        Cause::Mishap => "the mishap",
        Cause::Effort => "the effort",
        Cause::Rest => "the rest",
    }
}
