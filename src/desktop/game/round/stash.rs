//! Stash: the host's events are played out one by one, and people take their shares.

use bevy::prelude::*;

use super::flow::Flow;
use super::host_link::{HostLink, ShownMoment};
use super::timing::RoundTiming;
use super::{playback, share};
use crate::desktop::game::cues::{BotCommented, EventShown, RevealStarted, RollStarted};
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::{GameView, Intent, Phase, PromptStep, ShownProgress};
use crate::desktop::platform::{FrameSet, PlaySound};
use crate::rules::{Event, Moment};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnTransition { exited: Phase::Stash, entered: Phase::Scout },
        |mut progress: ResMut<ShownProgress>| progress.round += 1,
    );
    app.add_systems(OnEnter(Phase::Stash), begin);
    let systems = (answer_share, play_out.run_if(not(playback::is_paused)), leave_branch);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Play).run_if(in_state(Phase::Stash)));
}

#[derive(Resource, Default)]
struct Stashing {
    timing: RoundTiming,
    /// A skip that had to wait for another seat, and goes on when it has chosen.
    is_skip_owed: bool,
}

fn begin(mut commands: Commands, mut flow: Flow) {
    commands.insert_resource(Stashing::default());
    flow.pause_for(0.0);
}

/// Shows events until a person must choose, or the round is over. It sends the host no moves.
fn play_out(
    mut commands: Commands,
    view: Res<GameView>,
    mut progress: ResMut<ShownProgress>,
    mut moment: ResMut<ShownMoment>,
    mut stashing: ResMut<Stashing>,
    mut flow: Flow,
) -> Result {
    flow.clock.skipping |= stashing.is_skip_owed;
    stashing.is_skip_owed = false;
    flow.wait();
    while flow.prompt.step == PromptStep::NothingAsked && !flow.is_waiting() {
        if progress.shown_this_round(&view).last() == Some(&Event::RoundEnded) {
            *flow.prompt = PromptStep::Summary.into();
            moment.0 = Moment::Summary;
            if let Some(line) = view.comment.clone() {
                commands.trigger(BotCommented(line));
            }
            break;
        }
        let Some(&event) = view.events.get(progress.events_shown) else {
            if view.asks_someone_here() {
                *flow.prompt = share::offer(&view.public).ok_or("no share is due")?.into();
            } else if !view.is_replay() {
                stashing.is_skip_owed = flow.intents.drain_for_skip() || flow.clock.skipping;
            }
            break;
        };
        let to_come = [progress.rest_of_round(&view), &view.forecast].concat();
        let pauses = stashing.timing.pauses(event, &to_come);
        if pauses.before > 0.0 && !progress.is_building_up {
            progress.is_building_up = true;
            match event {
                Event::Rolled { spot, pair, .. } => {
                    commands.trigger(RollStarted { spot, pair, seconds: pauses.before })
                }
                _ => commands.trigger(RevealStarted),
            }
            flow.pause_for(pauses.before);
            continue;
        }
        progress.is_building_up = false;
        progress.events_shown += 1;
        stashing.timing.spend(event, pauses);
        commands.trigger(EventShown { round: progress.round, event });
        flow.pause_for(pauses.after);
    }
    Ok(())
}

fn answer_share(
    mut commands: Commands,
    mut link: HostLink,
    gamepad_seats: Res<GamepadSeats>,
    mut flow: Flow,
) -> Result {
    while matches!(flow.prompt.step, PromptStep::Share { .. })
        && let Some(intent) = flow.intents.pop()
    {
        match share::answer(&mut flow.prompt, intent, &gamepad_seats) {
            share::Answer::Heard(effect) => commands.trigger(PlaySound(effect)),
            share::Answer::Ignored => {}
            share::Answer::Decided(seat, choice) => {
                link.submit(seat, choice)?;
                flow.pause_for(0.0);
            }
        }
    }
    Ok(())
}

fn leave_branch(progress: Res<ShownProgress>, mut flow: Flow) {
    while flow.prompt.step == PromptStep::Summary
        && let Some(intent) = flow.intents.pop()
    {
        if matches!(intent, Intent::Confirm(_)) {
            flow.enter(if progress.is_on_last_branch() { Phase::Scoring } else { Phase::Scout });
            return;
        }
    }
}
