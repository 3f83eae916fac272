//! `host`: a table with no window.

mod console;

use std::sync::mpsc;
use std::{io, thread};

use serde_json::json;

use self::console::Console;
use super::new_game::{Options, SeatWord, seat};
use super::{Failure, check_seat_count, exit_as_wrong_call, print, print_error};
use crate::remote::{GuestList, Hosting, Server, Table, link, listen};
use crate::storage::Home;

/// The arguments of `host`.
#[derive(clap::Args)]
pub struct Args {
    /// Who sits at the table: 3 to 6 of guest, easy, normal and expert, with commas between
    #[arg(long, value_delimiter = ',', value_parser = seat, required_unless_present = "resume")]
    seats: Vec<SeatWord>,
    #[command(flatten)]
    options: Options,
    /// The start of the link, behind a proxy, as in https://example.org/scurry
    #[arg(long, value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
    /// A bot stands in for a guest who takes longer
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    timer: Option<u32>,
    /// Print the link as JSON, and nothing else on standard output
    #[arg(long)]
    json: bool,
    /// Go on with the latest hosted game, with the same link and tokens
    #[arg(long, conflicts_with_all = ["seats", "deck", "seed", "no_talk"])]
    resume: bool,
}

fn public_url(url: &str) -> Result<String, &'static str> {
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    let is_odd =
        |letter: char| letter.is_whitespace() || letter.is_control() || "?#".contains(letter);
    if rest.is_empty() || rest.starts_with('/') || rest.contains(is_odd) {
        return Err("it must be like https://example.org/scurry, with no space, ? or #");
    }
    Ok(url.into())
}

/// What wakes the command's own thread.
enum News {
    TableChanged,
    Typed(String),
}

pub fn run(home: &Home, args: Args) -> Result<(), Failure> {
    let (game, saved) = if args.resume {
        let list =
            GuestList::latest(home).ok_or(Failure::other("no game has been hosted here"))??;
        (list.open_game(home)?, Some(list))
    } else {
        check_seats(&args.seats);
        (args.options.deal(home, &args.seats)?, None)
    };
    let before = saved.as_ref().map_or_else(Hosting::default, |list| list.hosting.clone());
    let wanted = args.options.listen.unwrap_or(before.listen);
    let (listener, bound) = listen(wanted).map_err(|cause| {
        Failure::other(format!("cannot listen at {wanted}: {cause}; choose another with --listen"))
    })?;
    let mut list = saved.unwrap_or_else(|| GuestList::new(home, &game, before.clone()));
    list.hosting = Hosting {
        listen: bound,
        address: before.address,
        public_url: args.public_url.or(before.public_url),
        timer: args.timer.or(before.timer),
    };
    let mut table = Table::open_without_screen(game, list, home);
    table.poll_save().transpose().map_err(Failure::other)?;

    let link = table.seating().link;
    if args.json {
        print(&json!({ "link": link }).to_string())?;
    } else {
        print(&format!("{}\nJoin at {link}", link::qr_text(&link)))?;
    }
    let (send, news) = mpsc::channel();
    let typed = send.clone();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            typed.send(News::Typed(line)).ok();
        }
    });
    let server = Server::start(table, listener, move || drop(send.send(News::TableChanged)));
    let mut console = Console::open(&server);
    for item in news {
        if let News::Typed(line) = item {
            console.obey(&line);
        }
        console.report();
        if let Some(Err(error)) = server.with_table(Table::poll_save) {
            print_error(&Failure::other(error));
        }
    }
    Ok(())
}

fn check_seats(seats: &[SeatWord]) {
    check_seat_count("host", "--seats", seats.len(), "guest,easy,easy");
    if seats.contains(&SeatWord::Human) {
        exit_as_wrong_call("host", "with no window, a person's seat is `guest`, not `human`");
    }
    if !seats.contains(&SeatWord::Guest) {
        exit_as_wrong_call("host", "--seats names no guest; for bots alone, use `simulate`");
    }
}
