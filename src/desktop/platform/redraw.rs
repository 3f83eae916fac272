//! Draws frames only while something moves, so that a waiting table costs nothing.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.add_systems(Startup, (connect_waker, watch_gamepads)).add_systems(Last, stay_awake);
}

fn stay_awake(
    mut redraw: ResMut<Redraw>,
    mut events: MessageReader<WindowEvent>,
    mut requests: MessageWriter<RequestRedraw>,
) {
    if events.read().count() > 0 {
        redraw.request();
    }
    if redraw.spend_frame() {
        requests.write(RequestRedraw);
    }
}

fn connect_waker(waker: Res<Waker>, proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    waker.connect(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
}

/// Bevy reads gamepads only during a frame, so a second listener asks for one.
fn watch_gamepads(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_none() {
                // A platform that cannot wait would otherwise spin.
                thread::sleep(Duration::from_millis(20));
            } else if proxy.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}

/// A handle by which another thread can wake a sleeping window.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(wake));
    }

    pub fn wake(&self) {
        self.0.get().inspect(|wake| wake());
    }
}

/// Whether the window should draw more frames, or may sleep.
#[derive(Resource)]
pub struct Redraw {
    /// How many more frames to draw before the window may sleep.
    frames_left: u8,
    frames_since_sleep: u8,
}

impl Default for Redraw {
    fn default() -> Self {
        Self { frames_left: FRAMES_TO_SETTLE, frames_since_sleep: 0 }
    }
}

impl Redraw {
    pub fn request(&mut self) {
        self.frames_left = FRAMES_TO_SETTLE;
    }

    pub fn begin_frame(&mut self) {
        self.frames_since_sleep = self.frames_since_sleep.saturating_add(1);
    }

    pub fn is_waking(&self) -> bool {
        self.frames_since_sleep <= FRAMES_TO_WAKE
    }

    /// Counts a frame off, and says whether another is wanted.
    pub fn spend_frame(&mut self) -> bool {
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left == 0 {
            self.frames_since_sleep = 0;
        }
        self.frames_left > 0
    }
}

/// A change takes a few frames to pass through states, egui and the renderer.
const FRAMES_TO_SETTLE: u8 = 8;

/// Bevy's clock charges a sleep to the frames after it, which would jump into the middle of a motion.
const FRAMES_TO_WAKE: u8 = 3;
