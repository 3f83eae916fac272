//! A tale in play: what it waits for, and which commands it takes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::active_challenge::Severity;
use crate::rules::{Chance, RandomStream};
use crate::tales::{
    ActiveChallenge, Attempt, Beast, Bond, Cause, Choice, Clock, Command, Die, Ending, Event,
    FacedThreat, Loss, Outcome, Refusal, TagId, Tale,
};

/// Who runs the tale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Master {
    Computer,
    Person,
}

/// An adventure's setup, fixed before the first scene. Only a person can do without a written tale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdventureSetup {
    pub master: Master,
    pub tale: Option<Arc<Tale>>,
    pub goal: String,
    pub party: Vec<Beast>,
    pub bonds: Vec<Bond>,
}

/// Whether a tag can be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TagState {
    #[default]
    Ready,
    Spent,
    CrossedOut(Loss),
}

/// The input that an adventure needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A choice or an answer, or whatever a person makes of the scene.
    Scene,
    Plans,
    Threat(FacedThreat),
    /// A fresh roll for this beast, or none.
    Verdict(usize, Outcome),
    Roll {
        die: Die,
        times: u8,
    },
    Nothing(Ending),
}

/// Where play has got to. [`Awaiting`] is its public view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayState {
    Scene,
    Plans,
    MasterRoll,
    Threat(FacedThreat),
    Roll(Conflict),
    Verdict(Conflict, Outcome),
    Over(Ending),
}

/// The target of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptTarget {
    Scene,
    Threat(FacedThreat),
    Retreat(FacedThreat),
}

/// An attempt that is being rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Conflict {
    pub attempt: Attempt,
    pub matter: AttemptTarget,
    pub rolls: u8,
    pub is_fresh_roll: bool,
}

/// A consequence of a command. These are queued, since a full clock at d4 interrupts them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Emit(Event),
    Tick(Cause),
    EnterScene(usize),
    End { is_won: bool },
}

/// The whole state of a tale in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adventure {
    pub(super) setup: Arc<AdventureSetup>,
    pub(super) clock: Clock,
    pub(super) state: PlayState,
    pub(super) scene: Option<usize>,
    pub(super) active_challenge: Option<ActiveChallenge>,
    pub(super) wear: Vec<[TagState; Beast::TAGS]>,
    pub(super) has_fresh_skill: Vec<bool>,
    pub(super) has_bond_left: Vec<bool>,
    pub(super) gains: Vec<String>,
    /// By scene, and then by choice or answer: how often the party has gone that way.
    pub(super) times_taken: BTreeMap<(usize, usize), u32>,
    pub(super) last_actor: Actor,
    pub(super) effects: VecDeque<Effect>,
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

    pub fn begin(setup: Arc<AdventureSetup>, events: &mut Vec<Event>) -> Self {
        let beasts = setup.party.len();
        let mut adventure = Self {
            effects: setup.tale.iter().map(|_| Effect::EnterScene(0)).collect(),
            setup,
            clock: Clock::default(),
            state: PlayState::Scene,
            scene: None,
            active_challenge: None,
            wear: vec![Default::default(); beasts],
            has_fresh_skill: vec![true; beasts],
            has_bond_left: vec![true; beasts],
            gains: Vec::new(),
            times_taken: BTreeMap::new(),
            last_actor: Actor::without_tag(0),
            rolls: 0,
        };
        adventure.apply_effects(events);
        adventure
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.state {
            PlayState::Over(ending) => Awaiting::Nothing(ending),
            _ if self.clock.is_full() => Awaiting::Roll { die: Die::D4, times: 1 },
            PlayState::Scene => Awaiting::Scene,
            PlayState::Plans => Awaiting::Plans,
            PlayState::MasterRoll => Awaiting::Roll {
                die: self.active_challenge.as_ref().map_or(Die::D4, ActiveChallenge::die),
                times: 1,
            },
            PlayState::Threat(facing) => Awaiting::Threat(facing),
            PlayState::Roll(conflict) => {
                Awaiting::Roll { die: self.clock.die, times: conflict.rolls }
            }
            PlayState::Verdict(conflict, outcome) => {
                Awaiting::Verdict(conflict.attempt.beast, outcome)
            }
        }
    }

    /// The roll that is due. It follows from the seed and from how many came before it, so neither
    /// reloading nor undoing rolls it again.
    pub fn chance_command(&self, seed: u64) -> Option<Command> {
        let Awaiting::Roll { die, times } = self.awaiting() else { return None };
        let mut chance = Chance::new(seed, RandomStream::TaleRoll(self.rolls));
        let faces = (0..times).map(|_| chance.below(die.sides().into()) as u8 + 1);
        Some(Command::Roll(faces.collect()))
    }

    /// # Errors
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut next = self.clone();
        next.dispatch(command, events)?;
        next.apply_effects(events);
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
                match self.state {
                    _ if self.clock.is_full() => self.roll_last_chance(faces[0], events),
                    PlayState::Roll(conflict) => self.roll_conflict(conflict, faces),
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
            (&Command::Try(attempt), _) => self.attempt(attempt, self.target()?),
            (&Command::Guts(beast), _) => self.show_guts(beast),
            (&Command::Plan(threat, attempt), Awaiting::Plans) => self.plan(threat, attempt),
            (Command::Ready | Command::Dither, Awaiting::Plans) => {
                self.add_ticks(u8::from(*command == Command::Dither), Cause::Dithering);
                self.state = PlayState::MasterRoll;
                Ok(())
            }
            (Command::Endure, Awaiting::Threat(facing)) => {
                self.suffer(facing, Severity::Mild);
                Ok(())
            }
            (&Command::Retreat(attempt), Awaiting::Threat(facing)) => {
                self.attempt(attempt, AttemptTarget::Retreat(facing))
            }
            (&Command::StepIn(helper), Awaiting::Threat(facing)) => self.step_in(helper, facing),
            _ => Err(Refusal::NotNow),
        }
    }

    fn choose(&mut self, index: usize) -> Result<(), Refusal> {
        let (_, choice) =
            self.choices().find(|&(own, _)| own == index).ok_or(Refusal::NoSuch("choice"))?;
        let Choice { label, text, ticks, to, .. } = choice.clone();
        self.note_taken(index);
        self.emit(Event::Chose(label));
        self.narrate(&text);
        self.add_ticks(ticks, Cause::Effort);
        self.effects.push_back(Effect::EnterScene(to));
        Ok(())
    }

    pub(super) fn note_taken(&mut self, way: usize) {
        *self.times_taken.entry((self.scene.unwrap_or(0), way)).or_default() += 1;
    }

    fn rest(&mut self) -> Result<(), Refusal> {
        if !self.can_rest() {
            return Err(Refusal::NotNow);
        }
        let mended = self
            .wear
            .iter_mut()
            .flatten()
            .filter(|wear| **wear != TagState::CrossedOut(Loss::Lost));
        mended.for_each(|wear| *wear = TagState::Ready);
        self.emit(Event::Rested);
        self.add_ticks(Self::REST_TICKS, Cause::Rest);
        Ok(())
    }
}
