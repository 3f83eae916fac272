//! The bots think on another thread, from the moment that the game waits on them. That is mostly
//! while the table is still showing something else.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::desktop::game::view::GameView;
use crate::desktop::navigation::{FrameSet, Screen};
use crate::desktop::platform::clock::Redraw;
use crate::host::{BotMove, Session, SkipTalk};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    app.add_systems(OnEnter(Screen::Dealing), |mut thinking: ResMut<Thinking>| {
        *thinking = default()
    });
    let at_table = (collect.before(FrameSet::Play), ask.after(FrameSet::Play));
    app.add_systems(Update, at_table.run_if(in_state(Screen::Table)));
}

/// Private to the round, so that nothing which draws can read a bot's die.
#[derive(Resource, Default)]
pub struct Thinking {
    pub hush: SkipTalk,
    /// The game's number of events and the hush, when the bots were last asked.
    asked: Option<(usize, SkipTalk)>,
    task: Option<Task<Vec<BotMove>>>,
    thoughts: Option<Vec<BotMove>>,
}

impl Thinking {
    /// The bots' next moves in the game as it stands, once they are worked out.
    pub fn take(&mut self, session: &Session) -> Option<Vec<BotMove>> {
        self.thoughts.take().filter(|_| self.asked == Some((session.events().len(), self.hush)))
    }
}

fn ask(view: Res<GameView>, mut thinking: ResMut<Thinking>, mut redraw: ResMut<Redraw>) {
    let (hush, asked) = (thinking.hush, Some((view.events().len(), thinking.hush)));
    if thinking.asked != asked {
        let task = view
            .question(hush)
            .map(|think| AsyncComputeTaskPool::get().spawn(async move { think() }));
        *thinking = Thinking { hush, asked, task, thoughts: None };
    }
    if thinking.task.is_some() {
        redraw.request();
    }
}

fn collect(mut thinking: ResMut<Thinking>) {
    if let Some(thoughts) = thinking.task.as_mut().and_then(check_ready) {
        (thinking.task, thinking.thoughts) = (None, Some(thoughts));
    }
}

/// A test's frames take no real time, so it waits between them.
#[cfg(test)]
pub fn finish_thinking(world: &World) {
    while world.resource::<Thinking>().task.as_ref().is_some_and(|task| !task.is_finished()) {
        std::thread::yield_now();
    }
}
