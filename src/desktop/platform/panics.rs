//! Panics in our libraries that are no crash of the game. Bevy panics where there is no display or
//! no graphics driver, and kira where a sound device goes at the wrong moment.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use super::console;

static STARTING: AtomicBool = AtomicBool::new(true);

const NO_DISPLAY: &str =
    "Scurry Up! could not open a window, because it found no display that it can use.";
const NO_DRIVER: &str = "Scurry Up! could not draw, because it found no Vulkan, Metal or DirectX 12 graphics driver (on Debian, install mesa-vulkan-drivers).";

pub fn plugin(app: &mut App) {
    let drawing = |frames: Res<FrameCount>| frames.0 == 3;
    app.add_systems(Last, (|| STARTING.store(false, Ordering::Relaxed)).run_if(drawing));
}

/// `folder` is where the usual hook leaves its log.
pub fn set_hook(folder: &Path) {
    let usual_hook = panic::take_hook();
    let crashed = format!(
        "Scurry Up! has crashed. Your saved games are unharmed, and a log in {} says where.",
        folder.display()
    );
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map_or("", |location| location.file());
        match Cause::of(file, STARTING.load(Ordering::Relaxed)) {
            // `audio` notices the silence, and opens the device again.
            Cause::SoundDevice => {}
            Cause::CannotStart(sentence) => {
                eprintln!("{sentence}");
                console::show_if_closed(sentence);
                process::exit(1);
            }
            Cause::Crash => {
                usual_hook(info);
                console::show_if_closed(&crashed);
            }
        }
    }));
}

#[derive(Debug, PartialEq)]
enum Cause {
    SoundDevice,
    CannotStart(&'static str),
    Crash,
}

impl Cause {
    /// By the source file that panicked. Cargo unpacks a crate in a folder such as `kira-0.12.6`.
    fn of(file: &str, is_starting: bool) -> Self {
        let is_in = |crates: &[&str]| {
            let mut folders = file.split(['/', '\\']);
            folders.any(|folder| crates.iter().any(|name| folder.starts_with(name)))
        };
        if is_in(&["kira-", "cpal-"]) {
            Self::SoundDevice
        } else if is_starting && is_in(&["winit-", "bevy_winit-", "xkbcommon-"]) {
            Self::CannotStart(NO_DISPLAY)
        } else if is_starting && is_in(&["bevy_render-", "wgpu-"]) {
            Self::CannotStart(NO_DRIVER)
        } else {
            Self::Crash
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_the_sound_devices_thread_is_no_crash() {
        assert_eq!(
            Cause::of(r"C:\crates\kira-0.12.6\src\backend\stream_manager.rs", false),
            Cause::SoundDevice
        );
        assert_eq!(Cause::of("/home/kira/crates/bevy_ecs-0.19.1/src/lib.rs", true), Cause::Crash);
        assert_eq!(Cause::of("/crates/wgpu-29.0.4/src/lib.rs", false), Cause::Crash);
    }
}
