//! Reads the keyboard once, in the order that things were typed.
//!
//! Bevy and bevy_egui keep keys, modifiers and an input method's text apart, and join them up once a
//! frame. In a slow frame that loses a quick Ctrl+S, and puts an accented letter last.

use std::collections::HashMap;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;

const IS_MACOS: bool = cfg!(target_os = "macos");

pub fn plugin(app: &mut App) {
    app.add_message::<Typed>().add_message::<RawWinitWindowEvent>().init_resource::<Keyboard>();
    app.add_systems(PreUpdate, (read_keyboard, forget_stuck_modifiers).chain().after(InputSystems));
}

/// One thing that came from the keyboard.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Typed {
    Key(KeyPress),
    /// What an input method has so far, and its cursor in bytes. It is empty once that is over.
    Composing(String, Option<(usize, usize)>),
    /// What an input method or a dead key made.
    Composed(String),
}

/// A key that went down, and that no input method is using.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// Where the key is on the keyboard.
    pub place: KeyCode,
    /// What the layout makes of it.
    pub meaning: Key,
    /// What it types. A chord types nothing.
    pub text: Option<String>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

/// The modifier keys that were down at a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    pub alt_graph: bool,
    /// Cmd, or the Windows key.
    pub logo: bool,
}

impl Modifiers {
    /// Shift makes no chord, since many layouts need it for digits.
    pub fn is_chord(self) -> bool {
        self.ctrl || self.alt || self.alt_graph || self.logo
    }

    /// Whether the key of Copy and Save is down.
    pub fn has_command(self) -> bool {
        if IS_MACOS { self.logo } else { self.ctrl && !self.lets_type() }
    }

    /// Option types on macOS, and on Windows Ctrl with Alt stands for AltGr.
    fn lets_type(self) -> bool {
        let types = match (self.ctrl, self.alt) {
            (false, false) => true,
            (false, true) => IS_MACOS,
            (true, true) => cfg!(windows),
            (true, false) => false,
        };
        types && !self.logo
    }
}

/// What has to be remembered between presses.
#[derive(Resource, Default)]
pub struct Keyboard {
    /// By place, since a key may mean something else by the time that it is let go.
    held: HashMap<KeyCode, Key>,
    is_composing: bool,
}

impl Keyboard {
    fn hear(&mut self, event: &WindowEvent) -> Option<Typed> {
        match event {
            WindowEvent::KeyboardInput(key) => return self.hear_key(key).map(Typed::Key),
            WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => {
                self.is_composing = !value.is_empty();
                return Some(Typed::Composing(value.clone(), *cursor));
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                self.is_composing = false;
                return Some(Typed::Composed(value.clone()));
            }
            WindowEvent::Ime(Ime::Disabled { .. }) => self.is_composing = false,
            // After Alt+Tab, another window hears Alt being let go.
            WindowEvent::WindowFocused(change) if !change.focused => *self = Self::default(),
            _ => {}
        }
        None
    }

    fn hear_key(&mut self, key: &KeyboardInput) -> Option<KeyPress> {
        if !key.state.is_pressed() {
            self.held.remove(&key.key_code);
            return None;
        }
        let modifiers = self.modifiers();
        self.held.insert(key.key_code, key.logical_key.clone());
        // Windows reports the keys that its input method takes, as `Process`.
        if self.is_composing || key.logical_key == Key::Process {
            return None;
        }
        let is_typed = |text: &&str| modifiers.lets_type() && !text.contains(char::is_control);
        Some(KeyPress {
            place: key.key_code,
            meaning: key.logical_key.clone(),
            text: key.text.as_deref().filter(is_typed).map(String::from),
            modifiers,
            is_repeat: key.repeat,
        })
    }

    fn modifiers(&self) -> Modifiers {
        let is_held = |modifier: Key| self.held.values().any(|key| *key == modifier);
        Modifiers {
            shift: is_held(Key::Shift),
            ctrl: is_held(Key::Control),
            alt: is_held(Key::Alt),
            alt_graph: is_held(Key::AltGraph),
            logo: is_held(Key::Super) || is_held(Key::Meta),
        }
    }
}

pub fn read_keyboard(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: ResMut<Keyboard>,
    mut typed: MessageWriter<Typed>,
) {
    typed.write_batch(events.read().filter_map(|event| keyboard.hear(event)));
}

/// A shortcut of the system's own may swallow a modifier's release, which would make every later
/// key a chord.
fn forget_stuck_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut keyboard: ResMut<Keyboard>,
) {
    use winit::event::WindowEvent::{KeyboardInput, ModifiersChanged};
    let mut is_none_held = false;
    for raw in events.read() {
        match &raw.event {
            ModifiersChanged(now) => is_none_held = now.state().is_empty(),
            KeyboardInput { event, .. } if event.state.is_pressed() => is_none_held = false,
            _ => {}
        }
    }
    if is_none_held {
        keyboard.held.retain(|_, key| *key == Key::AltGraph);
    }
}
