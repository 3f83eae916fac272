//! The time for making plans. When it runs out, the party has dithered.

use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::desktop::navigation::{Page, Pages, Screen, Turn};
use crate::desktop::platform::clock::Alarm;
use crate::desktop::platform::job::Job;
use crate::desktop::tales::state::{Decide, Hourglass, TaleCue, Telling};
use crate::tales::{Awaiting, Command, Event};

const SECONDS_A_PLAYER: f32 = 30.0;
const GRAIN: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tale), |mut hourglass: ResMut<Hourglass>| {
        *hourglass = default()
    });
    app.add_observer(|cue: On<TaleCue>, mut hourglass: ResMut<Hourglass>| {
        if matches!(cue.0, Event::MasterRolled { .. } | Event::Challenged(_)) {
            hourglass.seconds = None;
        }
    });
    app.add_systems(Update, run.in_set(Turn::Draw));
}

/// When time was last counted, and the thread that wakes the window to count it again.
type Running = (Instant, Job<()>);

/// By the wall clock, since the window sleeps between the grains that wake it.
fn run(
    mut commands: Commands,
    (telling, pages, alarm): (Option<Res<Telling>>, Res<Pages>, Res<Alarm>),
    mut hourglass: ResMut<Hourglass>,
    mut running: Local<Option<Running>>,
) {
    let timed = telling.filter(|telling| {
        telling.chronicle.occasion.is_timed
            && telling.chronicle.adventure().awaiting() == Awaiting::Plans
    });
    if timed.is_none() {
        hourglass.seconds = None;
    }
    let Some(telling) = timed.filter(|telling| telling.is_caught_up()) else {
        return *running = None;
    };
    let full = SECONDS_A_PLAYER * telling.chronicle.occasion.players as f32;
    let mut seconds = hourglass.seconds.unwrap_or(full);
    if hourglass.is_paused || pages.top() != Some(Page::Tale) {
        *running = None;
    } else {
        let (last, _) = running.get_or_insert_with(|| (Instant::now(), trickle(alarm.clone())));
        // A computer that was asleep has not dithered.
        seconds -= std::mem::replace(last, Instant::now()).elapsed().min(4 * GRAIN).as_secs_f32();
    }
    hourglass.seconds = Some(seconds);
    if seconds <= 0.0 {
        commands.trigger(Decide::Play(Command::Dither));
    }
}

fn trickle(alarm: Alarm) -> Job<()> {
    Job::spawn(move |hand_over| {
        while hand_over(()).is_continue() {
            thread::sleep(GRAIN);
            alarm.ring();
        }
    })
}
