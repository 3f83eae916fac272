//! What each key and button means at the table. Most become an [`Intent`], which `round` answers.

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South, West};
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;

use super::gamepad_seats::GamepadSeats;
use super::topic::LookAround;
use super::{Intent, IntentQueue, Prompt, PromptStep, RemarkKind, TalkTurn, Zoom};
use crate::desktop::navigation::{Pages, Screen, Shortcut, UnclaimedPress, route_presses};
use crate::desktop::platform::input::{InputPress, PadPush, PlainKey};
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
            InputPress::Key(PlainKey::Named(KeyCode::ArrowUp)) => commands.trigger(LookAround(-1)),
            InputPress::Key(PlainKey::Named(KeyCode::ArrowDown | KeyCode::Tab)) => {
                commands.trigger(LookAround(1))
            }
            InputPress::Key(key) => intents.extend(key_intent(key)),
            InputPress::Chord(..) => {}
            // A stick is too easily knocked to set a die unseen.
            InputPress::Pad { push: PadPush::Stick, .. } if is_blind => {}
            // No spot has the number 0, so this takes back whatever the first button set.
            InputPress::Pad { pad, push: PadPush::Rolled, .. } if is_blind => {
                intents.push(Intent::Number(0, Device::Pad(pad)))
            }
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

fn key_intent(key: PlainKey) -> Option<Intent> {
    use PlainKey::{Digit, Letter, Named};
    let say = |remark| Intent::Say(remark, Device::Keys);
    Some(match key {
        Named(KeyCode::Enter | KeyCode::Space) => Intent::Confirm(Device::Keys),
        Named(KeyCode::ArrowLeft) => Intent::Cycle(-1, Device::Keys),
        Named(KeyCode::ArrowRight) => Intent::Cycle(1, Device::Keys),
        Named(KeyCode::PageUp) => Intent::Leap(-1),
        Named(KeyCode::PageDown) => Intent::Leap(1),
        Named(KeyCode::Backspace) => Intent::Back,
        Letter('r') => Intent::SetAgain,
        Letter('c') => say(RemarkKind::Claim),
        Letter('i') => say(RemarkKind::Invite),
        Letter('q') => say(RemarkKind::Quiet),
        Letter('y') => say(RemarkKind::Accept),
        Letter('n') => say(RemarkKind::Decline),
        Letter('w') => say(RemarkKind::Withdraw),
        Digit(number) => Intent::Number(number, Device::Keys),
        Named(_) | Letter(_) => return None,
    })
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
