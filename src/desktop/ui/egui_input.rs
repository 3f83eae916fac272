//! What egui is told of the keys. A menu's arrows and presses wait in a queue that gamepads share.

use bevy::input::keyboard::{self, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::focus::{self, Focused};
use crate::desktop::navigation::{MenuKey, MenuKeys, Pages};
use crate::desktop::platform::Redraw;

pub fn plugin(app: &mut App) {
    let systems = (fix_time_and_modifiers, fix_quick_chords, queue_keys, deliver_key).chain();
    app.add_systems(
        PreUpdate,
        systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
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

/// bevy_egui asks once a frame whether Ctrl is down, so in a slow frame Ctrl+Z would type a z.
fn fix_quick_chords(
    mut input: Single<&mut EguiInput>,
    mut presses: MessageReader<KeyboardInput>,
    mut is_held: Local<bool>,
) {
    let mut chords = Vec::new();
    for press in presses.read() {
        match &press.logical_key {
            keyboard::Key::Control => *is_held = press.state.is_pressed(),
            // Windows sends Ctrl with AltGr, which types.
            keyboard::Key::AltGraph | keyboard::Key::Alt => *is_held = false,
            keyboard::Key::Character(letter) if *is_held => chords.push(letter.clone()),
            _ => {}
        }
    }
    let is_chord = |typed: &str| chords.iter().any(|letter| letter.eq_ignore_ascii_case(typed));
    input.events.retain_mut(|event| match event {
        egui::Event::Text(text) => !is_chord(text),
        egui::Event::Key { key, modifiers, .. } if is_chord(key.name()) => {
            modifiers.ctrl = true;
            modifiers.command = true;
            true
        }
        _ => true,
    });
}

fn queue_keys(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    keys: Res<ButtonInput<KeyCode>>,
    mut queue: ResMut<MenuKeys>,
) {
    let (mut input, mut context) = egui.into_inner();
    let is_typing = context.get_mut().text_edit_focused();
    // A held key would press the next page's button too.
    let is_fresh = keys.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Space]);
    input.events.retain(|event| {
        let &egui::Event::Key { key, pressed: true, .. } = event else { return true };
        queue.0.extend(match key {
            Key::ArrowLeft | Key::ArrowRight | Key::Space if is_typing => return true,
            Key::ArrowLeft => Some(MenuKey::Arrow(IVec2::NEG_X)),
            Key::ArrowRight => Some(MenuKey::Arrow(IVec2::X)),
            Key::ArrowUp => Some(MenuKey::Arrow(IVec2::NEG_Y)),
            Key::ArrowDown => Some(MenuKey::Arrow(IVec2::Y)),
            Key::Enter | Key::Space => is_fresh.then_some(MenuKey::Press),
            _ => return true,
        });
        false
    });
}

fn deliver_key(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    pages: Res<Pages>,
    focused: Res<Focused>,
    mut queue: ResMut<MenuKeys>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut input, mut context) = egui.into_inner();
    // Keys are for a page that is already in sight.
    if pages.top().is_none() || pages.top() != focused.page {
        queue.0.clear();
    }
    let key = queue.0.pop_front();
    let arrow = if let Some(MenuKey::Arrow(arrow)) = key { arrow } else { IVec2::ZERO };
    focus::set_arrow(context.get_mut(), arrow);
    if key == Some(MenuKey::Press) {
        let enter = |pressed| egui::Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        };
        input.events.extend([enter(true), enter(false)]);
    }
    if key.is_some() {
        redraw.request();
    }
}
