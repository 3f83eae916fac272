//! Turns gamepads' buttons and sticks into [`InputPress`]es, while the window has the focus.

use std::collections::HashSet;

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South, West};
use bevy::ecs::entity::EntityHashSet;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::{InputPress, PadPush, ReadInput};

/// A stick counts once it passes the first, and again only after coming back within the second.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;

/// The buttons that lie under one thumb.
const UNDER_A_THUMB: [[GamepadButton; 4]; 2] =
    [[DPadLeft, DPadUp, DPadRight, DPadDown], [West, North, East, South]];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (read_buttons, read_sticks).chain().in_set(ReadInput));
}

/// gilrs reports a gamepad whichever program is in front.
fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    window: Single<&Window>,
    mut held: Local<HashSet<(Entity, GamepadButton)>>,
    mut presses: MessageWriter<InputPress>,
) {
    for connection in connections.read() {
        held.retain(|&(pad, _)| pad != connection.gamepad);
    }
    // A thumb may roll off one button and on to the next in a single report.
    let held_before = held.clone();
    for change in changes.read() {
        let pad = change.entity;
        let button = change.button;
        if !change.state.is_pressed() {
            held.remove(&(pad, button));
            continue;
        }
        let is_down = |other| held.contains(&(pad, other)) || held_before.contains(&(pad, other));
        let push = if neighbours(button).any(is_down) { PadPush::Rolled } else { PadPush::Clean };
        held.insert((pad, button));
        if window.focused {
            presses.write(InputPress::Pad { pad, button, push });
        }
    }
}

fn neighbours(button: GamepadButton) -> impl Iterator<Item = GamepadButton> {
    let group = UNDER_A_THUMB.into_iter().filter(move |group| group.contains(&button));
    group.flatten().filter(move |&other| other != button)
}

fn read_sticks(
    gamepads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    mut pushed: Local<EntityHashSet>,
    mut presses: MessageWriter<InputPress>,
) {
    for (pad, gamepad) in &gamepads {
        let stick = gamepad.left_stick();
        if stick.length() <= STICK_RELEASED {
            pushed.remove(&pad);
        } else if stick.length() > STICK_PUSHED && pushed.insert(pad) && window.focused {
            let button = match stick {
                Vec2 { x, y } if x > y.abs() => DPadRight,
                Vec2 { x, y } if -x > y.abs() => DPadLeft,
                Vec2 { y, .. } if y > 0.0 => DPadUp,
                _ => DPadDown,
            };
            presses.write(InputPress::Pad { pad, button, push: PadPush::Stick });
        }
    }
}
