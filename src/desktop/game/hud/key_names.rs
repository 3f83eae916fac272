//! What each control is called, on the keyboard and on a gamepad.

use crate::desktop::game::intent::{Device, Gambit, Tool};

#[derive(Clone, Copy)]
pub enum Control {
    Confirm,
    Back,
    /// On a gamepad, Back's usual button is then a number.
    BackFromBlind,
    SetAgain,
    StepBack,
    StepOn,
    Say(Gambit),
    Tool(Tool),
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
            Self::Say(Gambit::Claim) => ["C", "X"],
            Self::Say(Gambit::Invite) => ["I", "Y"],
            Self::Say(Gambit::Quiet) => ["Q", "B"],
            Self::Say(Gambit::Accept) => ["Y", "X"],
            Self::Say(Gambit::Decline) => ["N", "B"],
            Self::Tool(Tool::Hint) => ["?", "R3"],
            Self::Tool(Tool::Menu) => ["Esc", "Start"],
            Self::Tool(Tool::Rules) => ["H", "Select"],
            Self::Tool(Tool::Log) => ["L", "LB"],
            Self::Tool(Tool::Standings) => ["S", "RB"],
            Self::Tool(Tool::WholeTree) => ["T", "LT"],
            Self::Tool(Tool::Speed) => ["F", "RT"],
            Self::Tool(Tool::Mute) => ["M", ""],
            Self::Tool(Tool::FullScreen) => ["F11", ""],
        }
    }

    pub fn on(self, device: Device) -> &'static str {
        self.names()[usize::from(matches!(device, Device::Pad(_)))]
    }
}
