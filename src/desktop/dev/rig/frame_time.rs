//! The time that our own systems take in each frame of a game.

use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use super::remote::Remote;
use crate::desktop::dev::test_driver::TestDriver;
use crate::desktop::game::PromptStep;
use crate::desktop::platform::paint::Paint;
use crate::desktop::ui::Interface;
use crate::host::PreparedGame;

const PARTS: [&str; 3] = ["the game and the table", "the interface", "the painting"];

/// By the wall clock, and by the processor's, which leaves out the time lost to other threads.
type Lap = [Duration; 2];

#[derive(Resource)]
struct Stopwatch {
    epoch: Instant,
    since: Lap,
    this_frame: [Lap; PARTS.len()],
    frames: Vec<[Lap; PARTS.len()]>,
}

impl Stopwatch {
    fn read(&self) -> Lap {
        [self.epoch.elapsed(), processor_time()]
    }
}

/// What this thread has had of the processor.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn processor_time() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it only fills in `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// It is measured only on Linux, and reads as zero elsewhere.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn processor_time() -> Duration {
    Duration::ZERO
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    Before(usize),
    After(usize),
}

/// Every schedule runs on the main thread. The first part is all of `StateTransition` and `Update`,
/// with the few systems that Bevy has there.
pub fn plugin(app: &mut App) {
    app.insert_resource(Stopwatch {
        epoch: Instant::now(),
        since: default(),
        this_frame: default(),
        frames: Vec::new(),
    });
    for (index, schedule) in [StateTransition.intern(), Update.intern()].into_iter().enumerate() {
        let labels = &mut app.world_mut().resource_mut::<MainScheduleOrder>().labels;
        let place = labels.iter().position(|&label| label == schedule).expect("it is in a frame");
        labels.splice(
            place..=place,
            [Edge::Before(index).intern(), schedule, Edge::After(index).intern()],
        );
        app.add_systems(Edge::Before(index), start).add_systems(Edge::After(index), stop::<0>);
    }
    app.add_systems(EguiPrimaryContextPass, (start.before(Interface), stop::<1>.after(Interface)));
    let ready =
        start.after(TransformSystems::Propagate).after(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(
        PostUpdate,
        (ready.before(Paint), stop::<2>.after(Paint).before(AssetEventSystems)),
    );
    app.add_systems(Last, |mut stopwatch: ResMut<Stopwatch>| {
        let frame = std::mem::take(&mut stopwatch.this_frame);
        stopwatch.frames.push(frame);
    });
    crate::desktop::platform::tuning::run_on_one_thread(app);
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.since = stopwatch.read();
}

fn stop<const PART: usize>(mut stopwatch: ResMut<Stopwatch>) {
    let now = stopwatch.read();
    let since = stopwatch.since;
    for clock in 0..2 {
        stopwatch.this_frame[PART][clock] += now[clock] - since[clock];
    }
}

pub fn measure(remote: &mut Remote, game: PreparedGame, is_drawn: bool) {
    remote.set_drawing(is_drawn);
    remote.start(game);
    if !is_drawn {
        remote.fix_frame(1.0 / 60.0);
    }
    remote.world().resource_mut::<Stopwatch>().frames.clear();
    while remote.step() != PromptStep::Over {
        remote.frames(if is_drawn { 6 } else { 30 });
        remote.answer();
    }
    let frames = std::mem::take(&mut remote.world().resource_mut::<Stopwatch>().frames);
    println!("{} frames, {}:", frames.len(), if is_drawn { "drawn" } else { "not drawn" });
    for (clock, name) in
        ["our systems by the wall clock", "our systems by the processor's"].into_iter().enumerate()
    {
        report(name, frames.iter().map(|parts| parts.iter().map(|lap| lap[clock]).sum()).collect());
    }
    for (part, name) in PARTS.into_iter().enumerate() {
        report(&format!("  {name}"), frames.iter().map(|parts| parts[part][1]).collect());
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|per_cent| times[(times.len() - 1) * per_cent / 100].as_secs_f32() * 1e3);
    println!("  {name}: median {median:.2} ms, 99th percentile {high:.2} ms, worst {worst:.2} ms");
}
