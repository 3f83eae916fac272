//! The game's start-up time, its memory, and what it costs while it waits.

use std::time::{Duration, Instant};

use super::Remote;
use crate::{
    desktop::{
        puppet::Puppet,
        state::{Curtain, Pace, Step},
    },
    files::comfort::Speed,
    session::Session,
};

pub fn resident_megabytes() -> f32 {
    let status = std::fs::read_to_string("/proc/self/status").expect("the benchmarks need Linux");
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse::<f32>().ok()
    });
    kilobytes.expect("Linux reports it") / 1024.0
}

pub fn start(remote: &mut Remote, stopwatch: Instant, session: Session) {
    remote.frame();
    while remote.world().resource::<Curtain>().is_closed {
        remote.frame();
    }
    // The menu has been up since the first frames. This one shows the scene behind it.
    remote.frame();
    let seconds = stopwatch.elapsed().as_secs_f32();
    remote.frames(100);
    let at_title = resident_megabytes();
    remote.start(session);
    let mut most = at_title;
    while remote.step() != Step::Over {
        remote.answer();
        most = most.max(resident_megabytes());
    }
    println!(
        "game: first frame {seconds:.2} s, memory {at_title:.0} MB at the title and at most {most:.0} MB in a game"
    );
}

pub fn games(remote: &mut Remote, mut session: Session, count: usize) {
    remote.world().resource_mut::<Pace>().speed = Speed::Fast;
    remote.fix_frame(0.25);
    for game in 1..=count {
        remote.start(session);
        while remote.step() != Step::Over {
            // Everything is painted, but only the frames that ask something are drawn.
            remote.set_drawing(false);
            remote.answer();
            remote.await_paint(0.25);
            remote.set_drawing(true);
            remote.frame();
        }
        remote.frames(10);
        let entities = remote.world().entities().count_spawned();
        println!("game {game}: {:.0} MB, {entities} entities", resident_megabytes());
        session = remote.session().rematch();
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
