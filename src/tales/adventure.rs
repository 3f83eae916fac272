//! A tale in play: its scenes and its clock.

use std::{collections::VecDeque, sync::Arc};

use super::{
    Beast, Body, Bond, Cause, Clock, Command, Cost, Die, Ending, Event, Facing, Loss, Matter,
    Outcome, Refusal, Scene, Setting, Struggle, TagId, TagKind, Tale, conflict::Conflict,
    narration,
};
use crate::rules::{Chance, Purpose};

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

/// What follows from a command waits its turn, since a full clock at d4 interrupts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Tell(Event),
    Tick(Cause),
    Enter(usize),
    End(bool),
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
    /// Who acted last and with what, for the prose.
    pub(super) limelight: (usize, Option<TagId>),
    pub(super) agenda: VecDeque<Step>,
    rolls: u64,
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
            limelight: (0, None),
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
        Some(Command::Roll(
            (0..times).map(|_| chance.below(die.sides().into()) as u8 + 1).collect(),
        ))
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
                if faces.len() != usize::from(times)
                    || faces.iter().any(|face| !(1..=die.sides()).contains(face))
                {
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
                self.suffer(facing, true);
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
        let (label, text, ticks, to) =
            (choice.label.clone(), choice.text.clone(), choice.ticks, choice.to);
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

    pub(super) fn tell(&mut self, event: Event) {
        self.agenda.push_back(Step::Tell(event));
    }

    pub(super) fn narrate(&mut self, text: &str) {
        if !text.is_empty() {
            self.tell(Event::Told(self.filled(text)));
        }
    }

    pub fn filled(&self, text: &str) -> String {
        narration::fill(text, &self.outset, self.limelight)
    }

    pub(super) fn mark(&mut self, ticks: u8, cause: Cause) {
        self.agenda.extend((0..ticks).map(|_| Step::Tick(cause)));
    }

    pub(super) fn gain(&mut self, thing: Option<&String>) {
        if let Some(thing) = thing.filter(|thing| !self.gains.contains(thing)) {
            self.gains.push(thing.clone());
            self.tell(Event::Gained(thing.clone()));
        }
    }

    /// The tool that it takes is the one just used, or else the first that the beast has.
    pub(super) fn pay(&mut self, cost: &Cost) {
        self.narrate(&cost.text);
        let (owner, used) = self.limelight;
        let own = TagKind::Tool.slots().map(|slot| TagId { owner, slot });
        let is_there = |tag: &TagId| {
            tag.kind() == TagKind::Tool && !matches!(self.wear(*tag), Wear::CrossedOut(_))
        };
        if let (Some(loss), Some(tool)) = (cost.tool, used.into_iter().chain(own).find(is_there)) {
            self.cross_out(tool, loss);
        }
        self.mark(cost.ticks, Cause::Mishap);
        // A person decides for themselves where the story goes.
        let turn = cost.to.filter(|_| !self.is_led_by_a_person());
        self.agenda.extend(turn.map(Step::Enter));
    }

    pub(super) fn cross_out(&mut self, tool: TagId, loss: Loss) {
        self.wear[tool.owner][tool.slot] = Wear::CrossedOut(loss);
        self.tell(Event::CrossedOut(tool, loss));
    }

    fn follow_agenda(&mut self, events: &mut Vec<Event>) {
        while !self.clock.is_full()
            && let Some(step) = self.agenda.pop_front()
        {
            match step {
                Step::Tell(event) => events.push(event),
                Step::Tick(cause) => self.tick(cause, events),
                Step::Enter(scene) => self.enter(scene),
                Step::End(is_won) => self.end(
                    if is_won { Ending::Reached(self.clock.die) } else { Ending::Failed },
                    events,
                ),
            }
        }
    }

    fn tick(&mut self, cause: Cause, events: &mut Vec<Event>) {
        self.clock.ticks += 1;
        events.push(Event::Ticked(cause, self.clock));
        if let Some(shrunk) = self.clock.shrunk().filter(|_| self.clock.is_full()) {
            self.clock = shrunk;
            events.push(Event::Shrank(shrunk));
        }
    }

    fn teeter(&mut self, face: u8, events: &mut Vec<Event>) {
        events.push(Event::Teetered(face));
        if face == 1 {
            self.end(Ending::Awful, events);
        } else {
            self.clock.ticks -= 1;
            events.push(Event::Eased(self.clock));
        }
    }

    fn enter(&mut self, index: usize) {
        let Some(tale) = self.outset.tale.clone() else { return };
        let Scene { setting, tip, is_milestone, gain, body } = &tale.scenes[index];
        (self.scene, self.stage, self.struggle) = (Some(index), Stage::Scene, None);
        self.tell(Event::Entered(Setting { text: self.filled(&setting.text), ..setting.clone() }));
        self.gain(gain.as_ref());
        self.mark(u8::from(*is_milestone), Cause::Milestone);
        // The owl speaks of the computer's buttons.
        if let Some(tip) = tip.clone().filter(|_| !self.is_led_by_a_person()) {
            self.tell(Event::Tip(tip));
        }
        match body {
            Body::Challenge(challenge) => self.start_challenge(challenge.clone()),
            &Body::Ending { is_won } => self.agenda.push_back(Step::End(is_won)),
            Body::Choices(_) | Body::Obstacle(_) => {}
        }
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.agenda.clear();
        (self.stage, self.struggle) = (Stage::Over(ending), None);
        events.push(Event::Ended(ending));
        let epilogue = narration::epilogue(self.outset.tale.as_deref(), ending);
        events.push(Event::Told(self.filled(epilogue)));
    }
}
