//! Sends a person's gesture to the host, and cues the table with what came of it.

use bevy::prelude::*;

use super::host_link::HostLink;
use crate::desktop::game::cues::GestureShown;
use crate::desktop::game::intent::GestureChosen;
use crate::host::SeatMove;

pub fn plugin(app: &mut App) {
    app.add_observer(make_gesture);
}

fn make_gesture(chosen: On<GestureChosen>, mut commands: Commands, mut link: HostLink) -> Result {
    link.submit(chosen.seat, SeatMove::Gesture(chosen.gesture))?;
    if let Some(exchange) = link.view.last_exchange.clone() {
        commands.trigger(GestureShown(exchange));
    }
    Ok(())
}
