//! The window: all that needs Bevy.

mod decks;
mod keys;
mod paint;
mod round;
mod screens;
mod sound;
mod stage;
mod startup_failure;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod wake;

use bevy::{
    asset::AssetMetaCheck,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{WindowResizeConstraints, WindowResolution},
};

use self::state::{Folder, Notice, Pace, Preferences, StartGame};
use crate::{
    files::{Home, settings::Settings},
    session::{Session, Speed},
};

#[derive(Debug, thiserror::Error)]
#[error("the window closed because of a fault in the graphics driver or the display")]
pub struct WindowFailed;

/// Opens the title screen, or the table where there is a game to play.
pub fn run(home: Home, table: Option<(Session, Speed)>) -> Result<(), WindowFailed> {
    startup_failure::explain_in_a_sentence();
    let mut app = App::new();
    // Asset sources must be registered before Bevy's `AssetPlugin` is built.
    decks::register_source(&mut app, &home);
    app.add_plugins(bevy_plugins());

    let (settings, trouble) = Settings::load(&home);
    app.insert_resource(Folder(home)).insert_resource(Preferences(settings));
    app.add_plugins((game_plugins, decks::plugin, keys::plugin, paint::plugin, screens::plugin));
    app.add_plugins((sound::plugin, stage::plugin, startup_failure::plugin, wake::plugin));
    app.insert_resource(Notice(trouble));
    if let Some((session, speed)) = table {
        app.insert_resource(Pace::new(speed));
        StartGame(session).apply(app.world_mut());
    }
    if app.run().is_success() { Ok(()) } else { Err(WindowFailed) }
}

/// What plays a game, with or without a window.
fn game_plugins(app: &mut App) {
    app.add_plugins((state::plugin, round::plugin, table::plugin));
}

fn bevy_plugins() -> impl PluginGroup {
    let window = Window {
        title: "Scurry Up!".into(),
        name: Some("scurry-up".into()),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .build()
        // A window that mostly sleeps gains nothing from drawing a frame behind its input.
        .disable::<PipelinedRenderingPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // A sleeping window would never draw the frame that follows a background compile.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Broken decks and a missing sound device are not the terminal's business. RUST_LOG overrules this.
        .set(LogPlugin {
            filter: "error,wgpu_hal=off,bevy_asset=off".into(),
            level: bevy::log::Level::ERROR,
            ..default()
        })
}
