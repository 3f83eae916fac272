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
mod parley;
mod scout;
mod scurry;
mod share;
mod stash;
mod talk;
mod thinking;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{hint::Request as HintRequest, thinking::finish_thinking};
use super::state::{
    Climb, Couch, Inbox, Pages, Playing, Prompt, Ready, Reckoning, Screen, Turn, Zoom,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, hint::plugin, keeping::plugin, thinking::plugin));
    app.add_plugins((scout::plugin, talk::plugin, scurry::plugin, stash::plugin, ceremony::plugin));
    app.add_systems(OnEnter(Screen::Dealing), clear_table);
    app.configure_sets(Update, Turn::Play.run_if(|pages: Res<Pages>| pages.top().is_none()));
    app.add_systems(Update, return_to_branch.after(Turn::Input).before(Turn::Play));
}

fn clear_table(
    mut commands: Commands,
    playing: Res<Playing>,
    mut screen: ResMut<NextState<Screen>>,
) {
    commands.insert_resource(Climb { rounds: playing.public().tiers().len(), ..default() });
    commands.insert_resource(Couch::default());
    commands.insert_resource(Inbox::default());
    commands.insert_resource(Pages::default());
    commands.insert_resource(Prompt::default());
    commands.insert_resource(Ready::default());
    commands.insert_resource(Reckoning::default());
    commands.insert_resource(Zoom::Branch);
    screen.set(Screen::Table);
}

/// A choice is made on the branch, so making one leaves the view of the whole tree.
fn return_to_branch(inbox: Res<Inbox>, mut zoom: ResMut<Zoom>) {
    if !inbox.is_empty() {
        *zoom = Zoom::Branch;
    }
}
