//! `settings.ron`: the last table, and the player's preferences.

use super::preferences::Preferences;
use super::seats::{player_to_ron, players_from};
use super::{FileFormat, FileKind, Home, LibraryId, WriteError, field_lines, write_whole};
use crate::bots::{Bot, FIRST_NAME, Level};
use crate::ron_file::{FileError, Node, list_lines, quoted};
use crate::rules::{
    Deck, Hat, LONGEST_NAME, MAX_SEATS, Player, PlayerKind, Rules, Shortage, talk_by_default,
};
use crate::text::names::is_same_name;

const FORMAT: u64 = 1;
pub(super) const SETTINGS_FILE: FileFormat<Settings> =
    FileFormat::new(FileKind::Settings, 1, settings_from);
const DEFAULT_DECK: &str = "old-oak.ron";

/// How people who share a screen set their dice in secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DiceEntry {
    #[default]
    HandOver,
    Blind,
    /// All at once, each on their own gamepad.
    Gamepads,
}

/// The contents of `settings.ron`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Vec<Player>,
    /// By seat: whether its person plays on a phone.
    pub phones: [bool; MAX_SEATS],
    pub deck: LibraryId,
    /// These two overrule the deck only where the player changed them.
    pub long_climb: Option<bool>,
    pub ties_skip_places: Option<bool>,
    /// Where it is unset, talk is on at a table with bots.
    pub talk: Option<bool>,
    pub dice_entry: DiceEntry,
    pub preferences: Preferences,
    /// Whether a game has been started here, after which the guide is no longer pressed on anyone.
    pub has_played: bool,
    /// Where it is unset, the first person of the last table.
    pub challenger: Option<String>,
    /// The hat that each name wears.
    pub hats: Vec<(String, Hat)>,
}

impl Default for Settings {
    fn default() -> Self {
        let easy = PlayerKind::from(Bot::Player(Level::Easy, None));
        let players = Player::table(vec![PlayerKind::Human, easy.clone(), easy.clone(), easy]);
        Self {
            players,
            phones: [false; MAX_SEATS],
            deck: LibraryId::BuiltIn(DEFAULT_DECK.into()),
            long_climb: None,
            ties_skip_places: None,
            talk: None,
            dice_entry: DiceEntry::default(),
            preferences: Preferences::default(),
            has_played: false,
            challenger: None,
            hats: Vec::new(),
        }
    }
}

impl Settings {
    /// The stored settings, or the defaults where there are none.
    pub fn load(home: &Home) -> Result<Self, FileError> {
        let path = home.settings();
        if path.exists() { SETTINGS_FILE.open(&path) } else { Ok(Self::default()) }
    }

    /// Stores what differs from `before`, so that another copy of the game keeps its own changes.
    /// A file that cannot be read is left as it is.
    pub fn save_changes(&self, before: &Self, home: &Home) -> Result<(), WriteError> {
        let Ok(stored) = Self::load(home) else { return Ok(()) };
        let name = |field: &str| field.split(':').next().map(str::to_owned);
        let old = before.ron_fields();
        let new = self.ron_fields();
        let changed: Vec<_> = (old.iter().filter(|field| !new.contains(field)))
            .chain(new.iter().filter(|field| !old.contains(field)))
            .map(|field| name(field))
            .collect();
        let mut fields = stored.ron_fields();
        fields.retain(|field| !changed.contains(&name(field)));
        fields.extend(new.into_iter().filter(|field| changed.contains(&name(field))));
        fields.sort_by_key(|field| {
            known_fields().position(|known| Some(known) == name(field).as_deref())
        });
        write_whole(&home.settings(), field_lines(&fields) + "\n")
    }

    /// Who plays the daily tree and the ladder.
    pub fn challenger(&self) -> &str {
        let first_person = self.players.iter().find(|player| player.is_human());
        let fallback = first_person.map_or(FIRST_NAME, |player| &player.name);
        self.challenger.as_deref().unwrap_or(fallback)
    }

    pub fn hat_of(&self, name: &str) -> Option<Hat> {
        self.hats.iter().find(|(wearer, _)| is_same_name(wearer, name)).map(|&(_, hat)| hat)
    }

