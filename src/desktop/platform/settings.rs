//! Reads the player's settings, and stores each change to them.

use bevy::prelude::*;

use super::clock::Pace;
use crate::desktop::navigation::{Folder, Notice, Preferences, Turn};
use crate::storage::settings::Settings;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let settings = Settings::load(world.resource::<Folder>()).unwrap_or_else(|error| {
        world.resource_mut::<Notice>().tell(format!(
            "Your settings could not be read, so the defaults are in use. The file is left as it is, and no change is remembered until it is mended or removed.\n{}",
            error.brief()
        ));
        Settings::default()
    });
    world.resource_mut::<Pace>().speed = settings.comfort.speed;

    world.insert_resource(Stored(settings.clone()));
    world.insert_resource(Preferences(settings));
    app.add_systems(Update, store.after(Turn::Play));
}

/// As of the last write that worked.
#[derive(Resource)]
struct Stored(Settings);

fn store(
    preferences: Res<Preferences>,
    folder: Res<Folder>,
    mut stored: ResMut<Stored>,
    mut notice: ResMut<Notice>,
) {
    if !preferences.is_changed() || stored.0 == preferences.0 {
        return;
    }
    match preferences.save_changes(&stored.0, &folder) {
        Ok(()) => stored.0 = preferences.0.clone(),
        Err(error) => notice.cannot_write(&error),
    }
}
