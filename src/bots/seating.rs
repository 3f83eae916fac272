//! Filling a table: which bot plays a seat, and the name, colour and character that a newcomer gets.

use super::{Bot, Level, UnknownBot};
use crate::rules::{Character, Colour, Player, PlayerKind};
use crate::text::names::is_same_name;

pub const FIRST_NAME: &str = "Acorn";

const SPARE_NAMES: [&str; 6] = [FIRST_NAME, "Clover", "Fern", "Maple", "Pip", "Rowan"];

/// The characters that nobody at the table plays.
pub fn free_characters(table: &[Player]) -> impl Iterator<Item = Character> {
    Character::ALL
        .into_iter()
        .filter(|&character| table.iter().all(|player| player.character() != Some(character)))
}

/// Gives each character its own colour, where no person has that. People keep theirs.
pub fn give_own_colours(table: &mut [Player]) {
    let people = table.iter().filter(|player| player.is_human());
    let mut taken = Vec::from_iter(people.map(|person| person.colour));
    let mut displaced = Vec::new();
    for bot in table.iter_mut().filter(|player| !player.is_human()) {
        match bot.character().map(own_colour).filter(|colour| !taken.contains(colour)) {
            Some(colour) => {
                bot.colour = colour;
                taken.push(colour);
            }
            None => displaced.push(bot),
        }
    }
    for bot in displaced {
        bot.colour = Colour::first_free(&taken);
        taken.push(bot.colour);
    }
}

pub fn own_colour(character: Character) -> Colour {
    match character {
        Character::Hazel => Colour::Pink,
        Character::Moss => Colour::White,
        Character::Sloe => Colour::Teal,
        Character::Conker => Colour::Violet,
        Character::Bramble => Colour::Gold,
        Character::Birch => Colour::Orange,
    }
}

impl From<Bot> for PlayerKind {
    fn from(bot: Bot) -> Self {
        Self::Bot(bot.name().into(), bot.character())
    }
}

impl Player {
    /// The bot that plays this seat, or `None` for a person.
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

    pub fn level(&self) -> Option<Level> {
        if let Bot::Player(level, _) = self.bot()?.ok()? { Some(level) } else { None }
    }

    /// The bot to hand this seat to. It plays at the level of the table's bots, and a seat with a
    /// character's name gets that character back.
    pub fn stand_in(&self, table: &[Self]) -> Bot {
        let level = table.iter().find_map(Self::level);
        let character = Character::ALL.into_iter().find(|it| it.name() == self.name);
        Bot::Player(level.unwrap_or(Level::Normal), character)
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
    pub fn has_default_name(&self) -> bool {
        let characters = Character::ALL.map(Character::name);
        characters.iter().chain(&SPARE_NAMES).any(|name| *name == self.name)
    }

    /// Its character's name, or else the first that nobody at `table` has.
    pub fn default_name(&self, table: &[Self]) -> &str {
        let own = match &self.kind {
            PlayerKind::Bot(_, Some(character)) => Some(character.name()),
            PlayerKind::Bot(name, None) => Some(name.as_str()),
            PlayerKind::Human => None,
        };
        let is_free = |name: &&str| table.iter().all(|player| !is_same_name(&player.name, name));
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
}

#[cfg(test)]
#[test]
fn characters_keep_their_colours_unless_a_person_has_chosen_one() {
    let bot = |character| Bot::Player(Level::Easy, Some(character)).into();
    let mut table = Player::table(vec![
        bot(Character::Sloe),
        PlayerKind::Human,
        bot(Character::Hazel),
        bot(Character::Birch),
    ]);
    give_own_colours(&mut table);
    let colours = table.iter().map(|player| player.colour);
    assert!(colours.eq([Colour::Teal, Colour::Pink, Colour::White, Colour::Orange]));
}
