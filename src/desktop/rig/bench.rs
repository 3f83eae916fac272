//! The game's start-up time, memory, and cost in each frame.

use std::time::{Duration, Instant};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{InternedSystemSet, ScheduleLabel},
    prelude::*,
};
use bevy_egui::EguiPostUpdateSet;

use super::Remote;
use crate::{
    desktop::{
        paint::Paint,
        puppet::Puppet,
        state::{Curtain, Pace, Step},
    },
    files::comfort::Speed,
    session::Session,
};

/// From when egui first runs until what it drew is on the screen.
pub const FRAMES_TO_SHOW: usize = 3;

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
    remote.frames(FRAMES_TO_SHOW);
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

#[derive(Resource, Default)]
struct Stopwatch {
    since: Option<Instant>,
    this_frame: Duration,
    frames: Vec<Duration>,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    Before,
    After,
}

/// Times everything from the state changes to the end of `Update`, egui's pass, and the painting.
/// Some of Bevy's and egui's own work falls inside those, so it errs on the high side.
pub fn time_own_systems(app: &mut App) {
    fn start(world: &mut World) {
        world.resource_mut::<Stopwatch>().since = Some(Instant::now());
    }
    fn stop(world: &mut World) {
        let mut stopwatch = world.resource_mut::<Stopwatch>();
        let lap = stopwatch.since.take().map_or(Duration::ZERO, |since| since.elapsed());
        stopwatch.this_frame += lap;
    }
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(PreUpdate, Edge::Before);
    order.insert_after(Update, Edge::After);
    app.init_resource::<Stopwatch>()
        .add_systems(Edge::Before, start)
        .add_systems(Edge::After, stop);
    app.configure_sets(PostUpdate, Bracket::Egui.before(Bracket::Paint));
    let sets: [(InternedSystemSet, Bracket); 2] =
        [(EguiPostUpdateSet::EndPass.intern(), Bracket::Egui), (Paint.intern(), Bracket::Paint)];
    for (set, bracket) in sets {
        app.add_systems(PostUpdate, (start.before(set), stop.after(set)).in_set(bracket));
    }
    app.add_systems(Last, |mut stopwatch: ResMut<Stopwatch>| {
        let frame = std::mem::take(&mut stopwatch.this_frame);
        stopwatch.frames.push(frame);
    });
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Bracket {
    Egui,
    Paint,
}

pub fn frames(remote: &mut Remote, session: Session) {
    remote.start(session);
    remote.fix_frame(1.0 / 60.0);
    remote.world().resource_mut::<Stopwatch>().frames.clear();
    while remote.step() != Step::Over {
        // Half a second for each decision.
        remote.frames(30);
        remote.answer();
    }
    let mut frames = std::mem::take(&mut remote.world().resource_mut::<Stopwatch>().frames);
    frames.sort();
    let [median, high, worst] = [50, 99, 100]
        .map(|per_cent| frames[(frames.len() - 1) * per_cent / 100].as_secs_f32() * 1e3);
    println!(
        "own systems over {} frames: median {median:.2} ms, 99th percentile {high:.2} ms, worst {worst:.2} ms",
        frames.len()
    );
}

pub fn games(remote: &mut Remote, mut session: Session, count: usize) {
    remote.world().resource_mut::<Pace>().speed = Speed::Fast;
    remote.fix_frame(0.25);
    for game in 1..=count {
        remote.start(session);
        while remote.step() != Step::Over {
            remote.answer();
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
