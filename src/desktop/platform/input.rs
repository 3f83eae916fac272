//! Turns the keyboard and gamepads into [`InputPress`]es. `navigation::shortcuts` takes them from here.

use bevy::ecs::entity::EntityHashSet;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{AmbientMotion, FrameSet, Redraw};

const LETTERS: [(KeyCode, char); 15] = [
    (KeyCode::KeyC, 'c'),
    (KeyCode::KeyF, 'f'),
    (KeyCode::KeyG, 'g'),
    (KeyCode::KeyH, 'h'),
    (KeyCode::KeyI, 'i'),
    (KeyCode::KeyL, 'l'),
    (KeyCode::KeyM, 'm'),
    (KeyCode::KeyN, 'n'),
    (KeyCode::KeyQ, 'q'),
    (KeyCode::KeyR, 'r'),
    (KeyCode::KeyS, 's'),
    (KeyCode::KeyT, 't'),
    (KeyCode::KeyW, 'w'),
    (KeyCode::KeyY, 'y'),
    (KeyCode::Slash, '/'),
];

/// A stick counts once it passes the first, and again only after coming back within the second.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_message::<InputPress>().init_resource::<LastDevice>();
    let systems = (read_keys, read_buttons, read_sticks, note_last_device);
    app.add_systems(Update, systems.chain().before(FrameSet::Input));
}

/// One press of a key or a gamepad's button. A key that is held down counts once.
#[derive(Message, Clone, Copy)]
pub enum InputPress {
    Key {
        code: KeyCode,
        letter: Option<char>,
    },
    /// A push of the left stick comes as the direction pad's button.
    Pad {
        pad: Entity,
        button: GamepadButton,
        is_stick: bool,
    },
}

/// What a player is using.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    Keys,
    #[default]
    Mouse,
    Pad(Entity),
}

/// The device that was used last. The screen names its buttons, and explains what it points at.
#[derive(Resource, Default, PartialEq)]
pub struct LastDevice(pub Device);

fn read_keys(mut keys: MessageReader<KeyboardInput>, mut presses: MessageWriter<InputPress>) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        presses.write(InputPress::Key { code: key.key_code, letter: letter(key) });
    }
}

/// The letter on the key, or on a layout with no Latin letters, the one at its place on QWERTY.
fn letter(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(text) if text.is_ascii() => {
            text.chars().next().map(|letter| letter.to_ascii_lowercase())
        }
        _ => LETTERS.iter().find(|&&(code, _)| code == key.key_code).map(|&(_, letter)| letter),
    }
}

fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut presses: MessageWriter<InputPress>,
) {
    for change in changes.read().filter(|change| change.state.is_pressed()) {
        presses.write(InputPress::Pad {
            pad: change.entity,
            button: change.button,
            is_stick: false,
        });
    }
}

fn read_sticks(
    gamepads: Query<(Entity, &Gamepad)>,
    mut pushed: Local<EntityHashSet>,
    mut presses: MessageWriter<InputPress>,
) {
    for (pad, gamepad) in &gamepads {
        let stick = gamepad.left_stick();
        if stick.length() <= STICK_RELEASED {
            pushed.remove(&pad);
        } else if stick.length() > STICK_PUSHED && pushed.insert(pad) {
            let button = match stick {
                Vec2 { x, y } if x > y.abs() => GamepadButton::DPadRight,
                Vec2 { x, y } if -x > y.abs() => GamepadButton::DPadLeft,
                Vec2 { y, .. } if y > 0.0 => GamepadButton::DPadUp,
                _ => GamepadButton::DPadDown,
            };
            presses.write(InputPress::Pad { pad, button, is_stick: true });
        }
    }
}

fn note_last_device(
    mut window_events: MessageReader<WindowEvent>,
    mut presses: MessageReader<InputPress>,
    mut last: ResMut<LastDevice>,
    mut ambient: ResMut<AmbientMotion>,
    mut redraw: ResMut<Redraw>,
) {
    let desk = window_events.read().filter_map(|event| match event {
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => Some(Device::Keys),
        WindowEvent::CursorMoved(_) | WindowEvent::MouseButtonInput(_) => Some(Device::Mouse),
        _ => None,
    });
    let pads = presses.read().filter_map(|press| match *press {
        InputPress::Pad { pad, .. } => Some(Device::Pad(pad)),
        InputPress::Key { .. } => None,
    });
    if let Some(device) = desk.chain(pads).last() {
        last.0 = device;
        ambient.restart();
        redraw.request();
    }
}
