//! The keyboard. A key that is held down counts once.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::desktop::game::intent::{Device, Gambit, Inbox, Intent, Tool};
use crate::desktop::game::topic::LookAround;
use crate::desktop::navigation::{Page, Pages, Screen, Turn};

const LETTERS: [(KeyCode, char); 13] = [
    (KeyCode::KeyC, 'c'),
    (KeyCode::KeyF, 'f'),
    (KeyCode::KeyH, 'h'),
    (KeyCode::KeyI, 'i'),
    (KeyCode::KeyL, 'l'),
    (KeyCode::KeyM, 'm'),
    (KeyCode::KeyN, 'n'),
    (KeyCode::KeyQ, 'q'),
    (KeyCode::KeyR, 'r'),
    (KeyCode::KeyS, 's'),
    (KeyCode::KeyT, 't'),
    (KeyCode::KeyY, 'y'),
    (KeyCode::Slash, '/'),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Turn::Input));
}

fn read_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    screen: Res<State<Screen>>,
    pages: Res<Pages>,
    mut inbox: ResMut<Inbox>,
) {
    let at_table = *screen.get() == Screen::Table && pages.top().is_none();
    let is_typing = pages.top().is_some_and(Page::has_text_field);
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        match (key.key_code, letter(key).filter(|_| !is_typing)) {
            (KeyCode::Escape, _) => commands.trigger(Tool::Menu),
            (KeyCode::F11, _) => commands.trigger(Tool::FullScreen),
            (_, Some('f')) => commands.trigger(Tool::Speed),
            (_, Some('h')) => commands.trigger(Tool::Rules),
            (_, Some('l')) => commands.trigger(Tool::Log),
            (_, Some('m')) => commands.trigger(Tool::Mute),
            (_, Some('s')) => commands.trigger(Tool::Standings),
            (_, Some('t')) => commands.trigger(Tool::WholeTree),
            // Menus take their other keys through egui.
            _ if !at_table => {}
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => {
                inbox.push(Intent::Confirm(Device::Keys))
            }
            (KeyCode::ArrowLeft, _) => inbox.push(Intent::Shift(-1, Device::Keys)),
            (KeyCode::ArrowRight, _) => inbox.push(Intent::Shift(1, Device::Keys)),
            (KeyCode::ArrowUp, _) => commands.trigger(LookAround(-1)),
            (KeyCode::ArrowDown | KeyCode::Tab, _) => commands.trigger(LookAround(1)),
            (KeyCode::PageUp, _) => inbox.push(Intent::Leap(-1)),
            (KeyCode::PageDown, _) => inbox.push(Intent::Leap(1)),
            (KeyCode::Backspace, _) => inbox.push(Intent::Back),
            (_, Some('r')) => inbox.push(Intent::SetAgain),
            (_, Some('?' | '/')) => commands.trigger(Tool::Hint),
            (_, Some('c')) => inbox.push(Intent::Say(Gambit::Claim, Device::Keys)),
            (_, Some('i')) => inbox.push(Intent::Say(Gambit::Invite, Device::Keys)),
            (_, Some('q')) => inbox.push(Intent::Say(Gambit::Quiet, Device::Keys)),
            (_, Some('y')) => inbox.push(Intent::Say(Gambit::Accept, Device::Keys)),
            (_, Some('n')) => inbox.push(Intent::Say(Gambit::Decline, Device::Keys)),
            (code, _) => {
                if let Some(number) = digit(code) {
                    inbox.push(Intent::Number(number, Device::Keys));
                }
            }
        }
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

/// By the key's place, so that no layout needs Shift or Num Lock.
fn digit(code: KeyCode) -> Option<usize> {
    use KeyCode::*;
    let row = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let pad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    [row, pad].iter().find_map(|keys| keys.iter().position(|&key| key == code))
}
