//! Keeps the second half of a double click from pressing whatever the first half brought up.

use bevy_egui::egui::{Id, Pos2, Response};

/// The last click that led to another screen.
#[derive(Clone, Copy)]
struct LastClick {
    time: f64,
    frame: u64,
    place: Pos2,
}

/// Whether this is the second half of a double click, whose first half changed the screen.
pub fn is_second_click(response: &Response, keeps_screen: bool) -> bool {
    const DOUBLE_CLICK_SECONDS: f64 = 0.5;
    // A slow frame can make two quick clicks look far apart in time.
    const DOUBLE_CLICK_FRAMES: u64 = 3;
    const DOUBLE_CLICK_REACH: f32 = 12.0;

    let ctx = &response.ctx;
    let Some(place) = response.interact_pointer_pos() else { return false };
    let now =
        LastClick { time: ctx.input(|input| input.time), frame: ctx.cumulative_frame_nr(), place };
    let is_second = ctx.data(|data| data.get_temp::<LastClick>(Id::NULL)).is_some_and(|last| {
        let soon = now.time - last.time < DOUBLE_CLICK_SECONDS
            || now.frame - last.frame <= DOUBLE_CLICK_FRAMES;
        soon && last.place.distance(place) < DOUBLE_CLICK_REACH
    });
    if !is_second && !keeps_screen {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, now));
    }
    is_second
}
