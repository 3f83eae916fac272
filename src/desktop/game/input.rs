//! What each key and button means at the table. Most become an [`Intent`], which `round` answers.

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South, West};
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;

use super::gamepad_seats::GamepadSeats;
use super::topic::LookAround;
use super::{Intent, IntentQueue, Prompt, PromptStep, RemarkKind, TalkTurn, Zoom};
use crate::desktop::navigation::{Pages, Screen, Shortcut, UnclaimedPress, route_presses};
use crate::desktop::platform::input::InputPress;
use crate::desktop::platform::{AnimationClock, Device, FrameSet, Redraw, UserSettings};

/// Spots 1 to 6: the left card under the left thumb, and the right card under the right.
const BLIND_BUTTONS: [GamepadButton; 6] = [DPadLeft, DPadUp, DPadRight, West, North, East];

pub fn plugin(app: &mut App) {
    let systems = (forget_unplugged, read_presses.after(route_presses));
    app.add_systems(Update, systems.in_set(FrameSet::Input)).add_observer(use_shortcut);
}

fn read_presses(
    mut commands: Commands,
    mut presses: MessageReader<UnclaimedPress>,
    prompt: Res<Prompt>,
    mut intents: ResMut<IntentQueue>,
) {
    let is_blind = prompt.step.is_blind();
    for &UnclaimedPress(press) in presses.read() {
        match press {
            InputPress::Key { code: KeyCode::ArrowUp, .. } => commands.trigger(LookAround(-1)),
            InputPress::Key { code: KeyCode::ArrowDown | KeyCode::Tab, .. } => {
                commands.trigger(LookAround(1))
            }
            InputPress::Key { code, letter } => intents.extend(key_intent(code, letter)),
            // A stick is too easily knocked to set a die unseen.
            InputPress::Pad { is_stick: true, .. } if is_blind => {}
            InputPress::Pad { button: DPadUp, .. } if !is_blind => commands.trigger(LookAround(-1)),
            InputPress::Pad { button: DPadDown, .. } if !is_blind => {
                commands.trigger(LookAround(1))
            }
            InputPress::Pad { pad, button, .. } => {
                intents.extend(pad_intent(&prompt.step, button, Device::Pad(pad)))
            }
        }
    }
}

fn key_intent(code: KeyCode, letter: Option<char>) -> Option<Intent> {
    let say = |remark| Intent::Say(remark, Device::Keys);
    Some(match (code, letter) {
        (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => {
            Intent::Confirm(Device::Keys)
        }
        (KeyCode::ArrowLeft, _) => Intent::Cycle(-1, Device::Keys),
        (KeyCode::ArrowRight, _) => Intent::Cycle(1, Device::Keys),
        (KeyCode::PageUp, _) => Intent::Leap(-1),
        (KeyCode::PageDown, _) => Intent::Leap(1),
        (KeyCode::Backspace, _) => Intent::Back,
        (_, Some('r')) => Intent::SetAgain,
        (_, Some('c')) => say(RemarkKind::Claim),
        (_, Some('i')) => say(RemarkKind::Invite),
        (_, Some('q')) => say(RemarkKind::Quiet),
        (_, Some('y')) => say(RemarkKind::Accept),
        (_, Some('n')) => say(RemarkKind::Decline),
        (_, Some('w')) => say(RemarkKind::Withdraw),
        _ => Intent::Number(digit(code)?, Device::Keys),
    })
}

/// By the key's place, so that no layout needs Shift or Num Lock.
fn digit(code: KeyCode) -> Option<usize> {
    use KeyCode::*;
    let row = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let pad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    [row, pad].iter().find_map(|keys| keys.iter().position(|&key| key == code))
}

fn pad_intent(step: &PromptStep, button: GamepadButton, device: Device) -> Option<Intent> {
    if let Some(remark) = pad_remark(step, button) {
        return Some(Intent::Say(remark, device));
    }
    if step.is_blind()
        && let Some(index) = BLIND_BUTTONS.iter().position(|&blind| blind == button)
    {
        return Some(Intent::Number(index + 1, device));
    }
    Some(match button {
        South => Intent::Confirm(device),
        DPadLeft => Intent::Cycle(-1, device),
        DPadRight => Intent::Cycle(1, device),
        West => Intent::SetAgain,
        North => Intent::Leap(1),
        // Down stands in for East while that is a spot.
        East | DPadDown => Intent::Back,
        _ => return None,
    })
}

fn pad_remark(step: &PromptStep, button: GamepadButton) -> Option<RemarkKind> {
    let PromptStep::Talk { turn, .. } = step else { return None };
    match (turn, button) {
        (TalkTurn::Speaking { .. }, West) => Some(RemarkKind::Claim),
        (TalkTurn::Speaking { .. }, North) => Some(RemarkKind::Invite),
        (TalkTurn::Speaking { .. }, East) => Some(RemarkKind::Quiet),
        (TalkTurn::Invited(_), West) => Some(RemarkKind::Accept),
        (TalkTurn::Invited(_), East) => Some(RemarkKind::Decline),
        (TalkTurn::LastWord(_), East) => Some(RemarkKind::Withdraw),
        _ => None,
    }
}

fn forget_unplugged(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut gamepad_seats: ResMut<GamepadSeats>,
    mut redraw: ResMut<Redraw>,
) {
    for connection in connections.read().filter(|connection| connection.disconnected()) {
        gamepad_seats.drop_pad(connection.gamepad);
        redraw.request();
    }
}

fn use_shortcut(
    shortcut: On<Shortcut>,
    screen: Res<State<Screen>>,
    pages: Res<Pages>,
    mut zoom: ResMut<Zoom>,
    mut clock: ResMut<AnimationClock>,
    mut settings: ResMut<UserSettings>,
) {
    match *shortcut.event() {
        _ if *screen.get() != Screen::Table => {}
        Shortcut::WholeTree if pages.top().is_none() => zoom.toggle(),
        Shortcut::Speed => {
            clock.speed = clock.speed.next();
            settings.preferences.speed = clock.speed;
        }
        _ => {}
    }
}
