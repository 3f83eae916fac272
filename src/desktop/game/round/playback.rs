//! Runs a replay: has the host play its record stop by stop, and jumps about in it. The phases
//! show what comes of that, as in any game.

use bevy::prelude::*;

use super::flow::Flow;
use super::host_link::HostLink;
use super::timing;
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::playback::{PlayState, Playback};
use crate::desktop::game::{
    CatchUp, GameView, Intent, IntentQueue, Phase, PromptStep, ShownProgress,
};
use crate::desktop::navigation::Screen;
use crate::desktop::navigation::requests::{OpenReview, StartGame};
use crate::desktop::platform::{FrameSet, Redraw};
use crate::rules::{Event, Moment};

/// On top of the time that a game in play gives each thing.
const READING_SECONDS: f32 = 0.6;
const SUMMARY_SECONDS: f32 = 2.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<StopHold>();
    app.add_systems(
        OnEnter(Screen::Table),
        start.after(CatchUp).run_if(not(resource_exists::<Playback>)),
    );
    // Before the phases, so that no intent reaches them.
    let systems = (
        answer_intents.after(FrameSet::Input).before(FrameSet::Play),
        run.in_set(FrameSet::Play).run_if(not(is_paused)),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Playback>));
    // Last, so that nothing sees the host after its jump and the table before it.
    app.add_systems(Last, (jump, start_practice).run_if(resource_exists::<Playback>).chain());
}

pub fn is_paused(playback: Option<Res<Playback>>) -> bool {
    playback.is_some_and(|playback| playback.state == PlayState::Paused)
}

/// The seconds for which the present stop stays in sight, once it is shown.
#[derive(Resource, Default)]
struct StopHold(f32);

#[derive(Resource)]
struct PracticeAsked;

fn start(mut commands: Commands, link: HostLink) {
    if !link.view.is_replay() {
        return;
    }
    let stops = link.replay_stops();
    let at = stops.iter().position(|stop| stop.round == link.progress.round).unwrap_or(0);
    commands.insert_resource(Playback { stops, at, state: PlayState::Playing, sought: None });
    commands.insert_resource(StopHold(2.0 * READING_SECONDS));
}

fn answer_intents(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    mut intents: ResMut<IntentQueue>,
    mut playback: ResMut<Playback>,
    mut hold: ResMut<StopHold>,
) {
    while let Some(intent) = intents.pop() {
        let at = playback.sought.unwrap_or(playback.at);
        let is_at_rest = playback.state == PlayState::Paused && playback.sought.is_none();
        let is_counting = matches!(playback.stops[at].moment, Moment::Ceremony(_));
        let stop = match intent {
            Intent::Confirm(_) => {
                if at + 1 == playback.stops.len() && playback.state != PlayState::Playing {
                    playback.seek(0);
                }
                let is_playing = playback.state == PlayState::Playing;
                playback.state = if is_playing { PlayState::Paused } else { PlayState::Playing };
                hold.0 = 0.0;
                None
            }
            // From rest a step is played out. In a hurry, it is a jump.
            Intent::Cycle(1.., _) if is_at_rest && !is_counting => {
                // With nothing left of this stop to show, the next is due.
                hold.0 = if is_shown(&view, &progress) { 0.0 } else { f32::INFINITY };
                playback.state = PlayState::Stepping;
                None
            }
            Intent::Cycle(step, _) => Some(at.saturating_add_signed(step)),
            Intent::Number(branch, _) => {
                branch.checked_sub(1).and_then(|index| playback.chapters().nth(index))
            }
            Intent::Leap(1..) => {
                Some(playback.chapters().find(|&start| start > at).unwrap_or(usize::MAX))
            }
            Intent::Leap(_) | Intent::Back => playback.chapters().rfind(|&start| start < at),
            Intent::SetAgain => {
                match view.finished.clone().filter(|_| is_counting) {
                    Some(record) => commands.trigger(OpenReview(record)),
                    None => commands.insert_resource(PracticeAsked),
                }
                None
            }
            _ => None,
        };
        if let Some(stop) = stop {
            playback.seek(stop);
        }
    }
}

fn is_shown(view: &GameView, progress: &ShownProgress) -> bool {
    matches!(view.events.get(progress.events_shown), None | Some(Event::Flipped { .. }))
}

fn run(
    mut commands: Commands,
    mut link: HostLink,
    phase: Res<State<Phase>>,
    mut playback: ResMut<Playback>,
    mut hold: ResMut<StopHold>,
    mut flow: Flow,
) -> Result {
    flow.stay_awake();
    if playback.sought.is_some() {
        return Ok(());
    }
    let phase = *phase.get();
    if phase == Phase::Scoring {
        if flow.prompt.step == PromptStep::Over {
            playback.at = playback.stops.len() - 1;
            playback.state = PlayState::Paused;
        } else if playback.state == PlayState::Stepping {
            playback.state = PlayState::Paused;
        }
        return Ok(());
    }
    if phase == Phase::Scout || flow.is_waiting() || !is_shown(&link.view, &link.progress) {
        return Ok(());
    }
    let is_stepped = playback.state == PlayState::Stepping && hold.0 > 0.0;
    if is_stepped || playback.is_at_end() {
        playback.state = PlayState::Paused;
        return Ok(());
    }
    hold.0 -= flow.clock.reading_step();
    if hold.0 > 0.0 {
        return Ok(());
    }
    let left = playback.stop();
    playback.at += 1;
    let stop = playback.stop();
    link.replay_until(stop)?;
    hold.0 = if stop.moment == Moment::Summary { SUMMARY_SECONDS } else { READING_SECONDS };
    match (left.moment, stop.moment, link.view.events.get(link.progress.events_shown).copied()) {
        (_, Moment::Ceremony(_), _) => flow.enter(Phase::Scoring),
        (Moment::Summary, ..) => flow.enter(Phase::Scout),
        (.., Some(event @ Event::Said { .. })) => {
            link.progress.events_shown += 1;
            hold.0 += timing::reading(event);
            commands.trigger(EventShown { round: link.progress.round, event });
        }
        _ if phase == Phase::Scurry => flow.enter(Phase::Stash),
        _ => {}
    }
    Ok(())
}

/// The table has no way back, so it is laid anew.
fn jump(
    mut link: HostLink,
    mut playback: ResMut<Playback>,
    mut screen: ResMut<NextState<Screen>>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(at) = playback.sought.take() else { return };
    playback.at = at;
    link.jump_to(playback.stop());
    screen.set(Screen::ClearingTable);
    redraw.request();
}

fn start_practice(
    mut commands: Commands,
    _: If<Res<PracticeAsked>>,
    link: HostLink,
    playback: Res<Playback>,
) {
    commands.remove_resource::<PracticeAsked>();
    if let Some(game) = link.practice_from(playback.stop().round) {
        commands.queue(StartGame(game));
    }
}
