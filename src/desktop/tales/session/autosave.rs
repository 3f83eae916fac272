//! Saves a tale at every step, and at its end adds it to each beast's history.

use std::path::Path;

use bevy::prelude::*;

use super::state::{TaleAutosave, TaleSession};
use crate::desktop::navigation::pages::{TALES_PAGE, TITLE_PAGE};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::{FrameSet, HomeFolder, Notices, Redraw};
use crate::storage::{Destination, WriteError};
use crate::tales::format::beast;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tale), save);
    app.add_systems(OnExit(Screen::Tale), (archive, finish_writing, leave).chain());
    // A person may yet undo the ending, so their tale is archived only as they leave.
    let is_final = |session: Option<Res<TaleSession>>| {
        session.is_some_and(|session| session.is_caught_up() && !session.seen.is_led_by_a_person())
    };
    let systems = (archive.run_if(is_final), poll).chain();
    app.add_systems(Update, systems.in_set(FrameSet::Draw).run_if(in_state(Screen::Tale)));
}

pub fn save(session: Res<TaleSession>, autosave: Option<ResMut<TaleAutosave>>) {
    if let Some(mut autosave) = autosave.filter(|_| !session.is_archived) {
        let record = session.record.clone();
        autosave.write(Destination::InProgress, move || record.to_ron());
    }
}

fn archive(mut session: ResMut<TaleSession>, mut autosave: If<ResMut<TaleAutosave>>) {
    if !session.is_archived && session.record.ending().is_some() {
        session.is_archived = true;
        let record = session.record.clone();
        autosave.write(Destination::Finished, move || record.to_ron());
    }
}

fn poll(
    mut commands: Commands,
    mut autosave: If<ResMut<TaleAutosave>>,
    mut redraw: ResMut<Redraw>,
) {
    if autosave.is_writing() {
        redraw.request();
    }
    if let Some(outcome) = autosave.poll() {
        commands.run_system_cached_with(after_write, outcome);
    }
}

/// Waits for the last write, since the list of tales is about to read the folder.
pub fn finish_writing(mut commands: Commands, mut autosave: If<ResMut<TaleAutosave>>) {
    if let Some(outcome) = autosave.wait() {
        commands.run_system_cached_with(after_write, outcome);
    }
}

/// A tale joins the beasts' histories only once it is safely among the finished ones. Otherwise it
/// could be continued, and be added twice.
fn after_write(
    In(outcome): In<Result<(), WriteError>>,
    session: Res<TaleSession>,
    autosave: Res<TaleAutosave>,
    folder: Res<HomeFolder>,
    mut notices: ResMut<Notices>,
) {
    let is_safe = outcome.is_ok() && session.is_archived && !autosave.is_writing();
    notices.note_save(outcome);
    let record = &session.record;
    let Some(ending) = record.ending().filter(|_| is_safe) else { return };
    let memory = format!("{}: {} ({})", record.occasion.day, record.title(), ending.name());
    let homes = record.occasion.homes.iter().filter_map(|home| Path::new(home).file_name());
    for path in homes.map(|name| folder.beasts().join(name)).filter(|path| path.exists()) {
        if let Err(error) = beast::change(&path, |beast| beast.history.push(memory.clone())) {
            notices.show_error("This tale could not be added to a beast's history.", &error);
        }
    }
}

fn leave(mut commands: Commands, mut pages: ResMut<Pages>) {
    commands.remove_resource::<TaleSession>();
    commands.remove_resource::<TaleAutosave>();
    pages.0 = vec![TITLE_PAGE, TALES_PAGE];
}
