//! Reads the player's settings, and stores each change to them.

use bevy::prelude::*;

use super::state::{Folder, Notice, Pace, Preferences, Turn};
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (settings, trouble) = Settings::load(world.resource::<Folder>());
    world.resource_mut::<Pace>().speed = settings.comfort.speed;
    world.insert_resource(Notice(trouble));
    world.insert_resource(Stored { settings: settings.clone(), warned: false });
    world.insert_resource(Preferences(settings));
    app.add_systems(Update, store.after(Turn::Play));
}

#[derive(Resource)]
struct Stored {
    settings: Settings,
    warned: bool,
}

fn store(
    preferences: Res<Preferences>,
    folder: Res<Folder>,
    mut stored: ResMut<Stored>,
    mut notice: ResMut<Notice>,
) {
    if !preferences.is_changed() || stored.settings == preferences.0 {
        return;
    }
    stored.settings = preferences.0.clone();
    if let Err(error) = preferences.save(&folder)
        && !std::mem::replace(&mut stored.warned, true)
    {
        notice.0 = Some(format!("Your settings will not be remembered. {error}"));
    }
}
