//! What every feature needs from the computer: the window, input, sound, painting and files.

pub mod audio;
pub mod canvas;
pub mod clock;
pub mod input;
pub mod job;
pub mod launcher;
pub mod libraries;
pub mod paint;
pub mod redraw;
pub mod settings;
pub mod startup_failure;
pub mod tuning;
pub mod window;
