//! The time for making plans. When it runs out, the party has dithered.

use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::state::{TaleEventShown, TaleInput, TaleSession};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::{FrameSet, Job, Waker};
use crate::desktop::tales::TALE_PAGE;
use crate::tales::{Awaiting, Command, Event};

const SECONDS_A_BEAST: f32 = 30.0;
const WAKE_INTERVAL: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.init_resource::<PlanningTimer>();
    app.add_systems(OnEnter(Screen::Tale), |mut timer: ResMut<PlanningTimer>| *timer = default());
    app.add_observer(|cue: On<TaleEventShown>, mut timer: ResMut<PlanningTimer>| {
        if matches!(cue.0, Event::MasterRolled { .. } | Event::Challenged(_)) {
            *timer = default();
        }
    });
    app.add_systems(Update, count_down.in_set(FrameSet::Draw));
}

/// When time was last counted, and the thread that wakes the window to count it again.
type Running = (Instant, Job<()>);

/// Counts by the wall clock, since the window sleeps most of the time.
fn count_down(
    mut commands: Commands,
    session: Option<Res<TaleSession>>,
    pages: Res<Pages>,
    waker: Res<Waker>,
    mut timer: ResMut<PlanningTimer>,
    mut running: Local<Option<Running>>,
) {
    let timed = session.filter(|session| {
        let record = &session.record;
        let is_planning = record.adventure().awaiting() == Awaiting::Plans;
        record.occasion.is_timed && is_planning && !record.has_nothing_to_decide()
    });
    if timed.is_none() {
        *timer = default();
    }
    let Some(session) = timed.filter(|session| session.is_caught_up()) else {
        *running = None;
        return;
    };
    let full = SECONDS_A_BEAST * session.record.adventure().party().len() as f32;
    let mut seconds = timer.seconds.unwrap_or(full);
    if timer.state != TimerState::Running || pages.top() != Some(TALE_PAGE) {
        *running = None;
    } else {
        let (last, _) = running.get_or_insert_with(|| (Instant::now(), spawn_waker(waker.clone())));
        // A computer that was asleep has not dithered.
        seconds -= last.elapsed().min(4 * WAKE_INTERVAL).as_secs_f32();
        *last = Instant::now();
    }
    timer.seconds = Some(seconds);
    if seconds <= 0.0 {
        commands.trigger(TaleInput::Play(Command::Dither));
    }
}

fn spawn_waker(waker: Waker) -> Job<()> {
    Job::spawn(move |report| {
        while report(()).is_continue() {
            thread::sleep(WAKE_INTERVAL);
            waker.wake();
        }
    })
}

/// The time left to make plans in.
#[derive(Resource, Default)]
pub struct PlanningTimer {
    /// `None` while there are no plans to make, or no timer.
    pub seconds: Option<f32>,
    pub state: TimerState,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum TimerState {
    /// Each round the party starts it, once it has read what happened.
    #[default]
    Unstarted,
    Running,
    Paused,
}

impl PlanningTimer {
    /// "1:30".
    pub fn reading(&self) -> Option<String> {
        let seconds = self.seconds?.ceil().max(0.0) as u32;
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
    }
}
