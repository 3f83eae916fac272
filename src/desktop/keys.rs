//! Key presses become intents. A key that is held down counts once.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::state::{Device, Inbox, Intent, Page, Pages, Screen, ToggleSound, Turn, Zoom};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Turn::Input));
}

fn read_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    screen: Res<State<Screen>>,
    mut pages: ResMut<Pages>,
    mut inbox: ResMut<Inbox>,
    mut zoom: ResMut<Zoom>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        let at_table = *screen.get() == Screen::Table && pages.top().is_none();
        match (key.key_code, letter(key)) {
            (KeyCode::Escape, _) if at_table => pages.open(Page::Pause),
            (KeyCode::Escape, _) => pages.back(),
            // Menus take their keys through egui.
            _ if !at_table => {}
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => {
                inbox.push(Intent::Confirm(Device::Keys))
            }
            (KeyCode::ArrowLeft, _) => inbox.push(Intent::Shift(-1)),
            (KeyCode::ArrowRight, _) => inbox.push(Intent::Shift(1)),
            (KeyCode::Backspace, _) => inbox.push(Intent::Back),
            (_, Some('r')) => inbox.push(Intent::SetAgain),
            (_, Some('t')) => zoom.toggle(),
            (_, Some('h')) => pages.open(Page::HowToPlay),
            (_, Some('m')) => commands.trigger(ToggleSound),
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
    match (&key.logical_key, key.key_code) {
        (Key::Character(text), _) if text.is_ascii() => {
            text.chars().next().map(|letter| letter.to_ascii_lowercase())
        }
        (_, KeyCode::KeyR) => Some('r'),
        (_, KeyCode::KeyT) => Some('t'),
        (_, KeyCode::KeyH) => Some('h'),
        (_, KeyCode::KeyM) => Some('m'),
        _ => None,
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
