//! From a file's values to a [`Deck`].

mod cards;
mod look;
mod rules;

use std::sync::Arc;

use self::cards::CardReader;
use super::FORMAT;
use super::limits::*;
use crate::decks::library;
use crate::ron_file::{Fields, Node};
use crate::rules::{ByTier, Deck, Look, Rules, Tier};

/// The format that a file says it has.
#[derive(Clone, Copy)]
struct Format(u64);

impl Format {
    /// Refuses something of format 2 in a file of format 1. Reading goes on all the same.
    fn needs_2(self, node: Node, what: &str) {
        if self.0 < 2 {
            let help = "write `format: 2` at the top of the deck";
            node.refuse::<()>(format!("{what} needs format 2, and this deck says 1"), help);
        }
    }

    /// A field that format 2 added.
    fn field_of_2<'a>(self, fields: &Fields<'a>, name: &str) -> Option<Node<'a>> {
        fields.get(name).inspect(|&value| self.needs_2(value, &format!("`{name}`")))
    }
}

/// It carries on past every mistake that the editor can make, so that a draft can be recovered.
pub fn deck_from(node: Node) -> Option<Deck> {
    let known = [
        "format", "name", "version", "author", "about", "extends", "look", "rules", "treats",
        "blue", "yellow", "pink",
    ];
    let fields = node.fields("deck")?.format(FORMAT)?.only(&known);
    let format = Format(fields.require("format")?.number("the format", 1..=FORMAT)?);
    let added = |name| format.field_of_2(&fields, name);
    let name = fields.require("name").and_then(|name| name.line("the deck's name", NAME_LENGTH));
    let version = added("version").and_then(|version| version.line("the version", VERSION_LENGTH));
    let author = fields.optional("author", |author| author.line("the author", NAME_LENGTH));
    let about = fields.optional("about", |about| about.paragraphs("`about`", ABOUT_LENGTH));
    let base = added("extends").map_or(Some(None), |name| base_from(name).map(Some))?;

    let season = base.as_ref().map(|base| base.look.season).unwrap_or_default();
    let usual_look = Look { season, ..Look::default() };
    let look = added("look").and_then(|look| look::look_from(look, season)).unwrap_or(usual_look);
    let mut rules = base.as_ref().map(|base| base.rules.clone()).unwrap_or_default();
    let has_tree = fields.get("rules").map_or(Some(()), |it| rules::change(&mut rules, it, format));
    added("treats").inspect(|&treats| rules::declare_treats(&mut rules, treats));

    let reader = CardReader::new(&rules, format);
    let is_tree_known = has_tree.is_some() && rules::is_allowed_height(&rules.branches);
    let [blue, yellow, pink] = Tier::ALL.map(|tier| {
        let inherited = base.as_ref().map_or(&[][..], |base| &base.cards[tier]);
        let branches = if is_tree_known { rules.branches[tier] } else { 0 };
        reader.cards(node, &fields, tier, inherited, branches)
    });
    let cards = ByTier([blue?, yellow?, pink?]);
    let name = name.unwrap_or_default();
    has_tree.map(|()| Deck { name, version, author, about, base, look, rules, cards })
}

/// A `rules` block on its own, over the published game's.
pub fn rules_from(node: Node) -> Option<Rules> {
    let mut rules = Rules::default();
    rules::change(&mut rules, node, Format(FORMAT)).map(|()| rules)
}

fn base_from(node: Node) -> Option<Arc<Deck>> {
    let decks = library::built_in_decks();
    let names = Vec::from_iter(decks.iter().map(|deck| &deck.name));
    node.one_of("the name of a built-in deck", &names).map(|index| decks[index].clone())
}
