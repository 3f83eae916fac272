//! Each rule and ruling, on a small tale with dice that show what they are told to.

mod challenges;
mod clock;
mod conflicts;
pub mod master;
mod tales;
mod teaching;

use std::sync::Arc;

use crate::storage::LibraryItem;
use crate::tales::*;

pub const TALE: &str = include_str!("../../../../tests/samples/tale-1.ron");

/// The slots of each beast's tags that have these knacks. The rest have one that nothing asks for.
const CLIMBING_TOOL: usize = 0;
const DASH: usize = 3;
const SOOTHE: usize = 4;
const SNEAK: usize = 5;
/// The gate's answers, and the first Threat's.
const CLIMB_OVER: usize = 0;
const DIG_UNDER: usize = 1;
const USE_THE_KEY: usize = 2;
const DODGE: usize = 0;
const CALM_HER: usize = 1;

pub fn beast(name: &str) -> Beast {
    let knacks =
        ["climb", "mend", "mend", "dash", "soothe", "sneak", "mend", "mend", "mend", "climb"];
    let tags = std::array::from_fn(|slot| Tag {
        name: format!("tag {slot}"),
        knacks: vec![knacks[slot].into()],
        line: None,
    });
    Beast {
        name: name.into(),
        species: "Mouse".into(),
        look: Look::Mouse,
        guild: "Testers".into(),
        tags,
        history: Vec::new(),
    }
}

/// Only the first two have a bond.
pub fn setup(master: Master, tale: Option<&str>, beasts: usize) -> AdventureSetup {
    let tale = tale.map(|text| Arc::new(Tale::FILE.parse("tale", text.as_bytes()).unwrap()));
    let party = ["Ash", "Bay", "Cress", "Dock", "Elm", "Fig"][..beasts]
        .iter()
        .map(|name| beast(name))
        .collect();
    let bonds = (beasts > 1).then(|| Bond { beasts: [0, 1], how: "are old friends".into() });
    AdventureSetup {
        master,
        tale,
        goal: "A radish.".into(),
        party,
        bonds: bonds.into_iter().collect(),
    }
}

struct Run {
    adventure: Adventure,
    events: Vec<Event>,
}

impl Run {
    fn of(setup: AdventureSetup) -> Self {
        let mut events = Vec::new();
        Self { adventure: Adventure::begin(setup.into(), &mut events), events }
    }

    fn at_the_gate(beasts: usize) -> Self {
        let mut run = Self::of(setup(Master::Computer, Some(TALE), beasts));
        run.play(Command::Choose(0));
        run
    }

    /// With the milestone's one tick, and the first beast's first tool spent.
    fn at_the_goose(tale: &str, beasts: usize) -> Self {
        let mut run = Self::of(setup(Master::Computer, Some(tale), beasts));
        run.play(Command::Choose(0))
            .play(Command::Try(with(0, CLIMBING_TOOL, CLIMB_OVER)))
            .roll(&[5, 5]);
        run
    }

    fn on_a_blank_page(beasts: usize) -> Self {
        Self::of(setup(Master::Person, None, beasts))
    }

    #[track_caller]
    fn play(&mut self, command: Command) -> &mut Self {
        self.adventure.apply(&command, &mut self.events).unwrap();
        self
    }

    #[track_caller]
    fn roll(&mut self, faces: &[u8]) -> &mut Self {
        self.play(Command::Roll(faces.into()))
    }

    #[track_caller]
    fn rule(&mut self, ruling: Ruling) -> &mut Self {
        self.play(Command::Rule(ruling))
    }

    fn tick(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.rule(Ruling::Tick(Cause::Mishap));
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, command: Command) -> Refusal {
        let before = self.adventure.clone();
        let events = self.events.len();
        let refusal = self.adventure.apply(&command, &mut self.events).unwrap_err();
        assert!(self.adventure == before && self.events.len() == events);
        refusal
    }

    /// Since the start, less those that came off.
    fn ticks(&self) -> u8 {
        let clock = self.adventure.clock();
        Clock::TICKS * clock.die as u8 + clock.ticks
    }

    fn scene(&self) -> &str {
        &self.adventure.scene().unwrap().setting.title
    }

    fn active_challenge(&self) -> &ActiveChallenge {
        self.adventure.active_challenge().unwrap()
    }

    fn tag_state(&self, owner: usize, slot: usize) -> TagState {
        self.adventure.tag_state(TagId { owner, slot })
    }

    fn awaiting(&self) -> Awaiting {
        self.adventure.awaiting()
    }

    fn story(&self) -> String {
        let lines =
            self.events.iter().flat_map(|event| narration::lines(event, self.adventure.setup()));
        Vec::from_iter(lines.map(|(_, line)| line)).join("\n")
    }
}

fn with(beast: usize, slot: usize, answer: usize) -> Attempt {
    Attempt { beast, tag: Some(TagId { owner: beast, slot }), answer: Some(answer) }
}

fn bare(beast: usize, answer: impl Into<Option<usize>>) -> Attempt {
    Attempt { beast, tag: None, answer: answer.into() }
}
