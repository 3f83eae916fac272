//! `play`, and opening the window.

use super::new_game::{Options, SeatWord, seat};
use super::{Failure, check_seat_count, print_error};
use crate::host::PreparedGame;
use crate::ron_file::FileError;
use crate::storage::Home;
use crate::storage::preferences::Speed;

/// The arguments of `play`.
#[derive(clap::Args)]
pub struct Args {
    /// Who sits at the table: 3 to 6 of human, guest, easy, normal and expert, with commas between;
    /// a guest joins from a phone or a browser, and a bot may name its character, as in expert:sloe
    #[arg(long, value_delimiter = ',', value_parser = seat, required_unless_present = "resume")]
    seats: Vec<SeatWord>,
    #[command(flatten)]
    options: Options,
    /// How fast things move at the table [default: as in Settings]
    #[arg(long, value_enum)]
    speed: Option<Speed>,
    /// Open the latest game in progress
    #[arg(long, conflicts_with_all = ["seats", "deck", "seed", "no_talk", "listen"])]
    resume: bool,
}

pub fn run(home: Home, args: Args) -> Result<(), Failure> {
    let speed = args.speed;
    if !args.resume {
        check_seat_count("play", "--seats", args.seats.len(), "human,easy,easy");
        let game = args.options.deal(&home, &args.seats)?;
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
