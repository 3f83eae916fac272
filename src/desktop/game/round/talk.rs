//! Scurry opens with the table talk. Remarks are shown one by one, and hold nobody up.

use bevy::prelude::*;

use super::flow::Flow;
use super::host_link::RoundBookmark;
use super::talk_input::{Answer, TalkInput};
use super::thinking::Thinking;
use super::{scurry, timing};
use crate::desktop::game::cues::{EventShown, PlaySound};
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::prompt::{Prompt, TalkTurn};
use crate::desktop::game::view::{GameView, ShownProgress};
use crate::desktop::navigation::{FrameSet, Phase};
use crate::desktop::platform::clock::{AnimationClock, Redraw};
use crate::host::SkipTalk;
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scurry), open.run_if(|view: Res<GameView>| !view.is_replay()));
    app.add_systems(OnExit(Phase::Scurry), |mut commands: Commands| {
        commands.remove_resource::<Talking>()
    });
    let talk =
        (hear_bots, show_remarks, hear_people, close).chain().run_if(resource_exists::<Talking>);
    app.add_systems(Update, talk.in_set(FrameSet::Play).before(scurry::set_dice));
}

#[derive(Resource)]
struct Talking {
    input: TalkInput,
    /// Until the next remark is shown.
    seconds: f32,
}

fn open(
    mut commands: Commands,
    view: Res<GameView>,
    place: Res<RoundBookmark>,
    mut thinking: ResMut<Thinking>,
) {
    let is_solo = view.lone_player().is_some();
    let die = place.dice.first().map(|&(_, spot)| spot).filter(|_| is_solo);
    if die.is_some() {
        thinking.hush = SkipTalk::Everything;
    }
    commands.insert_resource(Talking { input: TalkInput::new(is_solo, die), seconds: 0.0 });
}

fn hear_bots(mut view: ResMut<GameView>, mut thinking: ResMut<Thinking>) -> Result {
    if view.awaiting().speaker().is_some() {
        for thought in thinking.take(&view).unwrap_or_default() {
            view.play(thought.command)?;
        }
    }
    Ok(())
}

/// Once a lone player has set their die, the rest is left for the Stash phase to hurry through.
fn show_remarks(
    mut commands: Commands,
    (view, thinking, clock): (Res<GameView>, Res<Thinking>, Res<AnimationClock>),
    mut talking: ResMut<Talking>,
    mut progress: ResMut<ShownProgress>,
    mut redraw: ResMut<Redraw>,
) {
    talking.seconds -= clock.step();
    while thinking.hush != SkipTalk::Everything
        && let Some(&event) = view.events().get(progress.events_shown)
    {
        redraw.request();
        if talking.seconds > 0.0 && !clock.is_instant() {
            return;
        }
        talking.seconds = timing::reading(event);
        progress.events_shown += 1;
        commands.trigger(EventShown { round: progress.round, event });
    }
}

fn hear_people(
    mut commands: Commands,
    mut view: ResMut<GameView>,
    (mut progress, mut place, gamepad_seats): (
        ResMut<ShownProgress>,
        ResMut<RoundBookmark>,
        Res<GamepadSeats>,
    ),
    mut talking: ResMut<Talking>,
    mut thinking: ResMut<Thinking>,
    mut flow: Flow,
) -> Result {
    while thinking.hush != SkipTalk::Everything && !is_over(&view, &progress) {
        let public = view.public();
        let is_heard =
            progress.events_shown == view.events().len() && !view.waits_on_bots(thinking.hush);
        let turn = talking.input.floor(&public, is_heard);
        // With no pauses to fill, the bots are waited for, so that no key is answered early.
        let is_open = turn != TalkTurn::Others || !flow.clock.is_instant();
        let Some(intent) = is_open.then(|| flow.intents.pop()).flatten() else {
            flow.prompt.set_if_neq(if is_open {
                talking.input.prompt(turn)
            } else {
                Prompt::default()
            });
            break;
        };
        match talking.input.answer(intent, &turn, &public, &gamepad_seats) {
            Answer::Ignored => {}
            Answer::Heard(effect) => commands.trigger(PlaySound(effect)),
            Answer::Said(command) => {
                view.play(command)?;
                talking.seconds = 0.0;
            }
            Answer::Hushed(hush) => {
                thinking.hush = hush;
                if let Some(die) = view.lone_player().zip(talking.input.die()) {
                    place.dice = vec![die];
                    view.note_early_die(progress.events_shown);
                }
                commands.trigger(PlaySound(if hush == SkipTalk::Everything {
                    Effect::DieSet
                } else {
                    Effect::Tick
                }));
                *flow.prompt = Prompt::default();
            }
            Answer::Hurried => {
                for &event in &view.events()[progress.events_shown..] {
                    commands.trigger(EventShown { round: progress.round, event });
                }
                progress.events_shown = view.events().len();
            }
        }
    }
    Ok(())
}

fn is_over(view: &GameView, progress: &ShownProgress) -> bool {
    view.awaiting().speaker().is_none() && progress.events_shown == view.events().len()
}

fn close(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    talking: Res<Talking>,
    mut thinking: ResMut<Thinking>,
) {
    let is_set = thinking.hush == SkipTalk::Everything;
    if is_over(&view, &progress) || is_set && view.awaiting().speaker().is_none() {
        thinking.hush = SkipTalk::Nothing;
        commands.remove_resource::<Talking>();
        commands.run_system_cached_with(scurry::hand_out_dice, (talking.input.die(), is_set));
    }
}
