//! Keys and gamepad buttons become intents, tools and menu keys.

mod gamepad;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::clock::AmbientMotion;
use crate::desktop::game::input;
use crate::desktop::game::intent::{Device, LastDevice};
use crate::desktop::navigation::{FrameSet, shortcuts};

pub fn plugin(app: &mut App) {
    app.add_plugins((gamepad::plugin, input::plugin, shortcuts::plugin));
    app.add_systems(Update, notice_desk.in_set(FrameSet::Input));
}

fn notice_desk(
    mut events: MessageReader<WindowEvent>,
    mut last: ResMut<LastDevice>,
    mut ambient: ResMut<AmbientMotion>,
) {
    for event in events.read() {
        last.0 = match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => Device::Keys,
            WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) => Device::Mouse,
            _ => continue,
        };
        ambient.freshen();
    }
}
