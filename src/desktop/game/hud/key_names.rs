//! What each control is called, on the keyboard and on a gamepad.

use crate::desktop::game::RemarkKind;
use crate::desktop::navigation::Shortcut;
use crate::desktop::platform::Device;

/// An action that has a key, and perhaps a gamepad button.
#[derive(Clone, Copy)]
pub enum Control {
    Confirm,
    Back,
    /// On a gamepad, Back's usual button is then a number.
    BackFromBlind,
    SetAgain,
    StepBack,
    StepOn,
    Say(RemarkKind),
    Shortcut(Shortcut),
}

impl Control {
    /// The key, and the gamepad's button if it has one.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::Confirm => ["Enter", "A"],
            Self::Back => ["Backspace", "B"],
            Self::BackFromBlind => ["Backspace", "Down"],
            Self::SetAgain => ["R", "X"],
            Self::StepBack => ["Left", "Left"],
            Self::StepOn => ["Right", "Right"],
            Self::Say(RemarkKind::Claim) => ["C", "X"],
            Self::Say(RemarkKind::Invite) => ["I", "Y"],
            Self::Say(RemarkKind::Quiet) => ["Q", "B"],
            Self::Say(RemarkKind::Accept) => ["Y", "X"],
            Self::Say(RemarkKind::Decline) => ["N", "B"],
            Self::Say(RemarkKind::Withdraw) => ["W", "B"],
            Self::Shortcut(Shortcut::React) => ["G", "L3"],
            Self::Shortcut(Shortcut::Hint) => ["?", "R3"],
            Self::Shortcut(Shortcut::Menu) => ["Esc", "Start"],
            Self::Shortcut(Shortcut::Rules) => ["H", "Select"],
            Self::Shortcut(Shortcut::Log) => ["L", "LB"],
            Self::Shortcut(Shortcut::Standings) => ["S", "RB"],
            Self::Shortcut(Shortcut::WholeTree) => ["T", "LT"],
            Self::Shortcut(Shortcut::Speed) => ["F", "RT"],
            Self::Shortcut(Shortcut::Mute) => ["M", ""],
            Self::Shortcut(Shortcut::FullScreen) => ["F11", ""],
        }
    }

    pub fn on(self, device: Device) -> &'static str {
        self.names()[usize::from(matches!(device, Device::Pad(_)))]
    }
}
