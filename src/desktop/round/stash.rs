//! Stash: the rules' events are played out one by one, and shared locations are settled.

use bevy::prelude::*;

use super::{Flow, share};
use crate::{
    desktop::state::{Climb, Happened, Intent, Phase, Playing, Sound, Step, Turn},
    rules::Event,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnTransition { exited: Phase::Stash, entered: Phase::Scout },
        |mut climb: ResMut<Climb>| climb.round += 1,
    );
    app.add_systems(OnEnter(Phase::Stash), |mut flow: Flow| flow.pause_for(0.0));
    app.add_systems(
        Update,
        (play_out, answer_share, leave_branch)
            .chain()
            .in_set(Turn::Play)
            .run_if(in_state(Phase::Stash)),
    );
}

/// Shows events and makes the moves that need no person, until one does or the round is over.
fn play_out(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    mut climb: ResMut<Climb>,
    mut flow: Flow,
) -> Result {
    flow.wait();
    while flow.prompt.step == Step::Watch && !flow.is_paused() {
        let Some(&event) = playing.events().get(climb.events_shown) else {
            match playing.automatic_command() {
                Some(command) => playing.play(command)?,
                None => {
                    *flow.prompt =
                        share::offer(&playing.public()).ok_or("the game waits on nobody")?.into()
                }
            }
            continue;
        };
        climb.events_shown += 1;
        commands.trigger(Happened { round: climb.round, event });
        let (seconds, sound) = beat(event, playing.events().get(climb.events_shown));
        flow.pause_for(seconds);
        if let Some(sound) = sound.filter(|_| flow.is_paused()) {
            commands.trigger(sound);
        }
        if event == Event::RoundEnded {
            *flow.prompt = Step::Summary.into();
        }
    }
    Ok(())
}

/// How long an event holds the table, and its sound. Those that belong together come as one.
fn beat(event: Event, next: Option<&Event>) -> (f32, Option<Sound>) {
    match (event, next) {
        (Event::Revealed { .. }, Some(Event::Revealed { .. })) => (0.0, None),
        (Event::Revealed { .. }, _) => (0.9, Some(Sound::Roll)),
        (Event::Oops { spot, .. }, Some(&Event::Oops { spot: same, .. })) if spot == same => {
            (0.0, None)
        }
        (Event::Oops { .. }, _) => (0.45, Some(Sound::Oops)),
        (Event::Gained { .. }, _) => (0.25, Some(Sound::Treat)),
        (Event::Rolled { .. }, _) => (0.8, Some(Sound::Roll)),
        (Event::RoundEnded | Event::Flipped { .. }, _) => (0.0, None),
    }
}

fn answer_share(mut commands: Commands, mut playing: ResMut<Playing>, mut flow: Flow) -> Result {
    while matches!(flow.prompt.step, Step::Share { .. })
        && let Some(intent) = flow.inbox.pop()
    {
        match share::answer(&mut flow.prompt, intent) {
            share::Answer::Heard(sound) => commands.trigger(sound),
            share::Answer::Ignored => {}
            share::Answer::Decided(command) => {
                playing.play(command)?;
                flow.pause_for(0.0);
            }
        }
    }
    Ok(())
}

fn leave_branch(climb: Res<Climb>, mut flow: Flow) {
    while flow.prompt.step == Step::Summary
        && let Some(intent) = flow.inbox.pop()
    {
        if matches!(intent, Intent::Confirm(_)) {
            return flow.enter(if climb.is_on_last_branch() {
                Phase::Scoring
            } else {
                Phase::Scout
            });
        }
    }
}
