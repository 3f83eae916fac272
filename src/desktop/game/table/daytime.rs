//! The climb takes a day: each branch moves the sun on.

use bevy::prelude::*;

use crate::desktop::game::{GameView, ShownProgress};
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{AnimationClock, FrameSet, Redraw};
use crate::desktop::scene::SceneLook;
use crate::desktop::scene::daylight::TimeOfDay;

const SECONDS_FOR_A_DAY: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), begin_day);
    app.add_systems(Update, pass_time.in_set(FrameSet::Move).run_if(in_state(Screen::Table)));
}

fn begin_day(view: Res<GameView>, mut hour: ResMut<TimeOfDay>, mut look: ResMut<SceneLook>) {
    hour.0 = 0.0;
    look.set_if_neq(SceneLook(view.deck.look.clone()));
}

fn pass_time(
    progress: Res<ShownProgress>,
    clock: Res<AnimationClock>,
    mut hour: ResMut<TimeOfDay>,
    mut redraw: ResMut<Redraw>,
) {
    let due = progress.round as f32 / progress.rounds.saturating_sub(1).max(1) as f32;
    if hour.0 != due {
        hour.0 = (hour.0 + clock.step() / SECONDS_FOR_A_DAY).min(due);
        redraw.request();
    }
}
