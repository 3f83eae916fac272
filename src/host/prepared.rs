//! Each way that a game begins.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::bot_moves::STAND_IN;
use super::{Controller, Host, Stop, lesson};
use crate::ron_file::FileError;
use crate::rules::{
    Bookmark, Deck, LocationId, Mode, Player, PlayerKind, Record, Seat, Setup, fresh_seed,
    secret_seed,
};
use crate::storage::{Home, SaveFile};

/// What a game is for. Only a `Saved` one has a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum GameKind {
    Saved,
    /// The first game, whose bots follow a script.
    Guided,
    /// It tries out a deck that is being edited.
    Trial,
    Replay,
}

/// The seats of a new game that are played from other devices.
#[derive(Clone, Debug, Default)]
pub struct GuestSeats {
    pub seats: Vec<Seat>,
    /// Where to listen for them, if not in the usual place.
    pub listen: Option<SocketAddr>,
}

impl GuestSeats {
    /// The seed of a game with these guests, where none is given.
    pub fn fresh_seed(&self) -> u64 {
        if self.seats.is_empty() { fresh_seed() } else { secret_seed() }
    }
}

/// A game that is ready for a [`Host`]. A menu can make one and pass it on, but not look inside.
pub struct PreparedGame {
    pub(super) record: Record,
    pub(super) kind: GameKind,
    pub(super) file: Option<SaveFile>,
    pub(super) replayed: Option<Arc<Record>>,
    pub guests: GuestSeats,
}

impl PreparedGame {
    pub fn deal(deck: impl Into<Arc<Deck>>, players: Vec<Player>, talk: bool, seed: u64) -> Self {
        Self::begin(Record::deal(deck, players, talk, seed))
    }

    /// Makes a new game of a record, with an id and a file of its own.
    pub fn begin(mut record: Record) -> Self {
        let now = jiff::Zoned::now();
        let id = format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>());
        let file = SaveFile::named(format!("{id}.ron"));
        record.id = Some(id);
        record.started = Some(now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
        Self { file: Some(file), ..Self::new(record, GameKind::Saved) }
    }

    pub fn with_guests(self, guests: GuestSeats) -> Self {
        Self { guests, ..self }
    }

    /// A game that is over, and in `games/` already.
    pub fn finished(record: Record) -> Self {
        Self::new(record, GameKind::Saved)
    }

    /// What its save is known by, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.record.id.as_deref().filter(|_| self.kind == GameKind::Saved)
    }

    /// The same table and rules on a fresh deal.
    pub fn rematch(record: &Record) -> Self {
        let setup = record.game().setup();
        Self::deal(setup.deck.clone(), record.players.clone(), setup.talk, fresh_seed())
    }

    /// Opens a file in `saves/`, and holds it for as long as the game lasts.
    pub fn resume(home: &Home, path: &Path) -> Result<Self, FileError> {
        let file =
            SaveFile::claim(home, path).map_err(|error| FileError::whole(path.display(), error))?;
        let record = Record::open(path)?;
        Ok(Self { file: Some(file), ..Self::new(record, GameKind::Saved) })
    }

    /// The latest game that opens, and why each later one did not.
    pub fn resume_latest(home: &Home) -> (Option<Self>, Vec<FileError>) {
        let mut refusals = Vec::new();
        for path in home.latest_saves() {
            match Self::resume(home, &path) {
                Ok(game) => return (Some(game), refusals),
                Err(error) => refusals.push(error),
            }
        }
        (None, refusals)
    }

    pub fn guided() -> Self {
        Self::new(lesson::record(), GameKind::Guided)
    }

    pub fn replay(whole: Arc<Record>, from: Stop) -> Self {
        let mut record = whole.until(from.entries);
        record.bookmark =
            Some(Bookmark { seen: from.entries, moment: from.moment, dice: Vec::new() });
        Self { replayed: Some(whole), ..Self::new(record, GameKind::Replay) }
    }

    /// A new game from the start of one of a record's rounds, with the same cards above and the
    /// same luck to come.
    pub(super) fn practice(whole: &Record, round: usize) -> Self {
        let mut record = whole.until(whole.entries_before(round));
        record.mode = Some(Mode::Practice);
        seat_a_person(&mut record.players);
        Self::begin(record)
    }

    /// It opens on `first`'s card, where the tree has a branch of its colour. Colours hang in a
    /// fixed order, so bots play any branches below it, and then hand the seats back.
    pub fn trial(
        deck: Arc<Deck>,
        first: LocationId,
        mut players: Vec<Player>,
        talk: bool,
        seed: u64,
    ) -> Self {
        let mut setup = Setup::deal(deck, players.len(), seed).with_talk(talk);
        let round = setup.hang_lowest(first.tier, first.card).unwrap_or(0);
        let seats = Seat::first(players.len());
        seat_a_person(&mut players);
        let mut record = Record::unplayed(setup, players, seed);
        record.mode = Some(Mode::Practice);

        let mut host = Host::unsaved(Self::new(record, GameKind::Trial));
        let owners = Vec::from_iter(seats.clone().map(|seat| (seat, host.controller(seat))));
        seats.for_each(|seat| host.set_controller(seat, Controller::Bot(STAND_IN)));
        while host.record.game().round() < round {
            host.is_reveal_wanted = true;
            host.step();
            host.wait_for_bots();
        }
        owners.into_iter().for_each(|(seat, owner)| host.set_controller(seat, owner));
        Self::new(host.record, GameKind::Trial)
    }

    /// The seats that would need a stand-in, since this version has no bot of the name.
    pub fn unknown_bots(&self) -> Vec<&Player> {
        let players = self.record.players.iter().filter(|_| self.kind != GameKind::Replay);
        players.filter(|player| is_unknown_bot(player)).collect()
    }

    /// Gives those seats to a bot that this version has. Each keeps its name and character.
    pub fn with_stand_ins(mut self) -> Self {
        for player in self.record.players.iter_mut().filter(|player| is_unknown_bot(player)) {
            if let PlayerKind::Bot(name, _) = &mut player.kind {
                *name = STAND_IN.name().into();
            }
        }
        self
    }

    pub(super) fn new(record: Record, kind: GameKind) -> Self {
        Self { record, kind, file: None, replayed: None, guests: GuestSeats::default() }
    }
}

/// At a table of bots, the player takes the first seat.
fn seat_a_person(players: &mut [Player]) {
    if !players.iter().any(Player::is_human) {
        players[0].kind = PlayerKind::Human;
    }
}

fn is_unknown_bot(player: &Player) -> bool {
    player.bot().is_some_and(|bot| bot.is_err())
}
