//! Saves a tale at every step, and at its end tells each beast's file.

use std::path::Path;

use bevy::prelude::*;

use crate::desktop::navigation::{FrameSet, HomeFolder, Notices, Page, Pages, Screen};
use crate::desktop::tales::state::TaleSession;
use crate::tales::format::beast;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tale), save);
    app.add_systems(OnExit(Screen::Tale), (close, put_away).chain());
    // A person may yet undo the ending, so theirs is closed only as they leave.
    let is_final = |session: Option<Res<TaleSession>>| {
        session.is_some_and(|session| session.is_caught_up() && !session.seen.is_led_by_a_person())
    };
    app.add_systems(Update, close.run_if(is_final).in_set(FrameSet::Draw));
}

/// At once, since a step is seconds from the next and its file is small.
pub fn save(session: Res<TaleSession>, folder: Res<HomeFolder>, mut notice: ResMut<Notices>) {
    let Some(file) = &session.file else { return };
    let written = file.write(&folder.adventures(), &session.record.to_ron());
    notice.is_unsaved = written.inspect_err(|error| notice.cannot_write(error)).is_err();
}

fn close(mut session: ResMut<TaleSession>, folder: Res<HomeFolder>, mut notice: ResMut<Notices>) {
    let Some(ending) = session.record.ending().filter(|_| session.file.is_some()) else {
        return;
    };
    let (file, record) = (session.file.take(), &session.record);
    if let Some(Err(error)) = file.map(|file| file.archive(&folder.adventures(), &record.to_ron()))
    {
        return notice.cannot_write(&error);
    }
    let memory = format!("{}: {} ({})", record.occasion.day, record.title(), ending.name());
    let homes = record.occasion.homes.iter().filter_map(|home| Path::new(home).file_name());
    for path in homes.map(|name| folder.beasts().join(name)).filter(|path| path.exists()) {
        if let Err(error) = beast::change(&path, |beast| beast.history.push(memory.clone())) {
            notice.show_error("This tale could not be added to a beast's history.", &error);
        }
    }
}

fn put_away(mut commands: Commands, mut pages: ResMut<Pages>) {
    commands.remove_resource::<TaleSession>();
    pages.0 = vec![Page::Tales];
}
