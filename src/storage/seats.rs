//! A list of seats as RON, which settings and records share.

use crate::ron_file::{Node, quoted};
use crate::rules::{Character, Colour, LONGEST_NAME, Player, PlayerKind, SEAT_COUNTS};
use crate::text::names::is_same_name;

/// Reads a list of seats, and gives a free colour to each that names none.
pub fn players_from(node: Node) -> Option<Vec<Player>> {
    let mut taken = Vec::new();
    let mut names: Vec<String> = Vec::new();
    let seats = node.list("seats", SEAT_COUNTS, |seat| {
        let fields = seat.fields("seat")?.only(&["name", "player", "character", "colour"]);
        let name = fields.require("name").and_then(|node| {
            let name = node.line("a seat's name", 1..=LONGEST_NAME)?;
            if names.iter().any(|other| is_same_name(other, &name)) {
                node.warn("two seats have this name", "the game counts only for the first of them");
            }
            names.push(name.clone());
            Some(name)
        });
        let colour = fields.optional("colour", |word| {
            let colour = word
                .word("a squirrel's colour", &Colour::ALL.map(|colour| (colour.name(), colour)))?;
            if taken.contains(&colour) {
                return word.refuse("two seats have this colour", "give each its own");
            }
            taken.push(colour);
            Some(colour)
        });
        let characters = Character::ALL.map(|character| (character.name(), character));
        let character = fields.optional("character", |word| word.word("a character", &characters));
        let kind = kind_from(fields.require("player")?, character)?;
        if let (PlayerKind::Human, Some(word)) = (&kind, fields.get("character")) {
            return word.refuse("only a bot has a character", "remove it");
        }
        Some((name?, kind, colour))
    })?;
    let players = seats.into_iter().map(|(name, kind, colour)| {
        let colour = colour.unwrap_or_else(|| Colour::first_free(&taken));
        taken.push(colour);
        Player { name, kind, colour }
    });
    Some(players.collect())
}

fn kind_from(node: Node, character: Option<Character>) -> Option<PlayerKind> {
    let (is_bot, rest) = node.variant("a kind of player", &[("Human", false), ("Bot", true)])?;
    if !is_bot {
        return rest.nothing().map(|()| PlayerKind::Human);
    }
    let [name] = rest.tuple("Bot(\"easy\")")?;
    name.line("a bot's name", 1..=60).map(|name| PlayerKind::Bot(name, character))
}

pub fn player_to_ron(player: &Player) -> String {
    let kind = match &player.kind {
        PlayerKind::Human => "Human".into(),
        PlayerKind::Bot(name, None) => format!("Bot({})", quoted(name)),
        PlayerKind::Bot(name, Some(character)) => {
            format!("Bot({}), character: {}", quoted(name), character.name())
        }
    };
    format!("(name: {}, player: {kind}, colour: {})", quoted(&player.name), player.colour.name())
}
