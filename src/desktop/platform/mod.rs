//! What every feature needs from the computer: the window, input, sound, painting and files.

pub mod audio;
pub mod canvas;
pub mod clock;
pub mod console;
pub mod input;
pub mod job;
pub mod launcher;
pub mod libraries;
mod notices;
pub mod paint;
pub mod panics;
pub mod redraw;
pub mod settings;
pub mod tuning;
pub mod window;

use bevy::prelude::*;

pub use self::audio::PlaySound;
pub use self::canvas::Canvas;
pub use self::clock::{AmbientMotion, AnimationClock};
pub use self::input::{Device, LastDevice};
pub use self::job::Job;
pub use self::launcher::OpenExternally;
pub use self::libraries::{LibraryEntry, LoadedLibrary};
pub use self::notices::Notices;
pub use self::paint::{Crop, LoadingCover, Picture, PreloadDrawing};
pub use self::redraw::{Redraw, Waker};
pub use self::settings::{HomeFolder, UserSettings};
pub use self::window::Quit;
pub use self::window::is_on_wayland;

pub fn plugin(app: &mut App) {
    let frame =
        (FrameSet::Input, FrameSet::Play, FrameSet::Arrange, FrameSet::Move, FrameSet::Draw);
    app.configure_sets(Update, frame.chain());
    app.init_resource::<Notices>().init_resource::<Redraw>().init_resource::<Waker>();
    app.add_plugins((clock::plugin, settings::plugin, window::plugin, input::plugin));
    app.add_plugins((libraries::plugin, paint::plugin));
}

/// The parts that need a real screen and speakers, which the tests do without.
pub fn device_plugin(app: &mut App) {
    tuning::return_large_buffers();
    app.add_plugins((audio::plugin, launcher::plugin, paint::sprites::plugin));
    app.add_plugins((redraw::plugin, panics::plugin));
}

/// The steps of a frame's `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Keys, clicks and buttons become intents.
    Input,
    /// Intents become moves for the host, and its events become cues.
    Play,
    /// Each piece works out where it belongs.
    Arrange,
    /// Pieces glide there.
    Move,
    /// Pieces that changed are drawn again.
    Draw,
}
