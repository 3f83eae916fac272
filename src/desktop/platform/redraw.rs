//! Draws frames only while something moves, so that a waiting table costs nothing.

use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::clock::{Redraw, Waker};

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.add_systems(Startup, (connect_alarm, watch_gamepads)).add_systems(Last, stay_awake);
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

fn connect_alarm(waker: Res<Waker>, proxy: Res<EventLoopProxyWrapper>) {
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