    /// Puts a hat on, or takes it off if it is the one that is worn.
    pub fn toggle_hat(&mut self, name: &str, hat: Hat) {
        let was_worn = self.hat_of(name) == Some(hat);
        self.hats.retain(|(wearer, _)| !is_same_name(wearer, name));
        self.hats.extend((!was_worn).then(|| (name.into(), hat)));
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

    fn ron_fields(&self) -> Vec<String> {
        let origin = if matches!(self.deck, LibraryId::BuiltIn(_)) { "BuiltIn" } else { "Own" };
        let deck_file = self.deck.file_name().replace(char::is_control, "?");
        let mut fields = vec![
            format!("format: {FORMAT}"),
            format!("seats: {}", list_lines(self.players.iter().map(player_to_ron))),
            format!("deck: {origin}({})", quoted(&deck_file)),
            format!("dice_entry: {:?}", self.dice_entry),
            format!("has_played: {}", self.has_played),
        ];
        fields.extend(self.preferences.ron_fields());
        for (name, change) in [
            ("long_climb", self.long_climb),
            ("ties_skip_places", self.ties_skip_places),
            ("talk", self.talk),
        ] {
            fields.extend(change.map(|on| format!("{name}: {on}")));
        }
        fields.extend(self.challenger.as_ref().map(|name| format!("challenger: {}", quoted(name))));
        if self.phones.contains(&true) {
            let seats = (1..).zip(self.phones).filter(|&(_, is_on_phone)| is_on_phone);
            fields.push(format!("phones: {:?}", Vec::from_iter(seats.map(|(seat, _)| seat))));
        }
        if !self.hats.is_empty() {
            let hats = self.hats.iter().map(|(name, hat)| format!("({}, {hat:?})", quoted(name)));
            fields.push(format!("hats: {}", list_lines(hats)));
        }
        fields
    }
}

fn known_fields() -> impl Iterator<Item = &'static str> {
    let own = [
        "format",
        "seats",
        "phones",
        "deck",
        "long_climb",
        "ties_skip_places",
        "talk",
        "dice_entry",
        "has_played",
        "challenger",
        "hats",
    ];
    own.into_iter().chain(Preferences::FIELDS)
}

fn settings_from(node: Node) -> Option<Settings> {
    let known: Vec<&str> = known_fields().collect();
    let fields = node.fields("settings file")?.format(FORMAT)?.only(&known);
    let flag = |name| fields.optional(name, |flag| flag.flag(name));
    let entries = [
        ("HandOver", DiceEntry::HandOver),
        ("Blind", DiceEntry::Blind),
        ("Gamepads", DiceEntry::Gamepads),
    ];
    let defaults = Settings::default();
    Some(Settings {
        players: fields.optional("seats", players_from).unwrap_or(defaults.players),
        phones: fields.optional("phones", phones_from).unwrap_or_default(),
        deck: fields.optional("deck", deck_id_from).unwrap_or(defaults.deck),
        long_climb: flag("long_climb"),
        ties_skip_places: flag("ties_skip_places"),
        talk: flag("talk"),
        dice_entry: fields
            .optional("dice_entry", |word| word.word("a way to set dice", &entries))
            .unwrap_or_default(),
        preferences: Preferences::read(&fields),
        has_played: flag("has_played").unwrap_or_default(),
        challenger: fields.optional("challenger", |name| name.line("a name", 1..=LONGEST_NAME)),
        hats: fields
            .optional("hats", |hats| hats.parse("a list of names and hats"))
            .unwrap_or_default(),
    })
}

/// The file lists the seats by number, from 1.
fn phones_from(node: Node) -> Option<[bool; MAX_SEATS]> {
    let seat = |seat: Node| seat.number("a seat", 1..=MAX_SEATS as u64);
    let seats: Vec<usize> = node.list("seats", 0..=MAX_SEATS, seat)?;
    Some(std::array::from_fn(|index| seats.contains(&(index + 1))))
}

fn deck_id_from(node: Node) -> Option<LibraryId> {
    let (built_in, rest) =
        node.variant("a place for decks", &[("BuiltIn", true), ("Own", false)])?;
    let [file] = rest.tuple("Own(\"mine.ron\")")?;
    let file = file.line("a deck's file", 1..=255)?;
    let own = LibraryId::Own { folder: Home::DECKS, file: (&file).into() };
    Some(if built_in { LibraryId::BuiltIn(file) } else { own })
}
