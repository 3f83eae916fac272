//! Stash: the rules' events are played out one by one, and shared locations are settled.

use bevy::prelude::*;

use super::flow::Flow;
use super::host_link::RoundBookmark;
use super::thinking::Thinking;
use super::{playback, share, timing};
use crate::desktop::game::cues::{BotCommented, EventShown, PlaySound, RevealStarted, RollStarted};
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::intent::Intent;
use crate::desktop::game::prompt::PromptStep;
use crate::desktop::game::view::{GameView, ShownProgress};
use crate::desktop::navigation::{FrameSet, Phase};
use crate::host::Line;
use crate::rules::{Event, Moment};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnTransition { exited: Phase::Stash, entered: Phase::Scout },
        |mut progress: ResMut<ShownProgress>| progress.round += 1,
    );
    app.init_resource::<Afterthought>();
    app.add_systems(OnEnter(Phase::Stash), time_round);
    app.add_systems(OnExit(Phase::Stash), |mut afterthought: ResMut<Afterthought>| {
        afterthought.0 = None
    });
    app.add_systems(
        Update,
        (answer_share, play_out.run_if(not(playback::is_paused)), leave_branch)
            .chain()
            .in_set(FrameSet::Play)
            .run_if(in_state(Phase::Stash)),
    );
}

/// What a character will say once the round is settled.
#[derive(Resource, Default)]
pub struct Afterthought(pub Option<Line>);

#[derive(Resource)]
struct Timing {
    /// The share of their usual time that this round's outcomes get.
    squeeze: f32,
    /// Whether the next event has had its build-up.
    heralded: bool,
    /// A skip that had to wait for a bot, and goes on when it has chosen.
    skip_owed: bool,
}

fn time_round(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    mut flow: Flow,
) {
    let mut round = [&view.events()[progress.events_shown..], &view.rest_of_round()].concat();
    round.truncate(
        round.iter().position(|&event| event == Event::RoundEnded).unwrap_or(round.len()),
    );
    commands.insert_resource(Timing {
        squeeze: timing::squeeze(&round),
        heralded: false,
        skip_owed: false,
    });
    flow.pause_for(0.0);
}

/// Shows events and makes the moves that need no person, until one does or the round is over.
fn play_out(
    mut commands: Commands,
    mut view: ResMut<GameView>,
    (mut progress, mut place): (ResMut<ShownProgress>, ResMut<RoundBookmark>),
    (mut timing, mut afterthought): (ResMut<Timing>, ResMut<Afterthought>),
    mut thinking: ResMut<Thinking>,
    mut flow: Flow,
) -> Result {
    flow.clock.skipping |= std::mem::take(&mut timing.skip_owed);
    flow.wait();
    while flow.prompt.step == PromptStep::Watch && !flow.is_paused() {
        if progress.shown_this_round(&view).last() == Some(&Event::RoundEnded) {
            (*flow.prompt, place.moment) = (PromptStep::Summary.into(), Moment::Summary);
            if let Some(line) = afterthought.0.take() {
                commands.trigger(BotCommented(line));
            }
            break;
        }
        let Some(&event) = view.events().get(progress.events_shown) else {
            let bots_choice = || Some(thinking.take(&view)?.first()?.command);
            match view.automatic_command().or_else(bots_choice) {
                Some(command) => view.play(command)?,
                None if view.is_replay() => break,
                None if view.waits_on_bots(thinking.hush) => {
                    timing.skip_owed = flow.intents.drain_for_skip() || flow.clock.skipping;
                    break;
                }
                None => {
                    *flow.prompt =
                        share::offer(&view.public()).ok_or("the game waits on nobody")?.into()
                }
            }
            continue;
        };
        let beat = timing::beat(view.events(), progress.events_shown, timing.squeeze);
        if beat.before > 0.0 && !std::mem::replace(&mut timing.heralded, true) {
            match event {
                Event::Rolled { spot, pair, .. } => {
                    commands.trigger(RollStarted { spot, pair, seconds: beat.before })
                }
                _ => commands.trigger(RevealStarted),
            }
            flow.pause_for(beat.before);
            continue;
        }
        (timing.heralded, progress.events_shown) = (false, progress.events_shown + 1);
        commands.trigger(EventShown { round: progress.round, event });
        flow.pause_for(beat.after);
    }
    Ok(())
}

fn answer_share(
    mut commands: Commands,
    mut view: ResMut<GameView>,
    gamepad_seats: Res<GamepadSeats>,
    mut flow: Flow,
) -> Result {
    while matches!(flow.prompt.step, PromptStep::Share { .. })
        && let Some(intent) = flow.intents.pop()
    {
        match share::answer(&mut flow.prompt, intent, &gamepad_seats) {
            share::Answer::Heard(effect) => commands.trigger(PlaySound(effect)),
            share::Answer::Ignored => {}
            share::Answer::Decided(command) => {
                view.play(command)?;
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
            return flow.enter(if progress.is_on_last_branch() {
                Phase::Scoring
            } else {
                Phase::Scout
            });
        }
    }
}
