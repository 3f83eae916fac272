//! A tale that is being set up, and a beast that is being edited. Several pages work on each.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::fresh_chance;
use crate::desktop::platform::HomeFolder;
use crate::tales::format::beast;
use crate::tales::{Beast, Bond, Master, Tale, WOODLAND};
use crate::text::names::{is_blank, is_same_name, name_key};

pub const LONE_PLAYERS_BEASTS: usize = 3;

/// A beast, with its file once it has one.
#[derive(Clone)]
pub struct Member {
    pub beast: Beast,
    pub file: Option<PathBuf>,
}

impl Member {
    pub fn random(others: &[Beast]) -> Self {
        Self { beast: WOODLAND.random_beast(others, &mut fresh_chance()), file: None }
    }
}

/// The choices made so far on the setup page.
#[derive(Resource)]
pub struct TaleDraft {
    /// `None` for a blank page, which the Master makes up.
    pub tale: Option<Arc<Tale>>,
    pub step: usize,
    pub goal: String,
    pub master: Master,
    pub players: usize,
    pub is_timed: bool,
    pub party: Vec<Member>,
    pub bonds: Vec<Bond>,
}

impl TaleDraft {
    pub fn new(tale: Option<Arc<Tale>>) -> Self {
        Self {
            goal: tale.as_ref().map(|tale| tale.goal.clone()).unwrap_or_default(),
            master: if tale.is_some() { Master::Computer } else { Master::Person },
            tale,
            step: 0,
            players: 1,
            is_timed: false,
            party: Vec::new(),
            bonds: Vec::new(),
        }
    }

    pub fn beasts(&self) -> Vec<Beast> {
        self.party.iter().map(|member| member.beast.clone()).collect()
    }

    pub fn has(&self, file: &PathBuf) -> bool {
        self.party.iter().any(|member| member.file.as_ref() == Some(file))
    }

    pub fn set_member(&mut self, place: usize, member: Member) {
        if let Some(old) = self.party.get_mut(place) {
            *old = member;
        }
    }

    /// What keeps the tale from starting.
    pub fn problem(&self) -> Option<&'static str> {
        let names: HashSet<_> =
            self.party.iter().map(|member| name_key(&member.beast.name)).collect();
        if is_blank(&self.goal) {
            Some("The party needs a goal.")
        } else if names.len() < self.party.len() {
            Some("Two beasts have one name, and the story would muddle them.")
        } else {
            let has_blank_bond = self.bonds.iter().any(|bond| is_blank(&bond.how));
            has_blank_bond.then_some("Each bond needs some words.")
        }
    }
}

/// Grows the party with the beasts that played last and then with random ones, or cuts it down.
pub fn resize_party(In(size): In<usize>, mut draft: ResMut<TaleDraft>, home: Res<HomeFolder>) {
    for (file, beast) in beast::all(&home) {
        let Ok(beast) = beast else { continue };
        if draft.party.iter().all(|other| !is_same_name(&other.beast.name, &beast.name)) {
            draft.party.push(Member { beast, file: Some(file) });
        }
    }
    draft.party.truncate(size);
    while draft.party.len() < size {
        let member = Member::random(&draft.beasts());
        draft.party.push(member);
    }
    draft.bonds = WOODLAND.ring_of_bonds(size, &mut fresh_chance());
}

/// The beast on the creator page.
#[derive(Resource)]
pub struct EditedBeast {
    pub member: Member,
    /// Its place in the party that is being set up, if it is to join one.
    pub place: Option<usize>,
    /// As it was when the page opened.
    original: Beast,
}

impl EditedBeast {
    pub fn new(member: Member, place: Option<usize>) -> Self {
        Self { original: member.beast.clone(), member, place }
    }

    pub fn has_edits(&self) -> bool {
        self.member.beast != self.original
    }
}

/// The place in the party that the list of beasts was opened to fill, or `None` to browse it.
#[derive(Resource, Default)]
pub struct PlaceToFill(pub Option<usize>);
