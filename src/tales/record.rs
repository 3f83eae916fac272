//! An adventure's record: its tale, its party, and all that was done and rolled.

use std::path::Path;
use std::sync::Arc;

use ron::extensions::Extensions;

use super::format::read::tale_from;
use super::format::{FORMAT, LINE_LIMIT, NAME_LIMIT, beast};
use super::{
    ActiveThreat, Adventure, AdventureSetup, Awaiting, Bond, Command, Ending, Event, Master,
    PARTY_SIZES, Refusal,
};
use crate::ron_file::{FileError, Node, list_lines, quoted};
use crate::storage::{FileFormat, FileKind, field_lines, play_log};

pub(super) const RECORD_FILE: FileFormat<TaleRecord> =
    FileFormat::new(FileKind::Adventure, 4, record_from);

/// The details of an adventure's session that its rules do not need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SessionInfo {
    pub seed: u64,
    /// As 2026-12-25.
    pub day: String,
    /// How many people there are to make plans.
    pub players: usize,
    pub is_timed: bool,
    /// For each beast, its file in `beasts/`, which is told how the tale ended. It may be empty.
    pub homes: Vec<String>,
}

/// An adventure with its log, which is always one that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaleRecord {
    pub occasion: SessionInfo,
    log: Vec<Command>,
    adventure: Adventure,
    events: Vec<Event>,
    /// Where the events of the last decision that had any begin.
    news: usize,
}

impl TaleRecord {
    pub fn begin(setup: impl Into<Arc<AdventureSetup>>, occasion: SessionInfo) -> Self {
        let mut events = Vec::new();
        let adventure = Adventure::begin(setup.into(), &mut events);
        Self { adventure, occasion, log: Vec::new(), news: 0, events }
    }

    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn news(&self) -> usize {
        self.news
    }

    pub fn title(&self) -> &str {
        let setup = self.adventure.setup();
        setup.tale.as_ref().map_or(&setup.goal, |tale| &tale.name)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Awaiting::Nothing(ending) = self.adventure.awaiting() { Some(ending) } else { None }
    }

    /// Plays a command, and then every roll that is due.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.log(command)?;
        self.play_due_rolls();
        Ok(())
    }

    fn play_due_rolls(&mut self) {
        while let Some(roll) = self.adventure.chance_command(self.occasion.seed) {
            self.log(roll).expect("chance keeps to the rules");
        }
    }

    fn log(&mut self, command: Command) -> Result<(), Refusal> {
        let before = self.events.len();
        self.adventure.apply(&command, &mut self.events)?;
        // `Ready` has none of its own, but its roll has.
        if command == Command::Ready
            || self.events.len() > before && !matches!(command, Command::Roll(_))
        {
            self.news = before;
        }
        self.log.push(command);
        Ok(())
    }

    /// Whether a Challenge waits for plans where the party has no new ones to make: every Threat
    /// is covered, or nothing but a Hit has happened since it was last ready.
    pub fn has_nothing_to_decide(&self) -> bool {
        let is_planning = self.adventure.awaiting() == Awaiting::Plans;
        let under_way = self.adventure.active_challenge().filter(|it| is_planning && it.round > 0);
        match (under_way, self.last_decision().map(|index| &self.log[index])) {
            _ if self.adventure.is_led_by_a_person() => false,
            (None, _) | (_, Some(Command::Plan(..))) => false,
            (_, Some(Command::Ready)) => true,
            (Some(challenge), _) => !challenge.threats.iter().any(ActiveThreat::lacks_plan),
        }
    }

    /// Only a person as Master may.
    pub fn can_undo(&self) -> bool {
        self.adventure.is_led_by_a_person() && self.last_decision().is_some()
    }

    fn last_decision(&self) -> Option<usize> {
        self.log.iter().rposition(|command| !matches!(command, Command::Roll(_)))
    }

    /// Takes back the last decision, with the rolls that followed it.
    pub fn undo(&mut self) {
        let Some(last) = self.last_decision().filter(|_| self.can_undo()) else { return };
        let mut earlier = Self::begin(self.adventure.setup().clone(), self.occasion.clone());
        for command in &self.log[..last] {
            earlier.log(command.clone()).expect("it was played before");
        }
        *self = earlier;
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        RECORD_FILE.open(path)
    }

    pub fn to_ron(&self) -> String {
        let AdventureSetup { master, tale, goal, party, bonds } = self.adventure.setup();
        let SessionInfo { seed, day, players, is_timed, homes } = &self.occasion;
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let entry = |command| options.to_string(command).expect("a command is plain data");
        let party = party.iter().map(|beast| beast::to_ron(beast).replace('\n', "\n        "));
        let bonds = bonds
            .iter()
            .map(|Bond { beasts: [a, b], how }| format!("({}, {}, {})", a + 1, b + 1, quoted(how)));
        let mut fields = vec![
            format!("format: {FORMAT}"),
            format!("seed: {seed}"),
            format!("day: {}", quoted(day)),
            format!("master: {master:?}"),
            format!("players: {players}"),
            format!("timed: {is_timed}"),
            format!("goal: {}", quoted(goal)),
            format!("party: {}", list_lines(party)),
            format!("homes: {}", list_lines(homes.iter().map(|home| quoted(home)))),
            format!("bonds: {}", list_lines(bonds)),
            format!("log: {}", list_lines(self.log.iter().map(entry))),
        ];
        fields.extend(tale.as_ref().map(|tale| format!("tale: {}", tale.source)));
        field_lines(&fields) + "\n"
    }
}

