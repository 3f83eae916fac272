//! `assets/woodland.ron`: the lists that beasts are made from.

use std::sync::LazyLock;

use super::beast::tag_from;
use super::{FORMAT, LINE_LIMIT, NAME_LIMIT};
use crate::ron_file::{self, Node};
use crate::tales::{Guild, Look, Woodland};

pub static WOODLAND: LazyLock<Woodland> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../assets/woodland.ron");
    ron_file::read(bytes, woodland_from)
        .into_result("woodland.ron")
        .unwrap_or_else(|error| panic!("{error}"))
});

fn woodland_from(node: Node) -> Option<Woodland> {
    let known = ["format", "names", "species", "guilds", "tools", "talents", "traits", "bonds"];
    let fields = node.fields("woodland")?.format(FORMAT)?.only(&known);
    let species = |node: Node| {
        let [name, look] = node.tuple("(\"Shrew\", Mouse)")?;
        Some((name.line("a species", 1..=NAME_LIMIT)?, look.word("a look", Look::NAMED)?))
    };
    let guild = |node: Node| {
        let fields = node.fields("guild")?.only(&["name", "skills"]);
        Some(Guild {
            name: fields.require("name")?.line("a guild", 1..=NAME_LIMIT)?,
            skills: fields.list("skills", 2, tag_from),
        })
    };
    Some(Woodland {
        names: fields.list("names", usize::MAX, |name| name.line("a name", 1..=NAME_LIMIT)),
        species: fields.list("species", usize::MAX, species),
        guilds: fields.list("guilds", usize::MAX, guild),
        tags: ["tools", "talents", "traits"].map(|list| fields.list(list, usize::MAX, tag_from)),
        bonds: fields.list("bonds", usize::MAX, |how| how.line("a bond", 1..=LINE_LIMIT)),
    })
}
