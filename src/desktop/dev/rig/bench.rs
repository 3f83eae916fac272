//! The game's start-up time, its memory, and what it costs while it waits.

use std::time::{Duration, Instant};

use super::remote::Remote;
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::game::PromptStep;
use crate::desktop::navigation::Pages;
use crate::desktop::navigation::pages::{DAILY_PAGE, GAMES_PAGE, LADDER_PAGE, PLAYERS_PAGE};
use crate::desktop::platform::{AnimationClock, LoadingCover};
use crate::desktop::records::history::GameHistory;
use crate::host::PreparedGame;
use crate::storage::preferences::Speed;

pub fn resident_megabytes() -> f32 {
    let status = std::fs::read_to_string("/proc/self/status").expect("the benchmarks need Linux");
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse::<f32>().ok()
    });
    kilobytes.expect("Linux reports it") / 1024.0
}

/// The seconds until the title screen can be used.
fn await_title(remote: &mut Remote, stopwatch: Instant) -> f32 {
    remote.frame();
    while remote.world().resource::<LoadingCover>().is_closed {
        remote.frame();
    }
    // The menu has been up since the first frames. This one shows the scene behind it.
    remote.frame();
    stopwatch.elapsed().as_secs_f32()
}

/// A frame's time is the wall clock's, with nothing drawn, while the records are being read and after.
pub fn records(remote: &mut Remote, stopwatch: Instant) {
    let title = await_title(remote, stopwatch);
    remote.set_drawing(false);
    let opened = Instant::now();
    let mut frames = Vec::new();
    let mut first_rows = None;
    let mut time_frame = |remote: &mut Remote| {
        let start = Instant::now();
        remote.frame();
        frames.push(start.elapsed());
        std::thread::sleep(Duration::from_millis(16).saturating_sub(start.elapsed()));
    };
    remote.world().resource_mut::<Pages>().open(GAMES_PAGE);
    while !remote.world().resource::<GameHistory>().is_current {
        time_frame(remote);
        let has_rows = !remote.world().resource::<GameHistory>().history.games.is_empty();
        first_rows = first_rows.or(has_rows.then(|| opened.elapsed()));
    }
    let all = opened.elapsed();
    let games = remote.world().resource::<GameHistory>().history.games.len();
    for page in [GAMES_PAGE, PLAYERS_PAGE, DAILY_PAGE, LADDER_PAGE] {
        remote.world().resource_mut::<Pages>().open(page);
        (0..60).for_each(|_| time_frame(remote));
    }
    frames.sort();
    println!(
        "{games} games: title {title:.2} s, first rows {:.2} s, all read {:.2} s; frames: median {:.1?}, longest {:.1?}",
        first_rows.unwrap_or(all).as_secs_f32(),
        all.as_secs_f32(),
        frames[frames.len() / 2],
        frames[frames.len() - 1]
    );
}

pub fn start(remote: &mut Remote, stopwatch: Instant, game: PreparedGame) {
    let seconds = await_title(remote, stopwatch);
    remote.frames(100);
    let at_title = resident_megabytes();
    remote.start(game);
    let mut most = at_title;
    while remote.step() != PromptStep::Over {
        remote.answer();
        most = most.max(resident_megabytes());
    }
    println!(
        "game: first frame {seconds:.2} s, memory {at_title:.0} MB at the title and at most {most:.0} MB in a game"
    );
}

pub fn games(remote: &mut Remote, mut game: PreparedGame, count: usize) {
    remote.world().resource_mut::<AnimationClock>().speed = Speed::Fast;
    remote.fix_frame(0.25);
    for number in 1..=count {
        remote.start(game);
        while remote.step() != PromptStep::Over {
            // Everything is painted, but only the frames that ask something are drawn.
            remote.set_drawing(false);
            remote.answer();
            remote.await_paint(0.25);
            remote.set_drawing(true);
            remote.frame();
        }
        remote.frames(10);
        let entities = remote.world().entities().count_spawned();
        println!("game {number}: {:.0} MB, {entities} entities", resident_megabytes());
        game = PreparedGame::rematch(remote.view().finished.as_ref().expect("it is over"));
    }
}

/// Reads this process's share of a core from 20 to 50 seconds after it opened, and ends it.
pub fn waiting() {
    const TICKS_A_SECOND: f32 = 100.0;
    let ticks = || -> f32 {
        let stat = std::fs::read_to_string("/proc/self/stat").expect("the benchmarks need Linux");
        stat.split(' ').skip(13).take(2).flat_map(str::parse::<f32>).sum()
    };
    std::thread::sleep(Duration::from_secs(20));
    let before = ticks();
    std::thread::sleep(Duration::from_secs(30));
    println!(
        "a waiting table uses {:.1}% of a core",
        100.0 * (ticks() - before) / TICKS_A_SECOND / 30.0
    );
    std::process::exit(0);
}
