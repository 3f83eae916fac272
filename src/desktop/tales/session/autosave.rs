//! Saves a tale at every step, and at its end tells each beast's file.

use std::path::Path;

use bevy::prelude::*;

use crate::desktop::navigation::{Folder, Notice, Page, Pages, Screen, Turn};
use crate::desktop::tales::state::Telling;
use crate::tales::format::beast;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tale), save);
    app.add_systems(OnExit(Screen::Tale), (close, put_away).chain());
    // A person may yet undo the ending, so theirs is closed only as they leave.
    let is_final = |telling: Option<Res<Telling>>| {
        telling.is_some_and(|telling| telling.is_caught_up() && !telling.seen.is_led_by_a_person())
    };
    app.add_systems(Update, close.run_if(is_final).in_set(Turn::Draw));
}

/// At once, since a step is seconds from the next and its file is small.
pub fn save(telling: Res<Telling>, folder: Res<Folder>, mut notice: ResMut<Notice>) {
    let Some(file) = &telling.file else { return };
    let written = file.write(&folder.adventures(), &telling.chronicle.to_ron());
    notice.is_unsaved = written.inspect_err(|error| notice.cannot_write(error)).is_err();
}

fn close(mut telling: ResMut<Telling>, folder: Res<Folder>, mut notice: ResMut<Notice>) {
    let Some(ending) = telling.chronicle.ending().filter(|_| telling.file.is_some()) else {
        return;
    };
    let (file, chronicle) = (telling.file.take(), &telling.chronicle);
    if let Some(Err(error)) =
        file.map(|file| file.archive(&folder.adventures(), &chronicle.to_ron()))
    {
        return notice.cannot_write(&error);
    }
    let memory = format!("{}: {} ({})", chronicle.occasion.day, chronicle.title(), ending.name());
    let homes = chronicle.occasion.homes.iter().filter_map(|home| Path::new(home).file_name());
    for path in homes.map(|name| folder.beasts().join(name)).filter(|path| path.exists()) {
        if let Err(error) = beast::change(&path, |beast| beast.history.push(memory.clone())) {
            notice.show_error("This tale could not be added to a beast's history.", &error);
        }
    }
}

fn put_away(mut commands: Commands, mut pages: ResMut<Pages>) {
    commands.remove_resource::<Telling>();
    pages.0 = vec![Page::Tales];
}
