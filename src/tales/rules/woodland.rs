//! The lists that beasts are made from.

use crate::rules::Chance;
use crate::tales::{Beast, Bond, Look, Tag};

/// The names, species, guilds, tags and bonds that beasts are made from.
#[derive(Debug)]
pub struct Woodland {
    pub names: Vec<String>,
    pub species: Vec<(String, Look)>,
    pub guilds: Vec<Guild>,
    /// Tools, talents and traits.
    pub tags: [Vec<Tag>; 3],
    pub bonds: Vec<String>,
}

/// A guild, and the skills that it teaches.
#[derive(Debug)]
pub struct Guild {
    pub name: String,
    pub skills: Vec<Tag>,
}

impl Woodland {
    /// Every knack that some tag has, in order.
    pub fn knacks(&self) -> Vec<&str> {
        let tags =
            self.tags.iter().flatten().chain(self.guilds.iter().flat_map(|guild| &guild.skills));
        let mut knacks: Vec<&str> = tags.flat_map(|tag| &tag.knacks).map(String::as_str).collect();
        knacks.sort_unstable();
        knacks.dedup();
        knacks
    }

    /// A beast by chance, unlike the `others` in its name and looks where it can be.
    pub fn random_beast(&self, others: &[Beast], chance: &mut Chance) -> Beast {
        let name =
            pick_unused(&self.names, chance, |name| others.iter().any(|other| other.name == *name));
        let (species, look) = pick_unused(&self.species, chance, |(_, look)| {
            others.iter().any(|other| other.look == *look)
        });
        let guild = &self.guilds[chance.below(self.guilds.len())];
        let mut tags: Vec<Tag> = Vec::new();
        for list in &self.tags {
            for _ in 0..3 {
                tags.push(pick_unused(list, chance, |tag| tags.contains(tag)));
            }
        }
        tags.push(pick_unused(&guild.skills, chance, |_| false));
        let tags = tags.try_into().expect("three of each kind, and a skill");
        Beast { name, species, look, guild: guild.name.clone(), tags, history: Vec::new() }
    }

    /// Each beast with the next, all the way round.
    pub fn ring_of_bonds(&self, beasts: usize, chance: &mut Chance) -> Vec<Bond> {
        let mut bonds: Vec<Bond> = Vec::new();
        let count = if beasts > 2 { beasts } else { beasts.saturating_sub(1) };
        for beast in 0..count {
            let how =
                pick_unused(&self.bonds, chance, |how| bonds.iter().any(|bond| bond.how == *how));
            bonds.push(Bond { beasts: [beast, (beast + 1) % beasts], how });
        }
        bonds
    }
}

fn pick_unused<T: Clone>(list: &[T], chance: &mut Chance, is_taken: impl Fn(&T) -> bool) -> T {
    let free: Vec<&T> = list.iter().filter(|item| !is_taken(item)).collect();
    let choice = if free.is_empty() { list.iter().collect() } else { free };
    choice[chance.below(choice.len())].clone()
}
