//! `settings.ron`: the last table, and the player's comforts.

use std::fs;

use super::{
    Home, MIB, Player, PlayerKind, check_size,
    comfort::Comfort,
    home::{WriteError, write_whole},
    library::DeckId,
    list_lines, read_capped,
    roster::players_from,
    talk_by_default,
};
use crate::{
    bots::{Bot, Level},
    rules::{Deck, Rules, Shortage},
    text::{self, FileError, Node, quoted},
};

const FORMAT: u64 = 1;

/// How people who share a screen set their dice in secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DiceEntry {
    #[default]
    HandOver,
    Blind,
    /// All at once, each on their own gamepad.
    Gamepads,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Vec<Player>,
    pub deck: DeckId,
    /// These two overrule the deck only where the player changed them.
    pub long_climb: Option<bool>,
    pub ties_skip_places: Option<bool>,
    /// Where it is unset, talk is on at a table with bots.
    pub talk: Option<bool>,
    pub dice_entry: DiceEntry,
    pub comfort: Comfort,
    /// Whether a game has been started here, after which the guide is no longer pressed on anyone.
    pub has_played: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let easy = PlayerKind::from(Bot::Player(Level::Easy, None));
        let players = Player::table(vec![PlayerKind::Human, easy.clone(), easy.clone(), easy]);
        Self {
            players,
            deck: DeckId::default(),
            long_climb: None,
            ties_skip_places: None,
            talk: None,
            dice_entry: DiceEntry::default(),
            comfort: Comfort::default(),
            has_played: false,
        }
    }
}

impl Settings {
    /// The stored settings. A file that cannot be read gives the defaults and a message for the
    /// player, and is kept aside so that saving does not destroy it.
    pub fn load(home: &Home) -> (Self, Option<String>) {
        let path = home.settings();
        if !path.exists() {
            return (Self::default(), None);
        }
        let error = match read_capped(&path, MIB).and_then(|bytes| Self::parse(&bytes)) {
            Ok(settings) => return (settings, None),
            Err(error) => error,
        };
        let mut names =
            (1..).map(|number| path.with_file_name(format!("settings-unread-{number}.ron")));
        let aside =
            names.find(|aside| !aside.exists()).filter(|aside| fs::rename(&path, aside).is_ok());
        let problem = &error.problems[0];
        let line =
            problem.place.as_ref().map_or(String::new(), |place| format!("line {}: ", place.line));
        let message = format!(
            "Your settings could not be read ({line}{}), so the defaults are in use. The file is kept as {}.",
            problem.cause,
            aside.unwrap_or(path).display()
        );
        (Self::default(), Some(message))
    }

    pub fn save(&self, home: &Home) -> Result<(), WriteError> {
        write_whole(&home.settings(), &self.to_ron())
    }

    pub fn has_talk(&self) -> bool {
        self.talk.unwrap_or_else(|| talk_by_default(&self.players))
    }

    /// The deck with the player's changes to its rules.
    pub fn overrule(&self, deck: &Deck) -> Result<Deck, Shortage> {
        let mut deck = deck.clone();
        let rules = &mut deck.rules;
        rules.ties_skip_places = self.ties_skip_places.unwrap_or(rules.ties_skip_places);
        rules.branches = match self.long_climb {
            Some(true) => Rules::LONG_CLIMB,
            Some(false) if rules.branches == Rules::LONG_CLIMB => Rules::USUAL_CLIMB,
            _ => rules.branches,
        };
        deck.shortage(deck.rules.branches).map_or(Ok(deck), Err)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        check_size("settings.ron", bytes, MIB)?;
        text::read("settings.ron", bytes, settings_from)
    }

    pub(super) fn to_ron(&self) -> String {
        let origin = if matches!(self.deck, DeckId::BuiltIn(_)) { "BuiltIn" } else { "Own" };
        let mut fields = vec![
            format!("format: {FORMAT}"),
            format!("seats: {}", list_lines(self.players.iter().map(Player::to_ron))),
            format!(
                "deck: {origin}({})",
                quoted(&self.deck.file_name().replace(char::is_control, "?"))
            ),
            format!("dice_entry: {:?}", self.dice_entry),
            format!("has_played: {}", self.has_played),
        ];
        fields.extend(self.comfort.ron_fields());
        for (name, change) in [
            ("long_climb", self.long_climb),
            ("ties_skip_places", self.ties_skip_places),
            ("talk", self.talk),
        ] {
            fields.extend(change.map(|on| format!("{name}: {on}")));
        }
        format!("(\n    {},\n)\n", fields.join(",\n    "))
    }
}

fn settings_from(node: Node) -> Option<Settings> {
    let known = [
        "format",
        "seats",
        "deck",
        "long_climb",
        "ties_skip_places",
        "talk",
        "dice_entry",
        "has_played",
    ];
    let known = [&known[..], &Comfort::FIELDS].concat();
    let fields = node.fields("settings file")?.format(FORMAT)?.only(&known)?;
    let flag = |name| fields.optional(name, |flag| flag.flag(name));
    let entries = [
        ("HandOver", DiceEntry::HandOver),
        ("Blind", DiceEntry::Blind),
        ("Gamepads", DiceEntry::Gamepads),
    ];
    Some(Settings {
        players: fields.optional("seats", players_from).unwrap_or(Settings::default().players),
        deck: fields.optional("deck", deck_id_from).unwrap_or_default(),
        long_climb: flag("long_climb"),
        ties_skip_places: flag("ties_skip_places"),
        talk: flag("talk"),
        dice_entry: fields
            .optional("dice_entry", |word| word.word("a way to set dice", &entries))
            .unwrap_or_default(),
        comfort: Comfort::read(&fields),
        has_played: flag("has_played").unwrap_or_default(),
    })
}

fn deck_id_from(node: Node) -> Option<DeckId> {
    let (built_in, rest) =
        node.variant("a place for decks", &[("BuiltIn", true), ("Own", false)])?;
    let [file] = rest.tuple("Own(\"mine.ron\")")?;
    let file = file.line("a deck's file", 1..=255)?;
    Some(if built_in { DeckId::BuiltIn(file) } else { DeckId::Own(file.into()) })
}
