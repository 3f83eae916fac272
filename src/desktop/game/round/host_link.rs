//! Writes the game to its file after every move, off the main thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task, block_on};

use crate::desktop::game::prompt::{Prompt, PromptStep};
use crate::desktop::game::view::{GameView, ShownProgress};
use crate::desktop::navigation::{FrameSet, HomeFolder, Notices, Phase, Screen};
use crate::desktop::platform::clock::Redraw;
use crate::rules::{Bookmark, Moment, Seat, Spot};
use crate::storage::WriteError;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keeping>().init_resource::<RoundBookmark>();
    app.add_systems(OnEnter(Screen::Dealing), |mut keeping: ResMut<Keeping>| keeping.last = None);
    app.add_systems(OnEnter(Phase::Scout), |mut place: ResMut<RoundBookmark>| *place = default());
    let keep = (start_write.run_if(in_state(Screen::Table)), check_write).chain();
    app.add_systems(Update, keep.after(FrameSet::Play));
    // The title screen looks for the latest save.
    app.add_systems(OnExit(Screen::Table), finish_write);
}

/// What a bookmark needs beside the log. Each phase starts from it, and keeps it up to date. It is
/// private to the round, so that nothing which draws can read a die.
#[derive(Resource, Default)]
pub struct RoundBookmark {
    pub moment: Moment,
    pub dice: Vec<(Seat, Spot)>,
}

#[derive(Clone, PartialEq)]
enum Order {
    /// With the length of the log.
    Save(usize, Bookmark),
    Archive,
}

#[derive(Resource, Default)]
struct Keeping {
    last: Option<Order>,
    write: Option<Task<Result<(), WriteError>>>,
    /// How many writes have been ordered.
    ordered: Arc<AtomicUsize>,
}

/// However the program ends, by Quit or by a panic, the last move reaches the disk.
impl Drop for Keeping {
    fn drop(&mut self) {
        self.write.take().map(block_on);
    }
}

fn start_write(
    (view, progress, place): (Res<GameView>, Res<ShownProgress>, Res<RoundBookmark>),
    (prompt, folder): (Res<Prompt>, Res<HomeFolder>),
    mut keeping: ResMut<Keeping>,
) {
    let [entries, seen] = view.entries(progress.events_shown);
    // The results are drawn at the end of the frame that opens them.
    let is_told = prompt.step == PromptStep::Over && !prompt.is_changed();
    let order = if is_told || keeping.last == Some(Order::Archive) {
        Order::Archive
    } else {
        Order::Save(entries, Bookmark { seen, moment: place.moment, dice: place.dice.clone() })
    };
    if !view.is_kept() || keeping.last.as_ref() == Some(&order) {
        return;
    }
    keeping.last = Some(order.clone());
    let (session, home, earlier) = (view.0.clone(), folder.0.clone(), keeping.write.take());
    let (ordered, number) =
        (keeping.ordered.clone(), keeping.ordered.fetch_add(1, Ordering::Relaxed) + 1);
    keeping.write = Some(IoTaskPool::get().spawn(async move {
        // An older write must not land on top of this one, whose outcome replaces its own.
        if let Some(earlier) = earlier {
            earlier.await.ok();
        }
        match order {
            // A slow disk goes straight on to the latest.
            _ if ordered.load(Ordering::Relaxed) > number => Ok(()),
            Order::Save(_, bookmark) => session.save(&home, bookmark),
            Order::Archive => session.archive(&home),
        }
    }));
}

fn check_write(
    mut keeping: ResMut<Keeping>,
    mut notice: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(write) = &mut keeping.write else { return };
    redraw.request();
    if let Some(outcome) = check_ready(write) {
        keeping.write = None;
        report(outcome, &mut notice);
    }
}

fn finish_write(mut keeping: ResMut<Keeping>, mut notice: ResMut<Notices>) {
    if let Some(write) = keeping.write.take() {
        report(block_on(write), &mut notice);
    }
}

fn report(outcome: Result<(), WriteError>, notice: &mut Notices) {
    notice.is_unsaved = outcome.is_err();
    if let Err(error) = outcome {
        notice.cannot_write(&error);
    }
}

/// A test's frames take no real time, so it waits between them.
#[cfg(test)]
pub fn finish_writing(world: &World) {
    while world.resource::<Keeping>().write.as_ref().is_some_and(|task| !task.is_finished()) {
        std::thread::yield_now();
    }
}
