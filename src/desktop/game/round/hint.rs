//! Asks the expert for a hint, and takes it away as soon as its choice is over or no longer private.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::host_link::HostLink;
use crate::bots::Advice;
use crate::desktop::game::prompt::Hint;
use crate::desktop::game::{GameView, Prompt};
use crate::desktop::navigation::{Pages, Screen, Shortcut};
use crate::desktop::platform::{FrameSet, PlaySound, Redraw};
use crate::media::sound::Effect;
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(OnExit(Screen::Table), withdraw);
    app.add_systems(Update, follow.after(FrameSet::Play).run_if(resource_exists::<Request>));
}

/// A hint that has been asked for, and still applies.
#[derive(Resource)]
pub struct Request {
    seat: Seat,
    /// How many events the game had.
    events: usize,
    task: Option<Task<Option<Advice>>>,
}

fn ask(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    pages: Res<Pages>,
    prompt: Res<Prompt>,
    link: If<HostLink>,
    request: Option<Res<Request>>,
) {
    let is_asked = *shortcut.event() == Shortcut::Hint
        && *screen.get() == Screen::Table
        && pages.top().is_none();
    if !is_asked {
        return;
    }
    let Some(seat) = prompt.step.hint_for(&link.view) else {
        commands.trigger(PlaySound(Effect::Refused));
        return;
    };
    commands.trigger(PlaySound(Effect::Tick));
    if request.is_some() {
        withdraw(commands);
        return;
    }
    let think = link.hint(seat);
    let task = Some(AsyncComputeTaskPool::get().spawn(async move { think() }));
    commands.insert_resource(Request { seat, events: link.view.events.len(), task });
}

fn follow(
    commands: Commands,
    view: Res<GameView>,
    prompt: Res<Prompt>,
    pages: Res<Pages>,
    mut request: ResMut<Request>,
    mut hint: ResMut<Hint>,
    mut redraw: ResMut<Redraw>,
) {
    let now = (prompt.step.hint_for(&view), view.events.len());
    if now != (Some(request.seat), request.events) || pages.top().is_some() {
        withdraw(commands);
        return;
    }
    let Some(task) = &mut request.task else { return };
    redraw.request();
    if let Some(advice) = check_ready(task) {
        request.task = None;
        hint.0 = advice;
    }
}

fn withdraw(mut commands: Commands) {
    commands.remove_resource::<Request>();
    commands.insert_resource(Hint(None));
}
