//! Scurry opens with the table talk. Remarks are shown one by one, and hold nobody up.

use bevy::prelude::*;

use super::autosave::Place;
use super::flow::Flow;
use super::talk_input::{Answer, Parley};
use super::thinking::Thinking;
use super::{scurry, timing};
use crate::desktop::game::cues::{Happened, Sound};
use crate::desktop::game::gamepad_seats::Couch;
use crate::desktop::game::prompt::{Floor, Prompt};
use crate::desktop::game::view::{Climb, Playing};
use crate::desktop::navigation::{Phase, Turn};
use crate::desktop::platform::clock::{Awake, Pace};
use crate::host::Hush;
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Scurry),
        open.run_if(|playing: Res<Playing>| !playing.is_replay()),
    );
    app.add_systems(OnExit(Phase::Scurry), |mut commands: Commands| {
        commands.remove_resource::<Talking>()
    });
    let talk =
        (hear_bots, show_remarks, hear_people, close).chain().run_if(resource_exists::<Talking>);
    app.add_systems(Update, talk.in_set(Turn::Play).before(scurry::set_dice));
}

#[derive(Resource)]
struct Talking {
    parley: Parley,
    /// Until the next remark is shown.
    seconds: f32,
}

fn open(
    mut commands: Commands,
    playing: Res<Playing>,
    place: Res<Place>,
    mut thinking: ResMut<Thinking>,
) {
    let is_solo = playing.lone_player().is_some();
    let die = place.dice.first().map(|&(_, spot)| spot).filter(|_| is_solo);
    if die.is_some() {
        thinking.hush = Hush::Everything;
    }
    commands.insert_resource(Talking { parley: Parley::new(is_solo, die), seconds: 0.0 });
}

fn hear_bots(mut playing: ResMut<Playing>, mut thinking: ResMut<Thinking>) -> Result {
    if playing.awaiting().speaker().is_some() {
        for thought in thinking.take(&playing).unwrap_or_default() {
            playing.play(thought.command)?;
        }
    }
    Ok(())
}

/// Once a lone player has set their die, the rest is left for the Stash phase to hurry through.
fn show_remarks(
    mut commands: Commands,
    (playing, thinking, pace): (Res<Playing>, Res<Thinking>, Res<Pace>),
    mut talking: ResMut<Talking>,
    mut climb: ResMut<Climb>,
    mut awake: ResMut<Awake>,
) {
    talking.seconds -= pace.step();
    while thinking.hush != Hush::Everything
        && let Some(&event) = playing.events().get(climb.events_shown)
    {
        awake.stir();
        if talking.seconds > 0.0 && !pace.is_instant() {
            return;
        }
        talking.seconds = timing::reading(event);
        climb.events_shown += 1;
        commands.trigger(Happened { round: climb.round, event });
    }
}

fn hear_people(
    mut commands: Commands,
    mut playing: ResMut<Playing>,
    (mut climb, mut place, couch): (ResMut<Climb>, ResMut<Place>, Res<Couch>),
    mut talking: ResMut<Talking>,
    mut thinking: ResMut<Thinking>,
    mut flow: Flow,
) -> Result {
    while thinking.hush != Hush::Everything && !is_over(&playing, &climb) {
        let public = playing.public();
        let is_heard =
            climb.events_shown == playing.events().len() && !playing.waits_on_bots(thinking.hush);
        let floor = talking.parley.floor(&public, is_heard);
        // With no pauses to fill, the bots are waited for, so that no key is answered early.
        let is_open = floor != Floor::Others || !flow.pace.is_instant();
        let Some(intent) = is_open.then(|| flow.inbox.pop()).flatten() else {
            flow.prompt.set_if_neq(if is_open {
                talking.parley.prompt(floor)
            } else {
                Prompt::default()
            });
            break;
        };
        match talking.parley.answer(intent, &floor, &public, &couch) {
            Answer::Ignored => {}
            Answer::Heard(effect) => commands.trigger(Sound(effect)),
            Answer::Said(command) => {
                playing.play(command)?;
                talking.seconds = 0.0;
            }
            Answer::Hushed(hush) => {
                thinking.hush = hush;
                if let Some(die) = playing.lone_player().zip(talking.parley.die()) {
                    place.dice = vec![die];
                    playing.note_early_die(climb.events_shown);
                }
                commands.trigger(Sound(if hush == Hush::Everything {
                    Effect::DieSet
                } else {
                    Effect::Tick
                }));
                *flow.prompt = Prompt::default();
            }
            Answer::Hurried => {
                for &event in &playing.events()[climb.events_shown..] {
                    commands.trigger(Happened { round: climb.round, event });
                }
                climb.events_shown = playing.events().len();
            }
        }
    }
    Ok(())
}

fn is_over(playing: &Playing, climb: &Climb) -> bool {
    playing.awaiting().speaker().is_none() && climb.events_shown == playing.events().len()
}

fn close(
    mut commands: Commands,
    playing: Res<Playing>,
    climb: Res<Climb>,
    talking: Res<Talking>,
    mut thinking: ResMut<Thinking>,
) {
    let is_set = thinking.hush == Hush::Everything;
    if is_over(&playing, &climb) || is_set && playing.awaiting().speaker().is_none() {
        thinking.hush = Hush::Nothing;
        commands.remove_resource::<Talking>();
        commands.run_system_cached_with(scurry::hand_out_dice, (talking.parley.die(), is_set));
    }
}
