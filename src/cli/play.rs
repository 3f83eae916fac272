//! `play`, and opening the window.

use std::path::PathBuf;

use super::{Failure, check_seat_count, open_deck, print_error};
use crate::bots::{Bot, UnknownBot, give_own_colours};
use crate::host::PreparedGame;
use crate::ron_file::FileError;
use crate::rules::{Player, PlayerKind, fresh_seed, talk_by_default};
use crate::storage::Home;
use crate::storage::preferences::Speed;

/// The arguments of `play`.
#[derive(clap::Args)]
pub struct Args {
    /// Who sits at the table: 3 to 6 of human, easy, normal and expert, with commas between;
    /// a bot may name its character, as in expert:sloe
    #[arg(long, value_delimiter = ',', value_parser = seat, required_unless_present = "resume")]
    seats: Vec<PlayerKind>,
    /// A path, or a deck's name [default: Old Oak]
    #[arg(long)]
    deck: Option<PathBuf>,
    /// Fixes the deal, the rolls and the bots' picks
    #[arg(long)]
    seed: Option<u64>,
    /// Play without table talk
    #[arg(long)]
    no_talk: bool,
    /// How fast things move at the table [default: as in Settings]
    #[arg(long, value_enum)]
    speed: Option<Speed>,
    /// Open the latest game in progress
    #[arg(long, conflicts_with_all = ["seats", "deck", "seed", "no_talk"])]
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
    if !args.resume {
        let game = deal(&home, args)?;
        return open_window(home, Some((game, speed)), &[]);
    }
    let (latest, passed_over) = PreparedGame::resume_latest(&home);
    let Some(game) = latest else {
        let mut refusals = passed_over;
        let last = refusals.pop().ok_or(Failure::other("there is no game in progress"))?;
        refusals.iter().for_each(print_error);
        return Err(last.into());
    };
    passed_over.iter().for_each(print_error);
    open_window(home, Some((game, speed)), &passed_over)
}

fn deal(home: &Home, args: Args) -> Result<PreparedGame, Failure> {
    check_seat_count("play", "--seats", args.seats.len(), "human,easy,easy");
    let deck = open_deck(home, args.deck.as_deref())?;
    let mut players = Player::table(args.seats);
    give_own_colours(&mut players);
    let talk = !args.no_talk && talk_by_default(&players);
    Ok(PreparedGame::deal(deck, players, talk, args.seed.unwrap_or_else(fresh_seed)))
}

#[cfg(feature = "desktop")]
pub fn open_window(
    home: Home,
    table: Option<(PreparedGame, Option<Speed>)>,
    passed_over: &[FileError],
) -> Result<(), Failure> {
    crate::desktop::run(home, table, passed_over).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "desktop"))]
pub fn open_window(
    _: Home,
    _: Option<(PreparedGame, Option<Speed>)>,
    _: &[FileError],
) -> Result<(), Failure> {
    Err(Failure::Other(
        "this build has no window; build it again with the `desktop` feature".into(),
    ))
}

#[cfg(feature = "desktop")]
pub fn open_tales(home: Home) -> Result<(), Failure> {
    crate::desktop::run_at_tales(home).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "desktop"))]
pub fn open_tales(home: Home) -> Result<(), Failure> {
    open_window(home, None, &[])
}
