//! Runs a tale: takes input to the rules, and shows their events one at a time.

pub mod autosave;
pub mod state;
pub mod timer;

use bevy::prelude::*;

use self::state::{TaleEventShown, TaleInput, TaleSession};
use super::TALE_PAGE;
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::paint::CoverNewScene;
use crate::desktop::platform::{AnimationClock, FrameSet, LoadingCover, PlaySound, Redraw};
use crate::media::sound::Effect;
use crate::tales::{self, Ending, Outcome};

/// The pause before the Master rolls again unasked: time to read a line aloud.
const ROLL_ON_SECONDS: f32 = 2.8;

pub fn plugin(app: &mut App) {
    app.add_plugins((timer::plugin, autosave::plugin));
    app.add_observer(apply_input).add_observer(play_sounds);
    app.add_systems(OnEnter(Screen::Tale), |mut commands: Commands, mut pages: ResMut<Pages>| {
        commands.trigger(CoverNewScene);
        pages.0 = vec![TALE_PAGE];
    });
    let systems = (show_events, roll_on).chain().after(FrameSet::Input).before(FrameSet::Move);
    app.add_systems(Update, systems.run_if(in_state(Screen::Tale)));
}

fn apply_input(input: On<TaleInput>, mut commands: Commands, session: Option<ResMut<TaleSession>>) {
    let Some(mut session) = session else { return };
    match input.event() {
        TaleInput::GoOn => {
            session.go_on();
            return;
        }
        &TaleInput::SetTimer(is_on) => session.record.occasion.is_timed = is_on,
        _ if !session.is_caught_up() => return,
        TaleInput::Undo => {
            session.record.undo();
            session.shown = session.record.events().len();
            session.first_new = session.record.news();
        }
        TaleInput::Play(command) => {
            if session.record.play(command.clone()).is_err() {
                commands.trigger(PlaySound(Effect::Refused));
                return;
            }
            if !session.is_caught_up() {
                session.first_new = session.shown;
                session.delay = 0.0;
            }
        }
    }
    if session.is_caught_up() {
        session.seen = session.record.adventure().clone();
    }
    commands.run_system_cached(autosave::save);
}

fn show_events(
    mut commands: Commands,
    mut session: ResMut<TaleSession>,
    clock: Res<AnimationClock>,
    pages: Res<Pages>,
    cover: Res<LoadingCover>,
    mut redraw: ResMut<Redraw>,
) {
    let is_waiting = |session: &TaleSession| session.is_caught_up() || session.is_at_page_end();
    let is_covered = cover.is_closed && session.shown > 0;
    if is_waiting(&session) || pages.top() != Some(TALE_PAGE) || is_covered {
        return;
    }
    redraw.request();
    session.delay -= clock.step();
    while session.delay <= 0.0 && !is_waiting(&session) {
        let event = session.record.events()[session.shown].clone();
        session.shown += 1;
        session.delay += delay_after(&event);
        if session.is_caught_up() || matches!(event, tales::Event::Entered(_)) {
            session.seen = session.record.adventure().clone();
        }
        commands.trigger(TaleEventShown(event));
    }
    if is_waiting(&session) {
        session.delay = 0.0;
    }
}

/// What was told before the roll stays new, since it may not have been read yet.
fn roll_on(
    mut commands: Commands,
    mut session: ResMut<TaleSession>,
    clock: Res<AnimationClock>,
    pages: Res<Pages>,
    mut redraw: ResMut<Redraw>,
    mut seconds: Local<f32>,
) -> Result {
    if !session.is_rolling_on() || pages.top() != Some(TALE_PAGE) {
        *seconds = 0.0;
        return Ok(());
    }
    redraw.request();
    *seconds += clock.step();
    if *seconds >= ROLL_ON_SECONDS {
        *seconds = 0.0;
        session.record.play(tales::Command::Ready)?;
        commands.run_system_cached(autosave::save);
    }
    Ok(())
}

/// The delay after an event. Prose stays on the screen to be read, and so needs little.
fn delay_after(event: &tales::Event) -> f32 {
    use tales::Event::{Eased, Hit, MasterRolled, Rolled, Shrank, Teetered, Ticked, Tried};
    match event {
        Rolled { .. } | MasterRolled { .. } | Shrank(_) | Teetered(_) => 0.9,
        Tried { .. } | Ticked(..) | Eased(_) | Hit { .. } => 0.5,
        _ => 0.15,
    }
}

fn play_sounds(cue: On<TaleEventShown>, mut commands: Commands) {
    use tales::Event::*;
    let effects: &[Effect] = match cue.0 {
        Entered(_) => &[Effect::CardFlip],
        Tip(_) => &[Effect::Hoot],
        Gained(_) | Restored(_) => &[Effect::Nut],
        Tried { .. } | ShowedGuts(_) => &[Effect::Scamper],
        Rolled { outcome: Outcome::Critical, .. } => &[Effect::Rattle, Effect::Ladybug],
        Rolled { outcome: Outcome::Hijinx, .. } => &[Effect::Rattle, Effect::Fib],
        Rolled { .. } | MasterRolled { .. } | Teetered(_) => &[Effect::Rattle],
        Ticked(..) => &[Effect::DarkBug],
        Eased(_) | Rested | WasLikely(_) | SkillTold(_) => &[Effect::Flower],
        Shrank(_) | Ended(Ending::Failed | Ending::Awful) => &[Effect::StoodUp],
        Challenged(_) => &[Effect::Suspense],
        Hit { .. } => &[Effect::Category],
        Triumphed(..) => &[Effect::Lap],
        Suffered { .. } | Tripped | Failed(_) => &[Effect::Bonk],
        SteppedIn { .. } | Encouraged { .. } => &[Effect::Chatter],
        Ended(_) => &[Effect::Fanfare],
        _ => &[],
    };
    effects.iter().for_each(|&effect| commands.trigger(PlaySound(effect)));
}