fn record_from(node: Node) -> Option<TaleRecord> {
    let known = [
        "format", "seed", "day", "master", "players", "timed", "goal", "party", "homes", "bonds",
        "log", "tale",
    ];
    let fields = node.fields("adventure")?.format(FORMAT)?.only(&known);
    let party = fields.require("party")?.list("beasts", PARTY_SIZES, beast::beast_from)?;
    let occasion = SessionInfo {
        seed: fields.require("seed")?.number("the seed", 0..=u64::MAX)?,
        day: fields.require("day")?.line("the day", 1..=NAME_LIMIT)?,
        players: fields.require("players")?.number("the number of players", 1..=6)?,
        is_timed: fields.require("timed")?.flag("`timed`")?,
        homes: fields.list("homes", party.len(), |home| home.line("a beast's file", 0..=255)),
    };
    let master = fields
        .require("master")?
        .word("a Master", &[("Computer", Master::Computer), ("Person", Master::Person)])?;
    let tale = match master {
        Master::Computer => Some(tale_from(fields.require("tale")?)?),
        Master::Person => fields.optional("tale", tale_from),
    };
    let bonds =
        fields.list("bonds", party.len() * party.len(), |bond| bond_from(bond, party.len()));
    let goal = fields.require("goal")?.line("the goal", 1..=LINE_LIMIT)?;
    let setup = AdventureSetup { master, tale: tale.map(Arc::new), goal, party, bonds };
    let mut record = TaleRecord::begin(setup, occasion);
    play_log(&fields, |entry| entry.parse("a log entry"), |command| record.log(command))?;
    record.play_due_rolls();
    Some(record)
}

fn bond_from(node: Node, beasts: usize) -> Option<Bond> {
    let [first, second, how] =
        node.without_name("bond").tuple("(1, 2, \"grew up in one teapot\")")?;
    let [first, second] =
        [first, second].map(|beast| beast.number::<usize>("a beast's place", 1..=beasts as u64));
    if first? == second? {
        return node.refuse("a beast has no bond with itself", "name two beasts");
    }
    Some(Bond { beasts: [first? - 1, second? - 1], how: how.line("a bond", 1..=LINE_LIMIT)? })
}
