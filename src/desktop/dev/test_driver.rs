//! Plays the game as a player would, by the very messages that a window and a gamepad send.

use std::collections::{HashMap, HashSet, VecDeque};

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::desktop::game::{GameView, Prompt, PromptStep, TalkTurn};
use crate::desktop::navigation::requests::StartGame;
use crate::desktop::navigation::{Page, Pages};
use crate::desktop::platform::{Canvas, LoadingCover};
use crate::desktop::tales::play::NO_OPTION;
use crate::desktop::ui::focus::Focused;
use crate::host::PreparedGame;
use crate::rules::LocationKind;

const DIGITS: [KeyCode; 6] = [
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
];

/// The first turn towards the nearest stop from which some direction is untried. `map` has, for each
/// stop, where each direction that was tried led.
fn way_to_the_unknown(map: &HashMap<usize, Vec<usize>>, here: usize) -> Option<usize> {
    let mut queue = VecDeque::from([(here, None)]);
    let mut seen = HashSet::from([here]);
    while let Some((stop, first_turn)) = queue.pop_front() {
        let ends = map.get(&stop).map_or(&[][..], Vec::as_slice);
        if ends.len() < 4 {
            return first_turn.or(Some(ends.len()));
        }
        let fresh = ends.iter().enumerate().filter(|&(_, &end)| seen.insert(end));
        queue.extend(fresh.map(|(turn, &end)| (end, first_turn.or(Some(turn)))));
    }
    None
}

/// Anything that can run the game frame by frame, and so play it.
pub trait TestDriver {
    fn world(&mut self) -> &mut World;
    fn frame(&mut self);

    fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    fn step(&mut self) -> PromptStep {
        self.world().resource::<Prompt>().step.clone()
    }

    fn page(&mut self) -> Option<Page> {
        self.world().resource::<Pages>().top()
    }

    fn view(&mut self) -> &GameView {
        self.world().resource()
    }

    fn start(&mut self, game: PreparedGame) {
        StartGame(game).apply(self.world());
        self.settle();
    }

    /// Runs until the game asks for something.
    fn settle(&mut self) {
        self.frames(4);
        for _ in 0..20_000 {
            let is_asking = self.step() != PromptStep::NothingAsked || self.page().is_some();
            if is_asking && !self.world().resource::<LoadingCover>().is_closed {
                return;
            }
            self.frame();
        }
        panic!("the table never asks for anything");
    }

    /// The key for whatever is asked. Seats go in pairs where they can share.
    fn choice(&mut self) -> KeyCode {
        let locations = self.view().public.locations.clone();
        let shared = locations.iter().position(|location| location.kind != LocationKind::Single);
        match self.step() {
            PromptStep::Talk { turn: TalkTurn::LastWord(last_word), .. } => {
                DIGITS[last_word.spot.index()]
            }
            PromptStep::Talk { .. } if self.view().lone_player().is_some() => {
                DIGITS[shared.unwrap_or(0)]
            }
            PromptStep::Pick { seat, .. } | PromptStep::Blind { seat, .. } => {
                DIGITS[(shared.unwrap_or(0) + seat.index() / 2) % locations.len()]
            }
            _ => DIGITS[1],
        }
    }

    fn answer(&mut self) {
        let choice = self.choice();
        self.send_key(choice);
        self.send_key(KeyCode::Enter);
        self.settle();
    }

    fn window(&mut self) -> Entity {
        let world = self.world();
        world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).expect("one window")
    }

    /// A window sends each event twice: by its own type, and in one stream with all the others.
    fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.world().write_message(event.clone().into());
        self.world().write_message(event);
    }

    fn send_key(&mut self, key_code: KeyCode) {
        let window = self.window();
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        }
    }

    fn key(&mut self, key_code: KeyCode) {
        self.send_key(key_code);
        self.frames(4);
    }

    /// The place and label of the menu's focus.
    fn focus(&mut self) -> (usize, String) {
        let stops = &self.world().resource::<Focused>().stops;
        let place =
            stops.iter().position(|&(_, has_focus)| has_focus).expect("something has the focus");
        (place, stops[place].0.clone())
    }

    /// Wanders over a menu by the direction pad until `is_there`.
    fn wander(&mut self, pad: Entity, mut is_there: impl FnMut((usize, String)) -> bool) {
        use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
        let mut map: HashMap<usize, Vec<usize>> = HashMap::new();
        for _ in 0..3000 {
            let (here, label) = self.focus();
            if is_there((here, label)) {
                return;
            }
            let Some(turn) = way_to_the_unknown(&map, here) else { break };
            self.send_button(pad, [DPadUp, DPadDown, DPadLeft, DPadRight][turn]);
            self.frames(2);
            let known = map.entry(here).or_default();
            let there = self.focus().0;
            match known.get_mut(turn) {
                Some(end) => *end = there,
                None => known.push(there),
            }
        }
        let stops = self.world().resource::<Focused>().stops.iter().enumerate();
        let unseen: Vec<_> = stops.filter(|(place, _)| !map.contains_key(place)).collect();
        panic!("the gamepad is stranded, and never reached {unseen:?}");
    }

    fn press_button(&mut self, pad: Entity, label: &str) {
        self.wander(pad, |(_, focused)| focused == label);
        self.press(pad, GamepadButton::South);
        self.frames(3);
    }

    /// In a tale, takes the option that is preselected, or else the first.
    fn take_tale_option(&mut self, pad: Entity) {
        if self.focus().1 == NO_OPTION {
            self.press(pad, GamepadButton::DPadDown);
        }
        self.press(pad, GamepadButton::South);
    }

    /// Moves the pointer to a place on the canvas.
    fn point(&mut self, place: Vec2) {
        let window = self.window();
        let world = self.world();
        let canvas = world.resource::<Canvas>();
        let pixel = (place * Vec2::new(1.0, -1.0) + canvas.size / 2.0) * canvas.pixels_per_unit;
        let mut state = world.get_mut::<Window>(window).expect("it is a window");
        let position = pixel / state.scale_factor();
        state.set_cursor_position(Some(position));
        self.send(CursorEntered { window });
        self.send(CursorMoved { window, position, delta: None });
        self.frames(2);
    }

    fn plug_in_pad(&mut self) -> Entity {
        let pad = self.world().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        self.world().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frame();
        pad
    }

    fn send_button(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.world().write_message(RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
        }
    }

    fn press(&mut self, pad: Entity, button: GamepadButton) {
        self.send_button(pad, button);
        self.frames(4);
    }
}
