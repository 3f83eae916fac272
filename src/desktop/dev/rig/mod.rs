//! Drives the real window from a script, for screenshots, films and benchmarks. The scripts in
//! `scripts/` call it. It is no part of the game that players get.

mod bare;
mod bench;
mod film;
mod frame_time;
mod remote;
mod screenshots;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowResolution;

use self::remote::Remote;
use crate::bots::{Bot, Level};
use crate::decks::default_deck;
use crate::desktop::navigation::requests::StartGame;
use crate::desktop::platform::{self, UserSettings};
use crate::desktop::{WindowFailed, bevy_plugins, build_app, outcome};
use crate::host::PreparedGame;
use crate::rules::{Deck, Player, PlayerKind};
use crate::storage::Home;

/// The arguments of `rig`.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    script: Script,
    /// In pixels, before the display's scale factor
    #[arg(long, default_value_t = 1280)]
    width: u32,
    #[arg(long, default_value_t = 720)]
    height: u32,
    /// In per cent
    #[arg(long, default_value_t = 100)]
    interface: u64,
    #[arg(long, default_value_t = 4)]
    seats: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Script {
    /// Write a picture of every screen
    Screenshots { folder: PathBuf },
    /// Write a picture of every scene of the built-in tales
    Scenes { folder: PathBuf },
    /// Write the frames of a solo game, 20 to a second
    Film {
        folder: PathBuf,
        /// The first branch to show, and the last; one past the top is the ceremony
        first: usize,
        last: usize,
    },
    /// Time a bare Bevy and egui window to its first frame, and read its memory
    Bare,
    /// Time the title screen to its first usable frame, and read the memory there and at the table
    Start,
    /// Time the title screen to its first usable frame, and then the pages that read the records
    Records,
    /// Time our own systems in each frame of a game
    Frames {
        /// Leave the frames undrawn, at 60 to a second, so that no software renderer shares the processor
        #[arg(long)]
        undrawn: bool,
    },
    /// Read the memory and count the entities through many games
    Games { count: usize },
    /// Measure the processor time of a table that is left alone
    Waiting,
}

pub fn run(home: Home, args: Args) -> Result<(), WindowFailed> {
    let stopwatch = std::time::Instant::now();
    let mut app = match args.script {
        Script::Bare => bare::app(),
        _ => {
            let mut app = build_app(home.clone(), bevy_plugins());
            app.add_plugins(platform::device_plugin);
            app.world_mut().resource_mut::<UserSettings>().preferences.interface_scale =
                args.interface;
            app
        }
    };
    let world = app.world_mut();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = WindowResolution::new(args.width, args.height);
        window.position = WindowPosition::At(IVec2::ZERO);
    }
    if matches!(args.script, Script::Frames { .. }) {
        app.add_plugins(frame_time::plugin);
    }
    let deck = default_deck();
    if matches!(args.script, Script::Waiting) {
        // Not by remote control, which would keep the window awake.
        StartGame(solo(deck, args.seats, args.seed)).apply(app.world_mut());
        std::thread::spawn(bench::waiting);
        return outcome(app.run());
    }
    Remote::attach(&mut app, move |remote| {
        let solo = || solo(deck.clone(), args.seats, args.seed);
        match args.script {
            Script::Screenshots { folder } => screenshots::write(remote, &folder, deck, args.seats),
            Script::Scenes { folder } => screenshots::write_scenes(remote, &folder),
            Script::Film { folder, first, last } => {
                film::write(remote, &folder, solo(), first..=last)
            }
            Script::Bare => bare::measure(remote, stopwatch),
            Script::Start => bench::start(remote, stopwatch, solo()),
            Script::Records => bench::records(remote, stopwatch),
            Script::Frames { undrawn } => frame_time::measure(remote, solo(), !undrawn),
            Script::Games { count } => bench::games(remote, solo(), count),
            Script::Waiting => {}
        }
    });
    outcome(app.run())
}

fn solo(deck: Deck, seats: usize, seed: u64) -> PreparedGame {
    let mut kinds = vec![PlayerKind::from(Bot::Player(Level::Normal, None)); seats];
    kinds[0] = PlayerKind::Human;
    let players = Player::table(kinds);
    PreparedGame::deal(deck, players, true, seed)
}
