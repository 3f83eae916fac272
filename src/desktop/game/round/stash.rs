//! Stash: the rules' events are played out one by one, and shared locations are settled.

use bevy::prelude::*;

use super::autosave::Place;
use super::flow::Flow;
use super::thinking::Thinking;
use super::{playback, share, timing};
use crate::desktop::game::cues::{Happened, Mused, Rolling, Sound, Suspense};
use crate::desktop::game::gamepad_seats::Couch;
use crate::desktop::game::intent::Intent;
use crate::desktop::game::prompt::Step;
use crate::desktop::game::view::{Climb, Playing};
use crate::desktop::navigation::{Phase, Turn};
use crate::host::Line;
use crate::records::format::Moment;
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnTransition { exited: Phase::Stash, entered: Phase::Scout },
        |mut climb: ResMut<Climb>| climb.round += 1,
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
            .in_set(Turn::Play)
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

fn time_round(mut commands: Commands, playing: Res<Playing>, climb: Res<Climb>, mut flow: Flow) {
    let mut round = [&playing.events()[climb.events_shown..], &playing.rest_of_round()].concat();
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
    mut playing: ResMut<Playing>,
    (mut climb, mut place): (ResMut<Climb>, ResMut<Place>),
    (mut timing, mut afterthought): (ResMut<Timing>, ResMut<Afterthought>),
    mut thinking: ResMut<Thinking>,
    mut flow: Flow,
) -> Result {
    flow.pace.skipping |= std::mem::take(&mut timing.skip_owed);
    flow.wait();
    while flow.prompt.step == Step::Watch && !flow.is_paused() {
        if climb.shown_this_round(&playing).last() == Some(&Event::RoundEnded) {
            (*flow.prompt, place.moment) = (Step::Summary.into(), Moment::Summary);
            if let Some(line) = afterthought.0.take() {
                commands.trigger(Mused(line));
            }
            break;
        }
        let Some(&event) = playing.events().get(climb.events_shown) else {
            let bots_choice = || Some(thinking.take(&playing)?.first()?.command);
            match playing.automatic_command().or_else(bots_choice) {
                Some(command) => playing.play(command)?,
                None if playing.is_replay() => break,
                None if playing.waits_on_bots(thinking.hush) => {
                    timing.skip_owed = flow.inbox.drain_for_skip() || flow.pace.skipping;
                    break;
                }
                None => {
                    *flow.prompt =
                        share::offer(&playing.public()).ok_or("the game waits on nobody")?.into()
                }
            }
            continue;
        };
        let beat = timing::beat(playing.events(), climb.events_shown, timing.squeeze);
        if beat.before > 0.0 && !std::mem::replace(&mut timing.heralded, true) {
            match event {
                Event::Rolled { spot, pair, .. } => {
                    commands.trigger(Rolling { spot, pair, seconds: beat.before })
                }
                _ => commands.trigger(Suspense),
            }
            flow.pause_for(beat.before);
            continue;
        }
        (timing.heralded, climb.events_shown) = (false, climb.events_shown + 1);
        commands.trigger(Happened { round: climb.round, event });
        flow.pause_for(beat.after);
    }
    Ok(())
}

fn answer_share(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    couch: Res<Couch>,
    mut flow: Flow,
) -> Result {
    while matches!(flow.prompt.step, Step::Share { .. })
        && let Some(intent) = flow.inbox.pop()
    {
        match share::answer(&mut flow.prompt, intent, &couch) {
            share::Answer::Heard(effect) => commands.trigger(Sound(effect)),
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
