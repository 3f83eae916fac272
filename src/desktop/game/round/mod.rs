//! Takes a game through Scout, Scurry and Stash. These systems turn intents into moves for the
//! host, and its events into cues for the table.

mod ceremony;
mod dice;
#[cfg(test)]
mod dice_tests;
mod flow;
mod gamepad_dice;
mod gestures;
mod guests;
mod hint;
mod host_link;
mod opening;
mod playback;
mod scout;
mod scurry;
mod share;
mod stash;
mod talk;
mod talk_input;
mod timing;

use bevy::prelude::*;

use super::{IntentQueue, Zoom};
use crate::desktop::navigation::Pages;
use crate::desktop::platform::{AnimationClock, FrameSet};

#[cfg(test)]
pub use self::hint::Request as HintRequest;
#[cfg(test)]
pub use self::host_link::testing;

pub fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, gestures::plugin, hint::plugin, host_link::plugin));
    app.add_plugins((scout::plugin, talk::plugin, scurry::plugin, stash::plugin, ceremony::plugin));
    app.add_plugins((guests::plugin, opening::plugin, playback::plugin));
    let is_free = |pages: Res<Pages>, clock: Res<AnimationClock>| {
        pages.top().is_none() && !clock.is_catching_up()
    };
    app.configure_sets(Update, FrameSet::Play.run_if(is_free));
    app.add_systems(Update, return_to_branch.after(FrameSet::Input).before(FrameSet::Play));
}

/// A choice is made on the branch, so making one leaves the view of the whole tree.
fn return_to_branch(intents: Res<IntentQueue>, mut zoom: ResMut<Zoom>) {
    if !intents.is_empty() {
        *zoom = Zoom::Branch;
    }
}
