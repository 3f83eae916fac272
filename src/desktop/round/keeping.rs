//! Writes the game to its file after every move, off the main thread.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};

use crate::{
    desktop::state::{Awake, Folder, Notice, Playing, Screen, Turn},
    files::WriteError,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keeping>();
    app.add_systems(OnEnter(Screen::Dealing), |mut keeping: ResMut<Keeping>| {
        (keeping.events, keeping.warned) = (None, false);
    });
    let keep = (start_write.run_if(in_state(Screen::Table)), check_write).chain();
    app.add_systems(Update, keep.after(Turn::Play));
    // The title screen looks for the latest save.
    app.add_systems(OnExit(Screen::Table), finish_write);
    app.add_systems(Last, finish_write.run_if(on_message::<AppExit>));
}

#[derive(Resource, Default)]
struct Keeping {
    /// How many events the game had at the last write.
    events: Option<usize>,
    write: Option<Task<Result<(), WriteError>>>,
    warned: bool,
}

impl Keeping {
    fn report(&mut self, outcome: Result<(), WriteError>, notice: &mut Notice) {
        if let Err(error) = outcome
            && !std::mem::replace(&mut self.warned, true)
        {
            notice.0 = Some(format!("You can play on, but this game is not being saved. {error}"));
        }
    }
}

fn start_write(playing: Res<Playing>, folder: Res<Folder>, mut keeping: ResMut<Keeping>) {
    let events = Some(playing.events().len());
    if std::mem::replace(&mut keeping.events, events) == events {
        return;
    }
    let (session, home, earlier) = (playing.0.clone(), folder.0.clone(), keeping.write.take());
    keeping.write = Some(IoTaskPool::get().spawn(async move {
        // An older write must not land on top of this one, whose outcome replaces its own.
        if let Some(earlier) = earlier {
            earlier.await.ok();
        }
        session.keep(&home)
    }));
}

fn check_write(mut keeping: ResMut<Keeping>, mut notice: ResMut<Notice>, mut awake: ResMut<Awake>) {
    let Some(write) = &mut keeping.write else { return };
    awake.stir();
    if let Some(outcome) = check_ready(write) {
        keeping.write = None;
        keeping.report(outcome, &mut notice);
    }
}

fn finish_write(mut keeping: ResMut<Keeping>, mut notice: ResMut<Notice>) {
    if let Some(write) = keeping.write.take() {
        keeping.report(block_on(write), &mut notice);
    }
}
