//! Who holds which gamepad, at a table where everyone sets their die at once.

use bevy::prelude::*;

use crate::desktop::platform::Device;
use crate::rules::Seat;

/// Which device each seat has claimed. It is empty unless all set their dice at once.
#[derive(Resource, Default)]
pub struct GamepadSeats(Vec<(Seat, Device)>);

impl GamepadSeats {
    /// A gamepad serves one seat. The keys and the mouse go together, and may serve several.
    pub fn join(&mut self, seat: Seat, device: Device) -> bool {
        let is_free = !matches!(device, Device::Pad(_)) || self.seats_of(device).next().is_none();
        if is_free {
            self.0.push((seat, holder(device)));
        }
        is_free
    }

    pub fn drop_pad(&mut self, pad: Entity) {
        self.0.retain(|&(_, device)| device != Device::Pad(pad));
    }

    pub fn has_joined(&self, seat: Seat) -> bool {
        self.0.iter().any(|&(joined, _)| joined == seat)
    }

    pub fn seats_of(&self, device: Device) -> impl Iterator<Item = Seat> {
        self.0.iter().filter(move |&&(_, held)| held == holder(device)).map(|&(seat, _)| seat)
    }

    /// Any device may choose for a seat that has none.
    pub fn lets(&self, device: Device, seat: Seat) -> bool {
        !self.has_joined(seat) || self.seats_of(device).any(|own| own == seat)
    }
}

fn holder(device: Device) -> Device {
    if device == Device::Mouse { Device::Keys } else { device }
}
