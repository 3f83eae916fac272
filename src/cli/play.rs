//! `play`, and opening the window.

use std::path::PathBuf;

use clap::{CommandFactory, error::ErrorKind};

use super::{Cli, Failure};
use crate::{
    bots::{Bot, UnknownBot},
    files::{
        Home, Player, PlayerKind,
        comfort::Speed,
        library::{self, DeckId},
    },
    rules::SEAT_COUNTS,
    session::{Session, fresh_seed},
};

#[derive(clap::Args)]
pub struct Args {
    /// Who sits at the table: 3 to 6 of `human` and `easy`, with commas between
    #[arg(long, value_delimiter = ',', value_parser = seat, required_unless_present = "resume")]
    seats: Vec<PlayerKind>,
    /// A path, or a deck's name [default: Old Oak]
    #[arg(long)]
    deck: Option<PathBuf>,
    /// Fixes the deal, the rolls and the bots' picks
    #[arg(long)]
    seed: Option<u64>,
    /// How fast things move at the table [default: as in Settings]
    #[arg(long, value_enum)]
    speed: Option<Speed>,
    /// Open the latest game in progress
    #[arg(long, conflicts_with_all = ["seats", "deck", "seed"])]
    resume: bool,
}

fn seat(word: &str) -> Result<PlayerKind, String> {
    match word.trim() {
        human if human.eq_ignore_ascii_case("human") => Ok(PlayerKind::Human),
        bot => bot
            .parse::<Bot>()
            .map(PlayerKind::from)
            .map_err(|error: UnknownBot| format!("{error}; a person is `human`")),
    }
}

pub fn run(home: Home, args: Args) -> Result<(), Failure> {
    let speed = args.speed;
    let session = if args.resume { resume(&home)? } else { deal(&home, args)? };
    open_window(home, Some((session, speed)))
}

fn resume(home: &Home) -> Result<Session, Failure> {
    let save = home.latest_save().ok_or(Failure::Other("there is no game in progress".into()))?;
    Ok(Session::resume(&save)?)
}

fn deal(home: &Home, args: Args) -> Result<Session, Failure> {
    if !SEAT_COUNTS.contains(&args.seats.len()) {
        let message = format!(
            "--seats names {}, and a table has 3 to 6; fill it with bots, as in human,easy,easy",
            args.seats.len()
        );
        Cli::command().error(ErrorKind::WrongNumberOfValues, message).exit();
    }
    let deck = args
        .deck
        .map_or_else(|| DeckId::default().open(home), |wanted| library::find(home, &wanted))?;
    let mut players = Vec::new();
    for kind in args.seats {
        players.push(Player::joining(&players, kind));
    }
    Ok(Session::deal(deck, players, args.seed.unwrap_or_else(fresh_seed)))
}

#[cfg(feature = "desktop")]
pub fn open_window(home: Home, table: Option<(Session, Option<Speed>)>) -> Result<(), Failure> {
    crate::desktop::run(home, table).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "desktop"))]
pub fn open_window(_: Home, _: Option<(Session, Option<Speed>)>) -> Result<(), Failure> {
    Err(Failure::Other(
        "this build has no window; build it again with the `desktop` feature".into(),
    ))
}
