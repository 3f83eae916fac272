//! Who sits at the table. The rules and the bots never see this.

use crate::{
    rules::{SEAT_COUNTS, Score, winners},
    text::{Node, listed, quoted},
};

pub const LONGEST_NAME: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Orange,
    Pink,
    White,
    Teal,
    Violet,
    Gold,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Orange, Self::Pink, Self::White, Self::Teal, Self::Violet, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Orange => "Orange",
            Self::Pink => "Pink",
            Self::White => "White",
            Self::Teal => "Teal",
            Self::Violet => "Violet",
            Self::Gold => "Gold",
        }
    }

    /// The first colour that is not among `taken`.
    pub fn first_free(taken: &[Self]) -> Self {
        Self::ALL.into_iter().find(|colour| !taken.contains(colour)).unwrap_or(Self::Orange)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerKind {
    Human,
    /// By name, so that a record with a bot we do not know still replays.
    Bot(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
    pub colour: Colour,
}

impl Player {
    pub fn is_human(&self) -> bool {
        self.kind == PlayerKind::Human
    }

    /// A name and a colour for a newcomer to `table` that nobody there has.
    pub fn joining(table: &[Self], kind: PlayerKind) -> Self {
        let names = match kind {
            PlayerKind::Human => ["Acorn", "Clover", "Fern", "Maple", "Pip", "Rowan"],
            PlayerKind::Bot(_) => ["Hazel", "Birch", "Moss", "Sloe", "Bramble", "Conker"],
        };
        let name = names.into_iter().find(|name| table.iter().all(|player| player.name != *name));
        let colours: Vec<Colour> = table.iter().map(|player| player.colour).collect();
        Self { name: name.unwrap_or(names[0]).into(), kind, colour: Colour::first_free(&colours) }
    }

    pub(super) fn to_ron(&self) -> String {
        let kind = match &self.kind {
            PlayerKind::Human => "Human".into(),
            PlayerKind::Bot(name) => format!("Bot({})", quoted(name)),
        };
        format!("(name: {}, player: {kind}, colour: {})", quoted(&self.name), self.colour.name())
    }
}

/// Who won, in a sentence.
pub fn verdict(players: &[Player], scores: &[Score]) -> String {
    let winners = winners(scores);
    let names = listed(winners.iter().map(|seat| &players[seat.index()].name), "and");
    format!("{names} {}!", if winners.len() == 1 { "wins" } else { "share the win" })
}

/// Reads a list of seats, and gives a free colour to each that names none.
pub(super) fn players_from(node: Node) -> Option<Vec<Player>> {
    let mut taken = Vec::new();
    let seats = node.list("seats", SEAT_COUNTS, |seat| {
        let fields = seat.fields("seat")?.only(&["name", "player", "colour"])?;
        let name =
            fields.require("name").and_then(|name| name.line("a seat's name", 1..=LONGEST_NAME));
        let colour = fields.optional("colour", |word| {
            let colour = word
                .word("a squirrel's colour", &Colour::ALL.map(|colour| (colour.name(), colour)))?;
            if taken.contains(&colour) {
                return word.refuse("two seats have this colour", "give each its own");
            }
            taken.push(colour);
            Some(colour)
        });
        let kind = kind_from(fields.require("player")?)?;
        Some((name?, kind, colour))
    })?;
    let players = seats.into_iter().map(|(name, kind, colour)| {
        let colour = colour.unwrap_or_else(|| Colour::first_free(&taken));
        taken.push(colour);
        Player { name, kind, colour }
    });
    Some(players.collect())
}

fn kind_from(node: Node) -> Option<PlayerKind> {
    let (is_bot, rest) = node.variant("a kind of player", &[("Human", false), ("Bot", true)])?;
    if !is_bot {
        return rest.nothing().map(|()| PlayerKind::Human);
    }
    let [name] = rest.tuple("Bot(\"easy\")")?;
    name.line("a bot's name", 1..=60).map(PlayerKind::Bot)
}
