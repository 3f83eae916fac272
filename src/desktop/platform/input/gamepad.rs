//! Gamepads. The left stick does what the direction pad does, except that it never sets a die blind.

use GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, LeftTrigger2, North, RightThumb,
    RightTrigger, RightTrigger2, Select, South, Start, West,
};
use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::intent::{Device, Intent, IntentQueue, LastDevice, RemarkKind, Shortcut};
use crate::desktop::game::prompt::{Prompt, PromptStep, TalkTurn};
use crate::desktop::game::topic::LookAround;
use crate::desktop::navigation::{FrameSet, MenuKey, MenuKeys, Pages};
use crate::desktop::platform::clock::{AmbientMotion, Redraw};

/// Spots 1 to 6: the left card under the left thumb, and the right card under the right.
const BLIND_BUTTONS: [GamepadButton; 6] = [DPadLeft, DPadUp, DPadRight, West, North, East];
/// A stick counts once it passes the first, and again only after coming back within the second.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;

pub fn plugin(app: &mut App) {
    let systems = (forget_unplugged, read_buttons, read_sticks).chain();
    app.add_systems(Update, systems.in_set(FrameSet::Input));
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

fn read_buttons(mut buttons: MessageReader<GamepadButtonStateChangedEvent>, mut pads: Pads) {
    for press in buttons.read().filter(|button| button.state.is_pressed()) {
        pads.press(press.entity, press.button);
    }
}

fn read_sticks(
    sticks: Query<(Entity, &Gamepad)>,
    mut pushed: Local<EntityHashMap<bool>>,
    mut pads: Pads,
) {
    for (pad, gamepad) in &sticks {
        let stick = gamepad.left_stick();
        let was_pushed = pushed.get(&pad) == Some(&true);
        let is_pushed = stick.length() > if was_pushed { STICK_RELEASED } else { STICK_PUSHED };
        pushed.insert(pad, is_pushed);
        if is_pushed && !was_pushed && !pads.is_setting_blind() {
            let (across, along) = ([DPadLeft, DPadRight], [DPadDown, DPadUp]);
            let is_across = stick.x.abs() > stick.y.abs();
            let (buttons, lean) = if is_across { (across, stick.x) } else { (along, stick.y) };
            pads.press(pad, buttons[usize::from(lean > 0.0)]);
        }
    }
}

#[derive(SystemParam)]
struct Pads<'w, 's> {
    commands: Commands<'w, 's>,
    pages: Res<'w, Pages>,
    prompt: Res<'w, Prompt>,
    intents: ResMut<'w, IntentQueue>,
    menu_keys: ResMut<'w, MenuKeys>,
    last: ResMut<'w, LastDevice>,
    redraw: ResMut<'w, Redraw>,
    ambient: ResMut<'w, AmbientMotion>,
}

impl Pads<'_, '_> {
    fn is_setting_blind(&self) -> bool {
        self.pages.top().is_none() && self.prompt.step.is_blind()
    }

    fn press(&mut self, pad: Entity, button: GamepadButton) {
        let device = Device::Pad(pad);
        self.last.0 = device;
        self.redraw.request();
        self.ambient.freshen();
        match button {
            Start => self.commands.trigger(Shortcut::Menu),
            Select => self.commands.trigger(Shortcut::Rules),
            LeftTrigger => self.commands.trigger(Shortcut::Log),
            RightTrigger => self.commands.trigger(Shortcut::Standings),
            LeftTrigger2 => self.commands.trigger(Shortcut::WholeTree),
            RightTrigger2 => self.commands.trigger(Shortcut::Speed),
            RightThumb => self.commands.trigger(Shortcut::Hint),
            _ if self.pages.top().is_some() => self.press_in_menu(button),
            _ => self.press_at_table(device, button),
        }
    }

    fn press_in_menu(&mut self, button: GamepadButton) {
        self.menu_keys.0.push_back(match button {
            South => MenuKey::Press,
            DPadLeft => MenuKey::Arrow(IVec2::NEG_X),
            DPadRight => MenuKey::Arrow(IVec2::X),
            DPadUp => MenuKey::Arrow(IVec2::NEG_Y),
            DPadDown => MenuKey::Arrow(IVec2::Y),
            East => return self.commands.trigger(Shortcut::Menu),
            _ => return,
        });
    }

    fn press_at_table(&mut self, device: Device, button: GamepadButton) {
        if let Some(gambit) = gambit(&self.prompt.step, button) {
            return self.intents.push(Intent::Say(gambit, device));
        }
        let is_blind = self.is_setting_blind();
        let blind_spot = BLIND_BUTTONS.iter().position(|&blind| is_blind && blind == button);
        self.intents.push(match (blind_spot, button) {
            (Some(index), _) => Intent::Number(index + 1, device),
            (_, South) => Intent::Confirm(device),
            (_, DPadDown) if is_blind => Intent::Back,
            (_, DPadLeft) => Intent::Shift(-1, device),
            (_, DPadRight) => Intent::Shift(1, device),
            (_, DPadUp) => return self.commands.trigger(LookAround(-1)),
            (_, DPadDown) => return self.commands.trigger(LookAround(1)),
            (_, West) => Intent::SetAgain,
            (_, North) => Intent::Leap(1),
            (_, East) => Intent::Back,
            _ => return,
        });
    }
}

fn gambit(step: &PromptStep, button: GamepadButton) -> Option<RemarkKind> {
    let PromptStep::Talk { turn, .. } = step else { return None };
    match (turn, button) {
        (TalkTurn::Speaking { .. }, West) => Some(RemarkKind::Claim),
        (TalkTurn::Speaking { .. }, North) => Some(RemarkKind::Invite),
        (TalkTurn::Speaking { .. }, East) => Some(RemarkKind::Quiet),
        (TalkTurn::Invited(_), West) => Some(RemarkKind::Accept),
        (TalkTurn::Invited(_), East) => Some(RemarkKind::Decline),
        _ => None,
    }
}
