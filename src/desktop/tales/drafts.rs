//! A party, and a beast, while they are being put together. Several pages work on each.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::whim;
use crate::storage::Home;
use crate::tales::format::beast;
use crate::tales::{Beast, Bond, Master, Tale, WOODLAND};

pub const LONE_PLAYERS_BEASTS: usize = 3;

#[derive(Resource)]
pub struct Preparing {
    pub tale: Option<Arc<Tale>>,
    pub step: usize,
    pub goal: String,
    pub master: Master,
    pub players: usize,
    pub is_timed: bool,
    /// Each with its file, once it has one.
    pub party: Vec<(Beast, Option<PathBuf>)>,
    pub bonds: Vec<Bond>,
}

impl Preparing {
    pub fn of(tale: Option<Arc<Tale>>, home: &Home) -> Self {
        let mut preparing = Self {
            goal: tale.as_ref().map(|tale| tale.goal.clone()).unwrap_or_default(),
            master: if tale.is_some() { Master::Computer } else { Master::Person },
            tale,
            step: 0,
            players: 1,
            is_timed: true,
            party: Vec::new(),
            bonds: Vec::new(),
        };
        preparing.resize(LONE_PLAYERS_BEASTS, home);
        preparing
    }

    pub fn beasts(&self) -> Vec<Beast> {
        self.party.iter().map(|(beast, _)| beast.clone()).collect()
    }

    pub fn has(&self, file: &PathBuf) -> bool {
        self.party.iter().any(|(_, own)| own.as_ref() == Some(file))
    }

    pub fn seat(&mut self, place: usize, beast: Beast, file: Option<PathBuf>) {
        if let Some(member) = self.party.get_mut(place) {
            *member = (beast, file);
        }
    }

    /// The beasts that played last come back first, and then come surprises.
    pub fn resize(&mut self, size: usize, home: &Home) {
        for (file, beast) in beast::all(home) {
            let is_distinct =
                |beast: &Beast| self.party.iter().all(|(other, _)| other.name != beast.name);
            if let Some(beast) = beast.ok().filter(is_distinct) {
                self.party.push((beast, Some(file)));
            }
        }
        self.party.truncate(size);
        while self.party.len() < size {
            self.party.push((WOODLAND.random_beast(&self.beasts(), &mut whim()), None));
        }
        self.bonds = WOODLAND.ring_of_bonds(size, &mut whim());
    }

    pub fn lack(&self) -> Option<&'static str> {
        let names: HashSet<&str> =
            self.party.iter().map(|(beast, _)| beast.name.as_str()).collect();
        if self.goal.trim().is_empty() {
            Some("The party needs a goal.")
        } else if names.len() < self.party.len() {
            Some("Two beasts have one name, and the story would muddle them.")
        } else {
            self.bonds
                .iter()
                .any(|bond| bond.how.trim().is_empty())
                .then_some("Each bond needs some words.")
        }
    }
}

#[derive(Resource)]
pub struct Creating {
    pub beast: Beast,
    pub file: Option<PathBuf>,
    /// Its place in the party that is setting out.
    pub place: Option<usize>,
}

impl Creating {
    pub fn of(beast: Beast, file: Option<PathBuf>, place: Option<usize>) -> Self {
        Self { beast, file, place }
    }
}

/// Why the list of beasts was opened.
#[derive(Resource, Clone, Copy)]
pub enum BeastListUse {
    Keeping,
    /// To fill this place in the party.
    Seating(usize),
}
