//! Reads the player's settings, and stores each change to them.

use bevy::prelude::*;

use super::{AnimationClock, FrameSet, Notices};
use crate::storage::Home;
use crate::storage::settings::Settings;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let settings = Settings::load(world.resource::<HomeFolder>()).unwrap_or_else(|error| {
        world.resource_mut::<Notices>().tell(format!(
            "Your settings could not be read, so the defaults are in use. The file is left as it is, and no change is remembered until it is mended or removed.\n{}",
            error.brief()
        ));
        Settings::default()
    });
    world.resource_mut::<AnimationClock>().speed = settings.preferences.speed;

    world.insert_resource(Stored(settings.clone()));
    world.insert_resource(UserSettings(settings));
    app.add_systems(Update, store.after(FrameSet::Play));
}

/// As of the last write that worked.
#[derive(Resource)]
struct Stored(Settings);

fn store(
    settings: Res<UserSettings>,
    folder: Res<HomeFolder>,
    mut stored: ResMut<Stored>,
    mut notices: ResMut<Notices>,
) {
    if !settings.is_changed() || stored.0 == settings.0 {
        return;
    }
    match settings.save_changes(&stored.0, &folder) {
        Ok(()) => stored.0 = settings.0.clone(),
        Err(error) => notices.cannot_write(&error),
    }
}

/// The player's folder.
#[derive(Resource, Deref)]
pub struct HomeFolder(pub Home);

/// The player's settings. A change to them is stored at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct UserSettings(pub Settings);
