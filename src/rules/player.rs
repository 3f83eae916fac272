//! Who sits at the table. The rules and the bots never see this.

use super::{Character, SEAT_COUNTS, Score, winners};
use crate::bots::{Bot, UnknownBot};
use crate::ron_file::{Node, quoted};
use crate::text::listed;

pub const LONGEST_NAME: usize = 20;
pub const FIRST_NAME: &str = "Acorn";
const SPARE_NAMES: [&str; 6] = [FIRST_NAME, "Clover", "Fern", "Maple", "Pip", "Rowan"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    Bot(String, Option<Character>),
}

impl From<Bot> for PlayerKind {
    fn from(bot: Bot) -> Self {
        Self::Bot(bot.name().into(), bot.character())
    }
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

    /// `None` for a person.
    pub fn bot(&self) -> Option<Result<Bot, UnknownBot>> {
        let PlayerKind::Bot(name, character) = &self.kind else { return None };
        Some(name.parse().map(|bot| match bot {
            Bot::Player(level, named) => Bot::Player(level, character.or(named)),
            baseline => baseline,
        }))
    }

    pub fn character(&self) -> Option<Character> {
        self.bot()?.ok()?.character()
    }

    /// A newcomer to `table`, with a name, a colour and a character that nobody there has.
    pub fn joining(table: &[Self], kind: PlayerKind) -> Self {
        let colours: Vec<Colour> = table.iter().map(|player| player.colour).collect();
        let mut player = Self { name: String::new(), kind, colour: Colour::first_free(&colours) };
        if let Some(Ok(Bot::Player(level, None))) = player.bot() {
            player.kind = Bot::Player(level, free_characters(table).next()).into();
        }
        player.name = player.default_name(table).into();
        player
    }

    /// Whether its name is one that the game hands out.
    pub fn has_given_name(&self) -> bool {
        Character::ALL
            .map(Character::name)
            .iter()
            .chain(&SPARE_NAMES)
            .any(|name| *name == self.name)
    }

    /// Its character's name, or else the first that nobody at `table` has.
    pub fn default_name(&self, table: &[Self]) -> &str {
        let own = match &self.kind {
            PlayerKind::Bot(_, Some(character)) => Some(character.name()),
            PlayerKind::Bot(name, None) => Some(name.as_str()),
            PlayerKind::Human => None,
        };
        let is_free = |name: &&str| table.iter().all(|player| player.name != *name);
        own.into_iter().chain(SPARE_NAMES).find(is_free).unwrap_or(FIRST_NAME)
    }

    /// One newcomer for each kind. A character that is asked for is kept for its seat.
    pub fn table(kinds: Vec<PlayerKind>) -> Vec<Self> {
        let mut order: Vec<_> = kinds.into_iter().enumerate().collect();
        order.sort_by_key(|(_, kind)| !matches!(kind, PlayerKind::Bot(_, Some(_))));
        let mut table = Vec::new();
        for (seat, kind) in &order {
            table.push(Self { colour: Colour::ALL[*seat], ..Self::joining(&table, kind.clone()) });
        }
        table.sort_by_key(|player| player.colour as usize);
        table
    }

    pub fn to_ron(&self) -> String {
        let kind = match &self.kind {
            PlayerKind::Human => "Human".into(),
            PlayerKind::Bot(name, None) => format!("Bot({})", quoted(name)),
            PlayerKind::Bot(name, Some(character)) => {
                format!("Bot({}), character: {}", quoted(name), character.name())
            }
        };
        format!("(name: {}, player: {kind}, colour: {})", quoted(&self.name), self.colour.name())
    }
}

/// Those that nobody at the table plays.
pub fn free_characters(table: &[Player]) -> impl Iterator<Item = Character> {
    Character::ALL
        .into_iter()
        .filter(|&character| table.iter().all(|player| player.character() != Some(character)))
}

/// People can talk to each other without the game's help.
pub fn talk_by_default(table: &[Player]) -> bool {
    !table.iter().all(Player::is_human)
}

/// Who won, in a sentence.
pub fn verdict(players: &[Player], scores: &[Score]) -> String {
    let winners = winners(scores);
    let names = listed(winners.iter().map(|seat| &players[seat.index()].name), "and");
    format!("{names} {}!", if winners.len() == 1 { "wins" } else { "share the win" })
}

/// Reads a list of seats, and gives a free colour to each that names none.
pub fn players_from(node: Node) -> Option<Vec<Player>> {
    let mut taken = Vec::new();
    let seats = node.list("seats", SEAT_COUNTS, |seat| {
        let fields = seat.fields("seat")?.only(&["name", "player", "character", "colour"]);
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
