//! A press of a key or a button, as the game sees it. `navigation::shortcuts` takes it from here.

mod gamepads;
pub mod keyboard;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use self::keyboard::{KeyPress, Modifiers, Typed};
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

/// The keys that go by what they mean and not by their place, since people move them about.
const NAMED_KEYS: [(KeyCode, Key); 12] = [
    (KeyCode::Escape, Key::Escape),
    (KeyCode::Enter, Key::Enter),
    (KeyCode::Space, Key::Space),
    (KeyCode::Tab, Key::Tab),
    (KeyCode::Backspace, Key::Backspace),
    (KeyCode::ArrowLeft, Key::ArrowLeft),
    (KeyCode::ArrowRight, Key::ArrowRight),
    (KeyCode::ArrowUp, Key::ArrowUp),
    (KeyCode::ArrowDown, Key::ArrowDown),
    (KeyCode::PageUp, Key::PageUp),
    (KeyCode::PageDown, Key::PageDown),
    (KeyCode::F11, Key::F11),
];

pub fn plugin(app: &mut App) {
    app.add_message::<InputPress>().init_resource::<LastDevice>();
    app.add_plugins((keyboard::plugin, gamepads::plugin));
    app.configure_sets(Update, ReadInput.before(FrameSet::Input));
    let note = note_last_device.after(ReadInput).before(FrameSet::Input);
    app.add_systems(Update, (read_keys.in_set(ReadInput), note));
}

/// The systems that write [`InputPress`]es.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ReadInput;

/// One press of a key or a gamepad's button. A key that is held down counts once.
#[derive(Message, Clone, Copy)]
pub enum InputPress {
    /// A key on its own, or with Shift.
    Key(PlainKey),
    /// A key with Ctrl, Alt or Cmd, which never does what the key does alone.
    Chord(PlainKey, Modifiers),
    Pad {
        pad: Entity,
        button: GamepadButton,
        push: PadPush,
    },
}

/// What a key stands for in the game, on any layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainKey {
    /// One of the [`NAMED_KEYS`], wherever it is.
    Named(KeyCode),
    /// By its place, so that no layout needs Shift or Num Lock.
    Digit(usize),
    /// In lower case. On a layout with no Latin letters, it is the one at that place on QWERTY.
    Letter(char),
}

/// How a gamepad's button came to be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadPush {
    Clean,
    /// A button next to it was down too, so either may have been meant.
    Rolled,
    /// The left stick stands in for the direction pad.
    Stick,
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

fn read_keys(mut typed: MessageReader<Typed>, mut presses: MessageWriter<InputPress>) {
    for typed in typed.read() {
        if let Typed::Key(press) = typed
            && !press.is_repeat
            && let Some(key) = PlainKey::of(press)
        {
            // Some layouts need AltGr for the `?` or `/` of a hint.
            let is_sign = matches!(press.text.as_deref(), Some("?" | "/"));
            presses.write(if press.modifiers.is_chord() && !is_sign {
                InputPress::Chord(key, press.modifiers)
            } else {
                InputPress::Key(key)
            });
        }
    }
}

impl PlainKey {
    fn of(press: &KeyPress) -> Option<Self> {
        let by_place = || LETTERS.iter().find(|&&(place, _)| place == press.place);
        let is_it = |(place, meaning): &&(KeyCode, Key)| match press.meaning {
            Key::Unidentified(_) => *place == press.place,
            _ => *meaning == press.meaning,
        };
        let named = NAMED_KEYS.iter().find(is_it).map(|&(code, _)| Self::Named(code));
        let letter = match &press.meaning {
            Key::Character(text) if text.is_ascii() => text.to_ascii_lowercase().chars().next(),
            Key::Character(_) | Key::Unidentified(_) => by_place().map(|&(_, letter)| letter),
            _ => None,
        };
        // Shift and 7 is `/` on a German keyboard.
        let hint = letter.filter(|letter| ['?', '/'].contains(letter)).map(Self::Letter);
        hint.or(digit(press.place).map(Self::Digit)).or(named).or(letter.map(Self::Letter))
    }
}

fn digit(place: KeyCode) -> Option<usize> {
    use KeyCode::*;
    let row = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let pad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    [row, pad].iter().find_map(|keys| keys.iter().position(|&key| key == place))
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
        InputPress::Key(_) | InputPress::Chord(..) => None,
    });
    if let Some(device) = desk.chain(pads).last() {
        last.0 = device;
        ambient.restart();
        redraw.request();
    }
}
