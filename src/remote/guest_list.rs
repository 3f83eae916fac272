//! A table's file in `hosted/`: its code, its guests' tokens, and the moves that it has accepted.
//! It is kept apart from the record, which people share.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::moves::TurnMove;
use super::secrets::Secret;
use crate::host::PreparedGame;
use crate::ron_file::FileError;
use crate::rules::{MAX_SEATS, Record, Seat};
use crate::storage::folder::newest_first;
use crate::storage::{Home, WriteError, write_private};

const FORMAT: u64 = 1;

/// How a table is reached, and how long it waits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hosting {
    pub listen: SocketAddr,
    /// The one of this computer's addresses that the link names, if the host has chosen.
    pub address: Option<IpAddr>,
    pub public_url: Option<String>,
    /// The seconds after which a bot stands in for a guest.
    pub timer: Option<u32>,
}

impl Default for Hosting {
    fn default() -> Self {
        let listen = (Ipv4Addr::UNSPECIFIED, 7463).into();
        Self { listen, address: None, public_url: None, timer: None }
    }
}

/// All that a table keeps of its guests.
#[derive(Clone, Serialize, Deserialize)]
pub struct GuestList {
    format: u64,
    /// The id of the game in play. A rematch changes it.
    pub(super) game: String,
    pub hosting: Hosting,
    pub(super) code: Secret,
    /// These seat nobody, but still serve those who have a token.
    pub(super) old_codes: Vec<Secret>,
    pub(super) has_started: bool,
    pub(super) resumes: u32,
    pub(super) rematches: u16,
    /// By seat.
    pub(super) is_remote: [bool; MAX_SEATS],
    pub(super) guests: [Option<Guest>; MAX_SEATS],
    #[serde(skip)]
    path: PathBuf,
}

/// Somebody who has joined.
#[derive(Clone, Serialize, Deserialize)]
pub struct Guest {
    pub token: Secret,
    /// What they joined with, so that asking again gets the same seat.
    pub key: Option<Secret>,
    pub accepted: Vec<TurnMove>,
}

impl GuestList {
    pub fn new(home: &Home, game: &PreparedGame, hosting: Hosting) -> Self {
        remove_finished(home);
        let id = game.id().unwrap_or_default();
        Self {
            format: FORMAT,
            game: id.into(),
            hosting,
            code: Secret::new_code(),
            old_codes: Vec::new(),
            has_started: false,
            resumes: 0,
            rematches: 0,
            is_remote: std::array::from_fn(|seat| game.guests.seats.contains(&Seat(seat as u8))),
            guests: Default::default(),
            path: home.hosted().join(format!("{id}.json")),
        }
    }

    /// The list of a saved game, if that has guests.
    pub fn of(home: &Home, game: &PreparedGame) -> Option<Self> {
        let mut lists = files(home).into_iter().flat_map(|path| Self::open(&path));
        lists.find(|list| game.id() == Some(&list.game))
    }

    /// The list that was written last.
    pub fn latest(home: &Home) -> Option<Result<Self, FileError>> {
        files(home).first().map(|path| Self::open(path))
    }

    pub(super) fn open(path: &Path) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Numbered {
            format: u64,
        }
        let refuse = |cause: String| FileError::whole(path.display(), cause);
        let damaged = |cause| refuse(format!("is damaged: {cause}"));
        let bytes = fs::read(path).map_err(|cause| refuse(format!("cannot be read: {cause}")))?;
        let Numbered { format } = serde_json::from_slice(&bytes).map_err(damaged)?;
        if format != FORMAT {
            return Err(refuse(format!("has format {format}, and this version reads {FORMAT}")));
        }
        Ok(Self { path: path.into(), ..serde_json::from_slice(&bytes).map_err(damaged)? })
    }

    /// Its game. One that is over opens too, since a guest may not have seen the end.
    pub fn open_game(&self, home: &Home) -> Result<PreparedGame, FileError> {
        let finished = home.games().join(self.save_name());
        let save = home.saves().join(self.save_name());
        if finished.exists() && !save.exists() {
            return Record::open(&finished).map(PreparedGame::finished);
        }
        PreparedGame::resume(home, &save)
    }

    pub(super) fn write(&self) -> Result<(), WriteError> {
        let json = serde_json::to_vec(self).expect("it has no map, so it is always JSON");
        write_private(&self.path, &json)
    }

    pub(super) fn guest(&self, seat: Seat) -> Option<&Guest> {
        self.guests[seat.index()].as_ref()
    }

    /// The seat of the first guest who fits.
    pub(super) fn seat_of(&self, fits: impl Fn(&Guest) -> bool) -> Option<Seat> {
        Seat::first(MAX_SEATS).find(|&seat| self.guest(seat).is_some_and(&fits))
    }

    fn save_name(&self) -> String {
        format!("{}.ron", self.game)
    }
}

fn files(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.hosted()).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    newest_first(paths.filter(|path| path.extension().is_some_and(|it| it == "json")).collect())
}

/// A new table is now the latest, so nothing will ask for these again.
fn remove_finished(home: &Home) {
    for list in files(home).into_iter().flat_map(|path| GuestList::open(&path)) {
        if home.games().join(list.save_name()).exists() {
            fs::remove_file(list.path).ok();
        }
    }
}
