//! What egui is told of the keys. A menu's arrows and presses wait in a queue that gamepads share.

use std::collections::VecDeque;

use bevy::input::keyboard;
use bevy::prelude::*;
use bevy_egui::egui::{self, ImeEvent, Key};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::{EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet};

use super::focus::{self, Focused};
use crate::desktop::navigation::{MenuKey, MenuKeys, Pages};
use crate::desktop::platform::Redraw;
use crate::desktop::platform::input::keyboard::{KeyPress, Typed, read_keyboard};

/// After a key that moves the focus, a text field needs these to take it and select its text.
const FRAMES_TO_FOCUS: u8 = 3;

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    settings.input_system_settings.run_write_ime_messages_system = false;
    let systems = (fix_time_and_modifiers, queue_typing, deliver_typing, deliver_menu_key).chain();
    let systems = systems.after(read_keyboard).after(EguiPreUpdateSet::ProcessInput);
    app.init_resource::<Backlog>()
        .add_systems(PreUpdate, systems.before(EguiPreUpdateSet::BeginPass));
}

/// What was typed and has not reached egui yet. What follows a move of the focus waits here, so
/// that even in a slow frame it lands where the focus went.
#[derive(Resource, Default)]
struct Backlog {
    typed: VecDeque<Typed>,
    frames_to_wait: u8,
}

fn fix_time_and_modifiers(
    mut input: Single<&mut EguiInput>,
    time: Res<Time<Real>>,
    mut modifiers: Local<egui::Modifiers>,
) {
    // Bevy's clock is read when a frame is drawn, so after a sleep it is a whole sleep behind, and
    // a fresh click would pass for half of a double one.
    input.time = Some(time.startup().elapsed().as_secs_f64());
    input.events.retain(|event| {
        let egui::Event::ModifiersChanged(now) = *event else { return true };
        // bevy_egui sends this every frame, which would never let the window sleep.
        let has_changed = *modifiers != now;
        *modifiers = now;
        has_changed
    });
}

fn queue_typing(
    mut typed: MessageReader<Typed>,
    mut backlog: ResMut<Backlog>,
    mut redraw: ResMut<Redraw>,
) {
    backlog.typed.extend(typed.read().cloned());
    backlog.frames_to_wait = backlog.frames_to_wait.saturating_sub(1);
    if !backlog.typed.is_empty() {
        redraw.request();
    }
}

fn deliver_typing(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    pages: Res<Pages>,
    mut backlog: ResMut<Backlog>,
    mut menu_keys: ResMut<MenuKeys>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let (mut input, mut context) = egui.into_inner();
    let is_typing = context.get_mut().text_edit_focused();
    let is_on_a_page = pages.top().is_some();
    while let Some(typed) = backlog.typed.pop_front() {
        let menu_key = match &typed {
            Typed::Key(press) => menu_key(press, is_typing).map(|key| (key, press.is_repeat)),
            _ => None,
        };
        match (menu_key, &typed) {
            // A held key would press the next page's button too.
            (Some((MenuKey::Press, true)), _) => {}
            (Some((key, _)), _) => menu_keys.0.push_back(key),
            _ if is_on_a_page && (backlog.frames_to_wait > 0 || !menu_keys.0.is_empty()) => {
                backlog.typed.push_front(typed);
                return;
            }
            (None, Typed::Key(press)) => {
                input.events.extend(key_events(press, is_typing, &mut clipboard));
                if egui_key(press) == Some(Key::Tab) {
                    backlog.frames_to_wait = FRAMES_TO_FOCUS;
                }
            }
            (None, Typed::Composing(text, cursor)) => {
                let letters =
                    |bytes: usize| text[..text.floor_char_boundary(bytes)].chars().count();
                let active_range_chars = cursor.map(|(start, end)| letters(start)..letters(end));
                let text = text.clone();
                input.events.push(egui::Event::Ime(ImeEvent::Preedit { text, active_range_chars }));
            }
            (None, Typed::Composed(text)) => {
                input.events.push(egui::Event::Ime(ImeEvent::Commit(text.clone())));
            }
        }
    }
}

fn menu_key(press: &KeyPress, is_typing: bool) -> Option<MenuKey> {
    Some(match egui_key(press).filter(|_| !press.modifiers.is_chord())? {
        Key::ArrowLeft | Key::ArrowRight | Key::Space if is_typing => return None,
        Key::ArrowLeft => MenuKey::Arrow(IVec2::NEG_X),
        Key::ArrowRight => MenuKey::Arrow(IVec2::X),
        Key::ArrowUp => MenuKey::Arrow(IVec2::NEG_Y),
        Key::ArrowDown => MenuKey::Arrow(IVec2::Y),
        Key::Enter | Key::Space => MenuKey::Press,
        _ => return None,
    })
}

/// A letter that egui has no key for goes by its place, so that Ctrl+S works in Russian too.
fn egui_key(press: &KeyPress) -> Option<Key> {
    let by_place = match press.meaning {
        keyboard::Key::Character(_) | keyboard::Key::Unidentified(_) => {
            bevy_to_egui_physical_key(&press.place)
        }
        _ => None,
    };
    bevy_to_egui_key(&press.meaning).or(by_place)
}

fn key_events(
    press: &KeyPress,
    is_typing: bool,
    clipboard: &mut EguiClipboard,
) -> Vec<egui::Event> {
    let mut events = Vec::from_iter(press.text.clone().map(egui::Event::Text));
    let Some(key) = egui_key(press) else { return events };
    let with = press.modifiers;
    let modifiers = egui::Modifiers {
        alt: with.alt || with.alt_graph,
        ctrl: with.ctrl,
        shift: with.shift,
        mac_cmd: cfg!(target_os = "macos") && with.logo,
        command: with.has_command(),
    };
    let physical_key = bevy_to_egui_physical_key(&press.place);
    let is_character = matches!(press.meaning, keyboard::Key::Character(_));
    let edits_text = !matches!(key, Key::Enter | Key::Space | Key::Tab | Key::Escape);
    match key {
        Key::C if modifiers.command => events.push(egui::Event::Copy),
        Key::X if modifiers.command => events.push(egui::Event::Cut),
        Key::V if modifiers.command => events.extend(clipboard.get_text().map(egui::Event::Paste)),
        Key::S | Key::Y | Key::Z if modifiers.command => {
            events.extend(tap(key, physical_key, modifiers))
        }
        // A held digit would choose from the next list too.
        _ if press.is_repeat && is_character => {}
        // egui's widgets, and ours, take a key whatever is held with it.
        _ if with.is_chord() && !(is_typing && edits_text) => {}
        _ => events.extend(tap(key, physical_key, modifiers)),
    }
    events
}

fn tap(key: Key, physical_key: Option<Key>, modifiers: egui::Modifiers) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn deliver_menu_key(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    pages: Res<Pages>,
    focused: Res<Focused>,
    mut queue: ResMut<MenuKeys>,
    mut backlog: ResMut<Backlog>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut input, mut context) = egui.into_inner();
    // Keys are for a page that is already in sight.
    if pages.top().is_none() || pages.top() != focused.page {
        queue.0.clear();
        backlog.typed.clear();
    }
    let key = queue.0.pop_front();
    let arrow = if let Some(MenuKey::Arrow(arrow)) = key { arrow } else { IVec2::ZERO };
    focus::set_arrow(context.get_mut(), arrow);
    if key == Some(MenuKey::Press) {
        input.events.extend(tap(Key::Enter, None, default()));
    }
    if key.is_some() {
        backlog.frames_to_wait = FRAMES_TO_FOCUS;
        redraw.request();
    }
}
