//! Decides who a key or a button is for: a shortcut, the open page, or else the table.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::requests::Toast;
use super::{Page, Pages};
use crate::desktop::platform::input::{InputPress, PlainKey};
use crate::desktop::platform::{FrameSet, UserSettings};

pub fn plugin(app: &mut App) {
    app.add_message::<UnclaimedPress>().init_resource::<MenuKeys>();
    app.add_systems(Update, route_presses.in_set(FrameSet::Input)).add_observer(use_shortcut);
}

/// Something that can be asked for at any moment. Each feature observes those that it serves.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Menu,
    Rules,
    Log,
    Standings,
    Hint,
    React,
    WholeTree,
    Speed,
    Mute,
    FullScreen,
}

/// [`Shortcut::Menu`] with no page to close. A game or a tale opens its own menu for it.
#[derive(Event)]
pub struct MenuRequested;

/// A press that is no shortcut, while no page is open. `game::input` makes an intent of it.
#[derive(Message)]
pub struct UnclaimedPress(pub InputPress);

/// The keys that wait for the open page. A page takes one a frame, so that a press always falls
/// where the arrows before it led.
#[derive(Resource, Default)]
pub struct MenuKeys(pub VecDeque<MenuKey>);

/// A key that works a page, from the keyboard or a gamepad.
#[derive(Clone, Copy, PartialEq)]
pub enum MenuKey {
    /// y runs down, as in egui.
    Arrow(IVec2),
    Press,
}

pub fn route_presses(
    mut commands: Commands,
    mut presses: MessageReader<InputPress>,
    pages: Res<Pages>,
    mut menu_keys: ResMut<MenuKeys>,
    mut unclaimed: MessageWriter<UnclaimedPress>,
) {
    for &press in presses.read() {
        match (shortcut(press, pages.top()), press) {
            (Some(shortcut), _) => commands.trigger(shortcut),
            (_, InputPress::Chord(..)) => {}
            _ if pages.top().is_none() => {
                unclaimed.write(UnclaimedPress(press));
            }
            (_, InputPress::Pad { button, .. }) => menu_keys.0.extend(menu_key(button)),
            // A page takes the keyboard through egui.
            (_, InputPress::Key(_)) => {}
        }
    }
}

fn shortcut(press: InputPress, page: Option<Page>) -> Option<Shortcut> {
    let is_typing = page.is_some_and(|page| page.has_text_fields);
    Some(match press {
        InputPress::Key(PlainKey::Named(KeyCode::Escape)) => Shortcut::Menu,
        InputPress::Key(PlainKey::Named(KeyCode::F11)) => Shortcut::FullScreen,
        InputPress::Chord(PlainKey::Named(KeyCode::Enter), with)
            if (with.alt || with.alt_graph) && !with.ctrl && !with.logo =>
        {
            Shortcut::FullScreen
        }
        InputPress::Chord(PlainKey::Letter('f'), with)
            if cfg!(target_os = "macos") && with.ctrl && with.logo =>
        {
            Shortcut::FullScreen
        }
        InputPress::Key(PlainKey::Letter(letter)) if !is_typing => match letter {
            'f' => Shortcut::Speed,
            'g' => Shortcut::React,
            'h' => Shortcut::Rules,
            'l' => Shortcut::Log,
            'm' => Shortcut::Mute,
            's' => Shortcut::Standings,
            't' => Shortcut::WholeTree,
            '?' | '/' => Shortcut::Hint,
            _ => return None,
        },
        InputPress::Key(_) | InputPress::Chord(..) => return None,
        InputPress::Pad { button, .. } => match button {
            GamepadButton::Start => Shortcut::Menu,
            GamepadButton::East if page.is_some() => Shortcut::Menu,
            GamepadButton::Select => Shortcut::Rules,
            GamepadButton::LeftTrigger => Shortcut::Log,
            GamepadButton::RightTrigger => Shortcut::Standings,
            GamepadButton::LeftTrigger2 => Shortcut::WholeTree,
            GamepadButton::RightTrigger2 => Shortcut::Speed,
            GamepadButton::LeftThumb => Shortcut::React,
            GamepadButton::RightThumb => Shortcut::Hint,
            _ => return None,
        },
    })
}

fn menu_key(button: GamepadButton) -> Option<MenuKey> {
    Some(match button {
        GamepadButton::South => MenuKey::Press,
        GamepadButton::DPadLeft => MenuKey::Arrow(IVec2::NEG_X),
        GamepadButton::DPadRight => MenuKey::Arrow(IVec2::X),
        GamepadButton::DPadUp => MenuKey::Arrow(IVec2::NEG_Y),
        GamepadButton::DPadDown => MenuKey::Arrow(IVec2::Y),
        _ => return None,
    })
}

fn use_shortcut(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    mut pages: ResMut<Pages>,
    mut settings: ResMut<UserSettings>,
) {
    let preferences = &mut settings.preferences;
    match *shortcut.event() {
        Shortcut::Mute => {
            preferences.muted = !preferences.muted;
            commands
                .trigger(Toast(if preferences.muted { "Sound off" } else { "Sound on" }.into()));
        }
        Shortcut::FullScreen => preferences.full_screen = !preferences.full_screen,
        Shortcut::Menu if pages.can_go_back() => pages.back(),
        Shortcut::Menu => commands.trigger(MenuRequested),
        _ => {}
    }
}
