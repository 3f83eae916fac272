//! The window: all that needs Bevy.
//!
//! `game`, `menus`, `records`, `workshop` and `tales` are the features. Each registers its own state
//! and pages, and none imports another. They share `scene`, `ui`, `navigation` and `platform`.

#[cfg(any(test, feature = "rig"))]
pub mod dev;
mod game;
mod menus;
mod navigation;
mod platform;
mod records;
mod scene;
mod tales;
mod ui;
mod workshop;

use std::sync::Arc;

use bevy::app::{PluginGroupBuilder, TaskPoolOptions};
use bevy::asset::AssetMetaCheck;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use self::navigation::Pages;
use self::navigation::pages::{TALES_PAGE, TITLE_PAGE};
use self::navigation::requests::StartGame;
pub use self::platform::console;
use self::platform::{AnimationClock, HomeFolder, Notices, libraries, panics, tuning, window};
use crate::host::PreparedGame;
use crate::ron_file::FileError;
use crate::storage::Home;
use crate::storage::preferences::Speed;

/// The error of a window that did not close by the player's wish.
#[derive(Debug, thiserror::Error)]
#[error("the window closed because of a fault in the graphics driver or the display")]
pub struct WindowFailed;

/// Opens the title screen, or the table where there is a game to play. `passed_over` are the
/// saves that would not open.
pub fn run(
    home: Home,
    table: Option<(PreparedGame, Option<Speed>)>,
    passed_over: &[FileError],
) -> Result<(), WindowFailed> {
    let mut app = on_this_computer(home);
    app.world_mut().resource_mut::<Notices>().passed_over(passed_over, true);
    if let Some((game, speed)) = table {
        let mut clock = app.world_mut().resource_mut::<AnimationClock>();
        clock.speed = speed.unwrap_or(clock.speed);
        StartGame(game).apply(app.world_mut());
    }
    outcome(app.run())
}

/// Opens the list of tales.
pub fn run_at_tales(home: Home) -> Result<(), WindowFailed> {
    outcome(on_this_computer(home).insert_resource(Pages(vec![TITLE_PAGE, TALES_PAGE])).run())
}

fn on_this_computer(home: Home) -> App {
    panics::set_hook(&home.0);
    let mut app = build_app(home, bevy_plugins());
    app.add_plugins((platform::device_plugin, window::placement::plugin));
    app
}

fn outcome(exit: AppExit) -> Result<(), WindowFailed> {
    if exit.is_success() { Ok(()) } else { Err(WindowFailed) }
}

/// The whole game, except what needs a real screen and speakers.
pub fn build_app(home: Home, bevy: PluginGroupBuilder) -> App {
    let mut app = App::new();
    // Asset sources must be registered before Bevy's `AssetPlugin` is built.
    libraries::register_sources(&mut app, &home);
    app.add_plugins(bevy).insert_resource(HomeFolder(home));
    app.add_plugins((platform::plugin, navigation::plugin, ui::plugin, scene::plugin));
    app.add_plugins((
        game::plugin,
        menus::plugin,
        records::plugin,
        workshop::plugin,
        tales::plugin,
    ));
    tuning::run_on_one_thread(&mut app);
    app
}

fn bevy_plugins() -> PluginGroupBuilder {
    let mut task_pool_options = TaskPoolOptions::default();
    // Pictures are painted two at a time, even on a small computer.
    task_pool_options.async_compute.min_threads = 2;
    for pool in [&mut task_pool_options.async_compute, &mut task_pool_options.io] {
        pool.on_thread_spawn = Some(Arc::new(tuning::work_in_background));
    }
    DefaultPlugins
        .build()
        // A window that mostly sleeps gains nothing from drawing a frame behind its input.
        .disable::<PipelinedRenderingPlugin>()
        .set(TaskPoolPlugin { task_pool_options })
        // Closing may have to ask about unsaved edits first.
        .set(WindowPlugin {
            primary_window: Some(window::first_window()),
            close_when_requested: false,
            ..default()
        })
        // Only decks and tales can change, and `libraries` watches those itself.
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            watch_for_changes_override: Some(false),
            ..default()
        })
        // A sleeping window would never draw the frame that follows a background compile.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Broken decks and missing devices are not the terminal's business. RUST_LOG overrules this.
        .set(LogPlugin {
            filter: "error,wgpu_hal=off,bevy_asset=off,bevy_gilrs=off,gilrs_core=off".into(),
            level: bevy::log::Level::ERROR,
            ..default()
        })
}
