//! Drives a game through Scout, Scurry and Stash. These systems ask the rules, and cue the table.

mod dice;
#[cfg(test)]
mod dice_tests;
mod scoring;
mod scout;
mod scurry;
mod share;
mod stash;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::state::{
    Awake, Climb, Folder, Inbox, Notice, Pace, Pages, Phase, Playing, Prompt, Ready, Screen, Turn,
    Zoom,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pause>().add_plugins((
        scout::plugin,
        scurry::plugin,
        stash::plugin,
        scoring::plugin,
    ));
    app.add_systems(OnEnter(Screen::Dealing), clear_table);
    app.add_systems(Last, |mut pace: ResMut<Pace>| pace.skipping = false);
    app.configure_sets(Update, Turn::Play.run_if(|pages: Res<Pages>| pages.top().is_none()));
    app.add_systems(Update, return_to_branch.after(Turn::Input).before(Turn::Play));
    app.add_systems(Update, keep_game.after(Turn::Play).run_if(in_state(Screen::Table)));
}

fn clear_table(
    mut commands: Commands,
    playing: Res<Playing>,
    mut screen: ResMut<NextState<Screen>>,
) {
    commands.insert_resource(Climb { rounds: playing.public().tiers().len(), ..default() });
    commands.insert_resource(Kept::default());
    commands.insert_resource(Inbox::default());
    commands.insert_resource(Pages::default());
    commands.insert_resource(Ready::default());
    commands.insert_resource(Zoom::Branch);
    screen.set(Screen::Table);
}

/// A choice is made on the branch, so making one leaves the view of the whole tree.
fn return_to_branch(inbox: Res<Inbox>, mut zoom: ResMut<Zoom>) {
    if !inbox.is_empty() {
        *zoom = Zoom::Branch;
    }
}

#[derive(Resource, Default)]
struct Kept {
    /// How many events the game had at the last write.
    events: Option<usize>,
    warned: bool,
}

fn keep_game(
    playing: Res<Playing>,
    folder: Res<Folder>,
    mut kept: ResMut<Kept>,
    mut notice: ResMut<Notice>,
) {
    let events = Some(playing.events().len());
    if std::mem::replace(&mut kept.events, events) == events {
        return;
    }
    if let Err(error) = playing.keep(&folder)
        && !std::mem::replace(&mut kept.warned, true)
    {
        notice.0 = Some(format!("You can play on, but this game is not being saved. {error}"));
    }
}

/// Seconds that the table still needs for what it is showing.
#[derive(Resource, Default)]
struct Pause(f32);

/// Waiting for the table, and moving on from it.
#[derive(SystemParam)]
struct Flow<'w> {
    pause: ResMut<'w, Pause>,
    pace: ResMut<'w, Pace>,
    awake: ResMut<'w, Awake>,
    time: Res<'w, Time>,
    next_phase: ResMut<'w, NextState<Phase>>,
    inbox: ResMut<'w, Inbox>,
    prompt: ResMut<'w, Prompt>,
}

impl Flow<'_> {
    fn pause_for(&mut self, seconds: f32) {
        *self.prompt = Prompt::default();
        self.pause.0 = if self.pace.is_instant() { 0.0 } else { seconds };
    }

    /// Counts this frame off the pause. What is pressed meanwhile may skip it, but chooses nothing.
    fn wait(&mut self) {
        if self.is_paused() {
            self.awake.stir();
            self.pace.skipping |= self.inbox.drain_for_skip();
            self.pause.0 -= self.pace.step(&self.time);
        }
    }

    fn is_paused(&self) -> bool {
        self.pause.0 > 0.0
    }

    fn enter(&mut self, phase: Phase) {
        self.awake.stir();
        self.next_phase.set(phase);
    }
}
