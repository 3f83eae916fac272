//! The keyboard. A key that is held down counts once.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::intent::{Device, Intent, IntentQueue, RemarkKind, Shortcut};
use super::topic::LookAround;
use crate::desktop::navigation::{FrameSet, Page, Pages, Screen};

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
    app.add_systems(Update, read_keys.in_set(FrameSet::Input));
}

fn read_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    screen: Res<State<Screen>>,
    pages: Res<Pages>,
    mut intents: ResMut<IntentQueue>,
) {
    let at_table = *screen.get() == Screen::Table && pages.top().is_none();
    let is_typing = pages.top().is_some_and(Page::has_text_field);
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        match (key.key_code, letter(key).filter(|_| !is_typing)) {
            (KeyCode::Escape, _) => commands.trigger(Shortcut::Menu),
            (KeyCode::F11, _) => commands.trigger(Shortcut::FullScreen),
            (_, Some('f')) => commands.trigger(Shortcut::Speed),
            (_, Some('h')) => commands.trigger(Shortcut::Rules),
            (_, Some('l')) => commands.trigger(Shortcut::Log),
            (_, Some('m')) => commands.trigger(Shortcut::Mute),
            (_, Some('s')) => commands.trigger(Shortcut::Standings),
            (_, Some('t')) => commands.trigger(Shortcut::WholeTree),
            // Menus take their other keys through egui.
            _ if !at_table => {}
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => {
                intents.push(Intent::Confirm(Device::Keys))
            }
            (KeyCode::ArrowLeft, _) => intents.push(Intent::Shift(-1, Device::Keys)),
            (KeyCode::ArrowRight, _) => intents.push(Intent::Shift(1, Device::Keys)),
            (KeyCode::ArrowUp, _) => commands.trigger(LookAround(-1)),
            (KeyCode::ArrowDown | KeyCode::Tab, _) => commands.trigger(LookAround(1)),
            (KeyCode::PageUp, _) => intents.push(Intent::Leap(-1)),
            (KeyCode::PageDown, _) => intents.push(Intent::Leap(1)),
            (KeyCode::Backspace, _) => intents.push(Intent::Back),
            (_, Some('r')) => intents.push(Intent::SetAgain),
            (_, Some('?' | '/')) => commands.trigger(Shortcut::Hint),
            (_, Some('c')) => intents.push(Intent::Say(RemarkKind::Claim, Device::Keys)),
            (_, Some('i')) => intents.push(Intent::Say(RemarkKind::Invite, Device::Keys)),
            (_, Some('q')) => intents.push(Intent::Say(RemarkKind::Quiet, Device::Keys)),
            (_, Some('y')) => intents.push(Intent::Say(RemarkKind::Accept, Device::Keys)),
            (_, Some('n')) => intents.push(Intent::Say(RemarkKind::Decline, Device::Keys)),
            (code, _) => {
                if let Some(number) = digit(code) {
                    intents.push(Intent::Number(number, Device::Keys));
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
