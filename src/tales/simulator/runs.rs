//! Many runs of a tale, by parties that play by themselves.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::party::PlayStyle;
use crate::rules::{Chance, RandomStream};
use crate::tales::{
    Adventure, AdventureSetup, Awaiting, Ending, Event, Master, Tale, WOODLAND, narration,
};

/// A party that is still out by then is going round in circles.
const MOST_COMMANDS: usize = 5000;

/// The totals of many simulated runs of a tale.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunTotals {
    pub runs: u64,
    /// A run that never ended has none.
    pub endings: BTreeMap<Ending, u64>,
    /// These three are over all runs. The ticks are less those that came off.
    pub ticks: u64,
    pub decisions: u64,
    pub words: u64,
}

impl RunTotals {
    /// Each run has a party of its own, made by chance. Every style gets the same parties.
    pub fn of(tale: &Arc<Tale>, beasts: usize, style: PlayStyle, runs: u64, seed: u64) -> Self {
        let one_run =
            |run| Self::one(tale, beasts, style, &mut Chance::new(seed, RandomStream::Party(run)));
        (0..runs).into_par_iter().map(one_run).reduce(Self::default, Self::plus)
    }

    pub fn share(&self, is_counted: impl Fn(Ending) -> bool) -> f64 {
        let counted = self.endings.iter().filter(|&(&ending, _)| is_counted(ending));
        self.per_run(counted.map(|(_, runs)| runs).sum())
    }

    /// The share of runs that went round in circles.
    pub fn unfinished(&self) -> f64 {
        self.per_run(self.runs - self.endings.values().sum::<u64>())
    }

    pub fn good(&self) -> f64 {
        self.share(Ending::is_exerted_or_better)
    }

    pub fn per_run(&self, total: u64) -> f64 {
        total as f64 / self.runs as f64
    }

    fn one(tale: &Arc<Tale>, beasts: usize, style: PlayStyle, chance: &mut Chance) -> Self {
        let setup = Arc::new(random_outset(tale, beasts, chance));
        let mut events = Vec::new();
        let mut adventure = Adventure::begin(setup.clone(), &mut events);
        let seed = chance.seed();
        let mut totals = Self { runs: 1, ..Self::default() };
        for _ in 0..MOST_COMMANDS {
            let decision = style.decide(&adventure, chance);
            totals.decisions += u64::from(decision.is_some());
            let Some(command) = decision.or_else(|| adventure.chance_command(seed)) else { break };
            adventure.apply(&command, &mut events).expect("parties and chance keep to the rules");
        }
        if let Awaiting::Nothing(ending) = adventure.awaiting() {
            totals.endings.insert(ending, 1);
        }
        let count =
            |is_it: fn(&Event) -> bool| events.iter().filter(|event| is_it(event)).count() as u64;
        totals.ticks = count(|event| matches!(event, Event::Ticked(..)))
            - count(|event| matches!(event, Event::Eased(_)));
        let lines = events.iter().flat_map(|event| narration::lines(event, &setup));
        totals.words = lines.map(|(_, line)| line.split_whitespace().count() as u64).sum();
        totals
    }

    fn plus(mut self, other: Self) -> Self {
        for (ending, runs) in other.endings {
            *self.endings.entry(ending).or_default() += runs;
        }
        self.runs += other.runs;
        self.ticks += other.ticks;
        self.decisions += other.decisions;
        self.words += other.words;
        self
    }
}

pub fn random_outset(tale: &Arc<Tale>, beasts: usize, chance: &mut Chance) -> AdventureSetup {
    let mut party = Vec::new();
    for _ in 0..beasts {
        party.push(WOODLAND.random_beast(&party, chance));
    }
    let bonds = WOODLAND.ring_of_bonds(beasts, chance);
    let goal = tale.goal.clone();
    AdventureSetup { master: Master::Computer, tale: Some(tale.clone()), goal, party, bonds }
}
