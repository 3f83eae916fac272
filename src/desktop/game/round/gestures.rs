//! Sends a person's gesture to the host, and cues the table with each that the host reports.

use bevy::prelude::*;

use super::host_link::HostLink;
use crate::desktop::game::GameView;
use crate::desktop::game::cues::GestureShown;
use crate::desktop::game::intent::GestureChosen;
use crate::desktop::navigation::Screen;
use crate::desktop::platform::{FrameSet, Redraw};
use crate::host::{Exchange, SeatMove};

pub fn plugin(app: &mut App) {
    app.init_resource::<CuedExchange>().add_observer(make_gesture);
    app.add_systems(OnExit(Screen::Table), |mut cued: ResMut<CuedExchange>| *cued = default());
    app.add_systems(Update, cue_gesture.after(FrameSet::Play).run_if(in_state(Screen::Table)));
}

/// The latest gesture that the table has dealt with.
#[derive(Resource, Default)]
enum CuedExchange {
    /// One from before the table was laid is not acted out again.
    #[default]
    JustLaid,
    UpTo(Option<Exchange>),
}

fn make_gesture(
    chosen: On<GestureChosen>,
    mut link: HostLink,
    mut redraw: ResMut<Redraw>,
) -> Result {
    redraw.request();
    Ok(link.submit(chosen.seat, SeatMove::Gesture(chosen.gesture))?)
}

fn cue_gesture(mut commands: Commands, view: Res<GameView>, mut cued: ResMut<CuedExchange>) {
    match (&*cued, &view.last_exchange) {
        (CuedExchange::UpTo(known), latest) if known == latest => return,
        (CuedExchange::UpTo(_), Some(latest)) => commands.trigger(GestureShown(latest.clone())),
        _ => {}
    }
    *cued = CuedExchange::UpTo(view.last_exchange.clone());
}
