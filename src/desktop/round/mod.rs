//! Drives a game through Scout, Scurry and Stash. These systems ask the rules, and cue the table.

mod beats;
mod ceremony;
mod couch;
mod dice;
#[cfg(test)]
mod dice_tests;
mod flow;
mod hint;
mod keeping;
mod opening;
mod parley;
mod playback;
mod scout;
mod scurry;
mod share;
mod stash;
mod talk;
mod thinking;

use bevy::prelude::*;

#[cfg(test)]
pub use self::hint::Request as HintRequest;
#[cfg(test)]
pub use self::keeping::finish_writing;
#[cfg(test)]
pub use self::thinking::finish_thinking;
use crate::desktop::state::{Inbox, Pace, Pages, Turn, Zoom};

pub fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, hint::plugin, keeping::plugin, thinking::plugin));
    app.add_plugins((scout::plugin, talk::plugin, scurry::plugin, stash::plugin, ceremony::plugin));
    app.add_plugins((opening::plugin, playback::plugin));
    let is_free =
        |pages: Res<Pages>, pace: Res<Pace>| pages.top().is_none() && !pace.is_catching_up();
    app.configure_sets(Update, Turn::Play.run_if(is_free));
    app.add_systems(Update, return_to_branch.after(Turn::Input).before(Turn::Play));
}

/// A choice is made on the branch, so making one leaves the view of the whole tree.
fn return_to_branch(inbox: Res<Inbox>, mut zoom: ResMut<Zoom>) {
    if !inbox.is_empty() {
        *zoom = Zoom::Branch;
    }
}
