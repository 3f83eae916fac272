//! Scurry opens with the table talk. Remarks are shown one by one, and hold nobody up.

use bevy::prelude::*;

use super::flow::Flow;
use super::host_link::HostLink;
use super::talk_input::{Answer, TalkInput};
use super::{scurry, timing};
use crate::desktop::game::cues::EventShown;
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::{GameView, Phase, Prompt, ShownProgress, TalkTurn};
use crate::desktop::platform::{AnimationClock, FrameSet, PlaySound, Redraw};
use crate::host::SeatMove;
use crate::media::sound::Effect;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scurry), open.run_if(|view: Res<GameView>| !view.is_replay()));
    app.add_systems(OnExit(Phase::Scurry), |mut commands: Commands| {
        commands.remove_resource::<Talking>()
    });
    let talk = (show_remarks, answer_people, close).chain().run_if(resource_exists::<Talking>);
    app.add_systems(Update, talk.in_set(FrameSet::Play).before(scurry::set_dice));
}

#[derive(Resource)]
struct Talking {
    input: TalkInput,
    /// Until the next remark is shown.
    seconds: f32,
    /// Whether a lone player has set their die. If it comes back for a last word, the remarks
    /// that they did not wait for are shown at once.
    is_in_a_hurry: bool,
    was_skipped: bool,
}

fn open(mut commands: Commands, view: Res<GameView>) {
    let input = TalkInput::new(view.lone_player(), view.own_die);
    commands.insert_resource(Talking {
        input,
        seconds: 0.0,
        is_in_a_hurry: false,
        was_skipped: false,
    });
}

/// Once a lone player has set their die, the rest is left for the Stash phase to hurry through.
fn show_remarks(
    mut commands: Commands,
    view: Res<GameView>,
    clock: Res<AnimationClock>,
    mut talking: ResMut<Talking>,
    mut progress: ResMut<ShownProgress>,
    mut redraw: ResMut<Redraw>,
) {
    talking.seconds -= clock.step();
    while view.own_die.is_none()
        && let Some(&event) = view.events.get(progress.events_shown)
    {
        redraw.request();
        if talking.seconds > 0.0 && !clock.is_instant() && !talking.is_in_a_hurry {
            return;
        }
        talking.seconds = timing::reading(event);
        progress.events_shown += 1;
        commands.trigger(EventShown { round: progress.round, event });
    }
}

fn answer_people(
    mut commands: Commands,
    mut link: HostLink,
    gamepad_seats: Res<GamepadSeats>,
    mut talking: ResMut<Talking>,
    mut flow: Flow,
) -> Result {
    while link.view.own_die.is_none() && !is_over(&link.view, &link.progress) {
        talking.input.follow_guide(&link.view);
        let is_all_shown = link.progress.events_shown == link.view.events.len();
        let turn = if is_all_shown && link.view.asks_someone_here() {
            talking.input.turn(&link.view.public)
        } else {
            TalkTurn::Others
        };
        // With no pauses to fill, the bots are waited for, so that no key is answered early.
        if turn == TalkTurn::Others && flow.clock.is_instant() {
            flow.prompt.set_if_neq(Prompt::default());
            break;
        }
        let Some(intent) = flow.intents.pop() else {
            flow.prompt.set_if_neq(talking.input.prompt(turn));
            break;
        };
        match talking.input.answer(intent, &turn, &link.view.public, &gamepad_seats) {
            Answer::Ignored => {}
            Answer::Heard(effect) => commands.trigger(PlaySound(effect)),
            Answer::Said(seat, remark) => {
                link.submit(seat, SeatMove::Say(remark))?;
                talking.seconds = 0.0;
                talking.is_in_a_hurry = false;
            }
            Answer::SetDie(seat, spot) => {
                link.submit(seat, SeatMove::SetDie(spot))?;
                talking.is_in_a_hurry = true;
                commands.trigger(PlaySound(Effect::DieSet));
                *flow.prompt = Prompt::default();
            }
            Answer::Skipped => {
                talking.was_skipped = true;
                for seat in link.view.people.clone() {
                    link.submit(seat, SeatMove::SkipTalk)?;
                }
                commands.trigger(PlaySound(Effect::Tick));
                *flow.prompt = Prompt::default();
            }
            Answer::Hurried => {
                for &event in &link.view.events[link.progress.events_shown..] {
                    commands.trigger(EventShown { round: link.progress.round, event });
                }
                link.progress.events_shown = link.view.events.len();
            }
        }
    }
    Ok(())
}

fn is_over(view: &GameView, progress: &ShownProgress) -> bool {
    view.public.awaiting.speaker().is_none() && progress.events_shown == view.events.len()
}

fn close(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    talking: Res<Talking>,
) {
    // A die that is set early may yet come back for a last word.
    let is_die_final = view.own_die.is_some() && view.public.awaiting.speaker().is_none();
    if is_over(&view, &progress) || is_die_final {
        commands.remove_resource::<Talking>();
        let after =
            scurry::AfterTalk { chosen: talking.input.die(), was_skipped: talking.was_skipped };
        commands.run_system_cached_with(scurry::hand_out_dice, after);
    }
}
