//! What a player asks for, by key, mouse or gamepad.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::desktop::platform::Device;
use crate::host::Controller;
use crate::remote::Order;
use crate::rules::{Gesture, Seat, Slot, Spot};

/// Something that a player asks for at the table, whichever device it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// The option with this number, as it is shown.
    Number(usize, Device),
    /// The option before or after the chosen one.
    Cycle(isize, Device),
    /// A click on a location, or on one of its rewards.
    Point(Spot, Option<Slot>),
    Confirm(Device),
    /// Set a die again. In a replay it plays the branch again, and at the end it opens the review.
    SetAgain,
    /// In a replay, the branch before or after.
    Leap(isize),
    Say(RemarkKind, Device),
    Back,
    /// Sent for a step towards a choice that is not yet made.
    ClearMistake,
}

/// A kind of remark. What it is about is the spot that is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Claim,
    Invite,
    Quiet,
    Accept,
    Decline,
    Withdraw,
}

/// The intents that wait to be answered. It is a queue and not messages, so that each is answered
/// once, by whichever phase is current when its turn comes.
#[derive(Resource, Default)]
pub struct IntentQueue(VecDeque<Intent>);

impl IntentQueue {
    pub fn push(&mut self, intent: Intent) {
        self.0.push_back(intent);
    }

    pub fn extend(&mut self, intent: Option<Intent>) {
        self.0.extend(intent);
    }

    pub fn pop(&mut self) -> Option<Intent> {
        self.0.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Empties the queue, and says whether it held a request to go on.
    pub fn drain_for_skip(&mut self) -> bool {
        self.0.drain(..).any(|intent| matches!(intent, Intent::Confirm(_)))
    }
}

impl Intent {
    /// Where it came from, if it chooses anything.
    pub fn device(self) -> Option<Device> {
        match self {
            Self::Number(_, device)
            | Self::Cycle(_, device)
            | Self::Confirm(device)
            | Self::Say(_, device) => Some(device),
            Self::Point(..) => Some(Device::Mouse),
            Self::SetAgain | Self::Leap(_) | Self::Back | Self::ClearMistake => None,
        }
    }

    /// The index that this intent chooses among `count` options, where `chosen` is the present one.
    pub fn choice(self, chosen: Option<usize>, count: usize) -> Option<usize> {
        match (self, chosen) {
            (Self::Number(number, _), _) => number.checked_sub(1).filter(|&index| index < count),
            (Self::Cycle(step, _), Some(index)) => {
                Some((index + count).wrapping_add_signed(step) % count)
            }
            (Self::Cycle(step, _), None) => Some(if step < 0 { count - 1 } else { 0 }),
            _ => None,
        }
    }
}

/// A person asks to make a gesture. It is no [`Intent`], since no phase has to wait for it.
#[derive(Event)]
pub struct GestureChosen {
    pub seat: Seat,
    pub gesture: Gesture,
}

/// A request to leave the replay that is on the table, for wherever it was opened from.
#[derive(Event)]
pub struct LeaveReplay;

/// A change to how the game on the table is played, which takes effect at once.
#[derive(Event, Clone, Copy)]
pub enum ChangeTable {
    Seat(Seat, Controller),
    /// The settings hold the new way of setting dice.
    DiceEntry,
}

/// What the host of a game with phones asks of it.
#[derive(Event, Clone, Copy)]
pub struct GiveOrder(pub Order);
