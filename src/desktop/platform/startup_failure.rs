//! Bevy panics where there is no display or no graphics driver. A player gets a sentence instead.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

static STARTING: AtomicBool = AtomicBool::new(true);

const NO_DISPLAY: &str =
    "Scurry Up! could not open a window, because it found no display that it can use.";
const NO_DRIVER: &str = "Scurry Up! could not draw, because it found no Vulkan, Metal or DirectX 12 graphics driver (on Debian, install mesa-vulkan-drivers).";

pub fn plugin(app: &mut App) {
    let drawing = |frames: Res<FrameCount>| frames.0 == 3;
    app.add_systems(Last, (|| STARTING.store(false, Ordering::Relaxed)).run_if(drawing));
}

pub fn explain_in_a_sentence() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", |location| location.file());
        let from = |crates: &[&str]| {
            STARTING.load(Ordering::Relaxed) && crates.iter().any(|name| file.contains(name))
        };
        let sentence = if from(&["winit", "xkbcommon"]) {
            NO_DISPLAY
        } else if from(&["bevy_render", "wgpu"]) {
            NO_DRIVER
        } else {
            return usual_hook(info);
        };
        eprintln!("{sentence}");
        process::exit(1);
    }));
}
