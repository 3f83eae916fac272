//! The yardstick for start-up time and memory: Bevy's and egui's plugins, a camera and a label.

use std::time::Instant;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

use super::bench;
use super::remote::Remote;
use crate::desktop::bevy_plugins;
use crate::desktop::dev::test_driver::TestDriver;

pub fn app() -> App {
    let mut app = App::new();
    app.add_plugins((bevy_plugins(), EguiPlugin::default()));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off));
    });
    app.add_systems(EguiPrimaryContextPass, |mut contexts: EguiContexts| -> Result {
        egui::Window::new("Bare").show(contexts.ctx_mut()?, |ui| ui.label("Bare"));
        Ok(())
    });
    app
}

pub fn measure(remote: &mut Remote, stopwatch: Instant) {
    // The first frame sets egui up, the second lays its window out unseen, and the third draws it.
    remote.frames(3);
    let seconds = stopwatch.elapsed().as_secs_f32();
    remote.frames(200);
    println!("bare: first frame {seconds:.2} s, memory {:.0} MB", bench::resident_megabytes());
}
