//! A tale in play: what it waits for, and which commands it takes.

use std::collections::VecDeque;
use std::sync::Arc;

use super::challenge::Severity;
use crate::rules::{Chance, Purpose};
use crate::tales::{
    Attempt, Beast, Bond, Cause, Choice, Clock, Command, Die, Ending, Event, Facing, Loss, Outcome,
    Refusal, Struggle, TagId, Tale,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Master {
    Computer,
    Person,
}

/// What is fixed before the first scene. Only a person can do without a written tale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outset {
    pub master: Master,
    pub tale: Option<Arc<Tale>>,
    pub goal: String,
    pub party: Vec<Beast>,
    pub bonds: Vec<Bond>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wear {
    #[default]
    Ready,
    Spent,
    CrossedOut(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A choice or an answer, or whatever a person makes of the scene.
    Scene,
    Plans,
    Threat(Facing),
    /// A fresh roll for this beast, or none.
    Verdict(usize, Outcome),
    Roll {
        die: Die,
        times: u8,
    },
    Nothing(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Scene,
    Plans,
    MasterRoll,
    Threat(Facing),
    Roll(Conflict),
    Verdict(Conflict, Outcome),
    Over(Ending),
}

/// What an attempt is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    Scene,
    Threat(Facing),
    Retreat(Facing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Conflict {
    pub attempt: Attempt,
    pub matter: Matter,
    pub rolls: u8,
    pub is_fresh_roll: bool,
}

/// What follows from a command waits its turn, since a full clock at d4 interrupts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Tell(Event),
    Tick(Cause),
    Enter(usize),
    End { is_won: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adventure {
    pub(super) outset: Arc<Outset>,
    pub(super) clock: Clock,
    pub(super) stage: Stage,
    pub(super) scene: Option<usize>,
    pub(super) struggle: Option<Struggle>,
    pub(super) wear: Vec<[Wear; Beast::TAGS]>,
    pub(super) has_fresh_skill: Vec<bool>,
    pub(super) has_bond_left: Vec<bool>,
    pub(super) gains: Vec<String>,
    pub(super) limelight: Actor,
    pub(super) agenda: VecDeque<Step>,
    rolls: u64,
}

/// A beast that has acted and the tag that it used, for the prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub beast: usize,
    pub tag: Option<TagId>,
}

impl Actor {
    pub(super) fn without_tag(beast: usize) -> Self {
        Self { beast, tag: None }
    }
}

impl Adventure {
    pub const REST_TICKS: u8 = 2;

    pub fn begin(outset: Arc<Outset>, events: &mut Vec<Event>) -> Self {
        let beasts = outset.party.len();
        let mut adventure = Self {
            agenda: outset.tale.iter().map(|_| Step::Enter(0)).collect(),
            outset,
            clock: Clock::default(),
            stage: Stage::Scene,
            scene: None,
            struggle: None,
            wear: vec![Default::default(); beasts],
            has_fresh_skill: vec![true; beasts],
            has_bond_left: vec![true; beasts],
            gains: Vec::new(),
            limelight: Actor::without_tag(0),
            rolls: 0,
        };
        adventure.follow_agenda(events);
        adventure
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.stage {
            Stage::Over(ending) => Awaiting::Nothing(ending),
            _ if self.clock.is_full() => Awaiting::Roll { die: Die::D4, times: 1 },
            Stage::Scene => Awaiting::Scene,
            Stage::Plans => Awaiting::Plans,
            Stage::MasterRoll => Awaiting::Roll {
                die: self.struggle.as_ref().map_or(Die::D4, Struggle::die),
                times: 1,
            },
            Stage::Threat(facing) => Awaiting::Threat(facing),
            Stage::Roll(conflict) => Awaiting::Roll { die: self.clock.die, times: conflict.rolls },
            Stage::Verdict(conflict, outcome) => Awaiting::Verdict(conflict.attempt.beast, outcome),
        }
    }

    /// The roll that is due. It follows from the seed and from how many came before it, so neither
    /// reloading nor undoing rolls it again.
    pub fn chance_command(&self, seed: u64) -> Option<Command> {
        let Awaiting::Roll { die, times } = self.awaiting() else { return None };
        let mut chance = Chance::new(seed, Purpose::TaleRoll(self.rolls));
        let faces = (0..times).map(|_| chance.below(die.sides().into()) as u8 + 1);
        Some(Command::Roll(faces.collect()))
    }

    /// # Errors
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut next = self.clone();
        next.dispatch(command, events)?;
        next.follow_agenda(events);
        *self = next;
        Ok(())
    }

    fn dispatch(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (command, self.awaiting()) {
            (Command::Roll(faces), Awaiting::Roll { die, times }) => {
                let is_on_die = |face| (1..=die.sides()).contains(face);
                if faces.len() != usize::from(times) || !faces.iter().all(is_on_die) {
                    return Err(Refusal::BadRoll);
                }
                self.rolls += 1;
                match self.stage {
                    _ if self.clock.is_full() => self.teeter(faces[0], events),
                    Stage::Roll(conflict) => self.roll_conflict(conflict, faces),
                    _ => self.roll_threat(faces[0]),
                }
                Ok(())
            }
            (_, Awaiting::Roll { .. } | Awaiting::Nothing(_)) => Err(Refusal::NotNow),
            (&Command::Encourage(helper), Awaiting::Verdict(..)) => self.judge(Some(helper)),
            (Command::Accept, Awaiting::Verdict(..)) => self.judge(None),
            (_, Awaiting::Verdict(..)) => Err(Refusal::NotNow),
            (Command::Rule(ruling), _) if self.is_led_by_a_person() => self.rule(ruling),
            (&Command::Choose(choice), Awaiting::Scene) => self.choose(choice),
            (Command::Rest, Awaiting::Scene) => self.rest(),
            (&Command::Try(attempt), _) => self.attempt(attempt, self.matter()?),
            (&Command::Guts(beast), _) => self.show_guts(beast),
            (&Command::Plan(threat, attempt), Awaiting::Plans) => self.plan(threat, attempt),
            (Command::Ready | Command::Dither, Awaiting::Plans) => {
                self.mark(u8::from(*command == Command::Dither), Cause::Dithering);
                self.stage = Stage::MasterRoll;
                Ok(())
            }
            (Command::Endure, Awaiting::Threat(facing)) => {
                self.suffer(facing, Severity::Mild);
                Ok(())
            }
            (&Command::Retreat(attempt), Awaiting::Threat(facing)) => {
                self.attempt(attempt, Matter::Retreat(facing))
            }
            (&Command::StepIn(helper), Awaiting::Threat(facing)) => self.step_in(helper, facing),
            _ => Err(Refusal::NotNow),
        }
    }

    fn choose(&mut self, index: usize) -> Result<(), Refusal> {
        let (_, choice) =
            self.choices().find(|&(own, _)| own == index).ok_or(Refusal::NoSuch("choice"))?;
        let Choice { label, text, ticks, to, .. } = choice.clone();
        self.tell(Event::Chose(label));
        self.narrate(&text);
        self.mark(ticks, Cause::Effort);
        self.agenda.push_back(Step::Enter(to));
        Ok(())
    }

    fn rest(&mut self) -> Result<(), Refusal> {
        if !self.can_rest() {
            return Err(Refusal::NotNow);
        }
        let mended =
            self.wear.iter_mut().flatten().filter(|wear| **wear != Wear::CrossedOut(Loss::Lost));
        mended.for_each(|wear| *wear = Wear::Ready);
        self.tell(Event::Rested);
        self.mark(Self::REST_TICKS, Cause::Rest);
        Ok(())
    }
}
