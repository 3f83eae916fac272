//! Asks the expert for a hint, and takes it away as soon as its choice is over or no longer private.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::bots::Advice;
use crate::desktop::game::cues::Sound;
use crate::desktop::game::intent::Tool;
use crate::desktop::game::prompt::{Hint, Prompt};
use crate::desktop::game::view::Playing;
use crate::desktop::navigation::{Pages, Screen, Turn};
use crate::desktop::platform::clock::Awake;
use crate::media::sound::Effect;
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(OnExit(Screen::Table), withdraw);
    app.add_systems(Update, follow.after(Turn::Play).run_if(resource_exists::<Request>));
}

#[derive(Resource)]
pub struct Request {
    seat: Seat,
    /// How many events the game had.
    events: usize,
    task: Option<Task<Option<Advice>>>,
}

fn ask(
    tool: On<Tool>,
    mut commands: Commands,
    (screen, pages, prompt): (Res<State<Screen>>, Res<Pages>, Res<Prompt>),
    playing: Option<Res<Playing>>,
    request: Option<Res<Request>>,
) {
    let is_asked =
        *tool.event() == Tool::Hint && *screen.get() == Screen::Table && pages.top().is_none();
    let Some(playing) = playing.filter(|_| is_asked) else { return };
    let Some(seat) = prompt.step.hint_for(&playing) else {
        return commands.trigger(Sound(Effect::Refused));
    };
    commands.trigger(Sound(Effect::Tick));
    if request.is_some() {
        return withdraw(commands);
    }
    let think = playing.hint(seat);
    let task = Some(AsyncComputeTaskPool::get().spawn(async move { think() }));
    commands.insert_resource(Request { seat, events: playing.events().len(), task });
}

fn follow(
    commands: Commands,
    (playing, prompt, pages): (Res<Playing>, Res<Prompt>, Res<Pages>),
    mut request: ResMut<Request>,
    mut hint: ResMut<Hint>,
    mut awake: ResMut<Awake>,
) {
    let now = (prompt.step.hint_for(&playing), playing.events().len());
    if now != (Some(request.seat), request.events) || pages.top().is_some() {
        return withdraw(commands);
    }
    let Some(task) = &mut request.task else { return };
    awake.stir();
    if let Some(advice) = check_ready(task) {
        (request.task, hint.0) = (None, advice);
    }
}

fn withdraw(mut commands: Commands) {
    commands.remove_resource::<Request>();
    commands.insert_resource(Hint(None));
}
