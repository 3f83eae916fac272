//! Runs a replay: feeds the record to the rules stop by stop, and jumps about in it. The phases
//! show what comes of that, as in any game.

use bevy::prelude::*;

use super::flow::Flow;
use super::timing;
use crate::desktop::game::cues::Happened;
use crate::desktop::game::intent::{Inbox, Intent};
use crate::desktop::game::playback::{Playback, Transport};
use crate::desktop::game::prompt::Step;
use crate::desktop::game::view::{Climb, Playing, StartGame};
use crate::desktop::navigation::{CatchUp, Notice, Phase, Screen, Turn};
use crate::desktop::platform::clock::Awake;
use crate::desktop::records::state::OpenReview;
use crate::host::{Session, Stop};
use crate::records::format::Moment;
use crate::rules::Event;
use crate::text::curled;

/// On top of the time that a game in play gives each thing.
const READING_SECONDS: f32 = 0.6;
const SUMMARY_SECONDS: f32 = 2.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lingering>();
    app.add_systems(
        OnEnter(Screen::Table),
        start.after(CatchUp).run_if(not(resource_exists::<Playback>)),
    );
    // Before the phases, so that no intent reaches them.
    let systems = (
        steer.after(Turn::Input).before(Turn::Play),
        run.in_set(Turn::Play).run_if(not(is_paused)),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Playback>));
    // Last, so that nothing sees the new session on the old table.
    app.add_systems(Last, (jump, fork).run_if(resource_exists::<Playback>).chain());
}

pub fn is_paused(playback: Option<Res<Playback>>) -> bool {
    playback.is_some_and(|playback| playback.transport == Transport::Paused)
}

/// The seconds for which the present stop stays in sight, once it is shown.
#[derive(Resource, Default)]
struct Lingering(f32);

#[derive(Resource)]
struct ForkAsked;

fn start(mut commands: Commands, playing: Res<Playing>, climb: Res<Climb>) {
    let Some(reel) = playing.reel() else { return };
    let stops = Stop::all(reel);
    let at = stops.iter().position(|stop| stop.round == climb.round).unwrap_or(0);
    commands.insert_resource(Playback { stops, at, transport: Transport::Playing, sought: None });
    commands.insert_resource(Lingering(2.0 * READING_SECONDS));
}

fn steer(
    mut commands: Commands,
    (playing, climb): (Res<Playing>, Res<Climb>),
    mut inbox: ResMut<Inbox>,
    mut playback: ResMut<Playback>,
    mut lingering: ResMut<Lingering>,
) {
    while let Some(intent) = inbox.pop() {
        let at = playback.sought.unwrap_or(playback.at);
        let is_at_rest = playback.transport == Transport::Paused && playback.sought.is_none();
        let is_counting = matches!(playback.stops[at].moment, Moment::Ceremony(_));
        let stop = match intent {
            Intent::Confirm(_) => {
                if at + 1 == playback.stops.len() && playback.transport != Transport::Playing {
                    playback.seek(0);
                }
                let is_playing = playback.transport == Transport::Playing;
                playback.transport =
                    if is_playing { Transport::Paused } else { Transport::Playing };
                lingering.0 = 0.0;
                None
            }
            // From rest a step is played out. In a hurry, it is a jump.
            Intent::Shift(1.., _) if is_at_rest && !is_counting => {
                // With nothing left of this stop to show, the next is due.
                lingering.0 = if is_shown(&playing, &climb) { 0.0 } else { f32::INFINITY };
                playback.transport = Transport::Stepping;
                None
            }
            Intent::Shift(step, _) => Some(at.saturating_add_signed(step)),
            Intent::Number(branch, _) => {
                branch.checked_sub(1).and_then(|index| playback.chapters().nth(index))
            }
            Intent::Leap(1..) => {
                Some(playback.chapters().find(|&start| start > at).unwrap_or(usize::MAX))
            }
            Intent::Leap(_) | Intent::Back => playback.chapters().rfind(|&start| start < at),
            Intent::SetAgain => {
                match playing.reel().filter(|_| is_counting) {
                    Some(reel) => commands.trigger(OpenReview(reel.clone())),
                    None => commands.insert_resource(ForkAsked),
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

fn is_shown(playing: &Playing, climb: &Climb) -> bool {
    matches!(playing.events().get(climb.events_shown), None | Some(Event::Flipped { .. }))
}

fn run(
    mut commands: Commands,
    (mut playing, mut climb, phase): (ResMut<Playing>, ResMut<Climb>, Res<State<Phase>>),
    (mut playback, mut lingering): (ResMut<Playback>, ResMut<Lingering>),
    mut flow: Flow,
) -> Result {
    flow.stay_awake();
    if playback.sought.is_some() {
        return Ok(());
    }
    let phase = *phase.get();
    if phase == Phase::Scoring {
        if flow.prompt.step == Step::Over {
            (playback.at, playback.transport) = (playback.stops.len() - 1, Transport::Paused);
        } else if playback.transport == Transport::Stepping {
            playback.transport = Transport::Paused;
        }
        return Ok(());
    }
    if phase == Phase::Scout || flow.is_paused() || !is_shown(&playing, &climb) {
        return Ok(());
    }
    let is_stepped = playback.transport == Transport::Stepping && lingering.0 > 0.0;
    if is_stepped || playback.is_at_end() {
        playback.transport = Transport::Paused;
        return Ok(());
    }
    lingering.0 -= flow.pace.reading_step();
    if lingering.0 > 0.0 {
        return Ok(());
    }
    let left = playback.stop();
    playback.at += 1;
    let stop = playback.stop();
    playing.feed(stop)?;
    lingering.0 = if stop.moment == Moment::Summary { SUMMARY_SECONDS } else { READING_SECONDS };
    match (left.moment, stop.moment, playing.events().get(climb.events_shown)) {
        (_, Moment::Ceremony(_), _) => flow.enter(Phase::Scoring),
        (Moment::Summary, ..) => flow.enter(Phase::Scout),
        (.., Some(&event @ Event::Said { .. })) => {
            climb.events_shown += 1;
            lingering.0 += timing::reading(event);
            commands.trigger(Happened { round: climb.round, event });
        }
        _ if phase == Phase::Scurry => flow.enter(Phase::Stash),
        _ => {}
    }
    Ok(())
}

/// The table has no way back, so it is laid anew.
fn jump(world: &mut World) {
    let Some(at) = world.resource_mut::<Playback>().sought.take() else { return };
    let Some(reel) = world.resource::<Playing>().reel().cloned() else { return };
    let Some(playback) = world.remove_resource::<Playback>() else { return };
    StartGame(Session::replay(reel, playback.stops[at])).apply(world);
    world.insert_resource(Playback { at, ..playback });
    world.resource_mut::<Awake>().stir();
}

fn fork(
    mut commands: Commands,
    _: If<Res<ForkAsked>>,
    playing: Res<Playing>,
    playback: Res<Playback>,
    mut notice: ResMut<Notice>,
) {
    commands.remove_resource::<ForkAsked>();
    match playing.reel().map(|reel| Session::practice(reel, playback.stop().round)) {
        Some(Ok(session)) => commands.queue(StartGame(session)),
        Some(Err(error)) => {
            notice.tell(curled(&format!("This game can be watched, but not played: {error}.")))
        }
        None => {}
    }
}
