//! Tells a tale: takes decisions to the rules, and gives out their events one at a time.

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

pub fn plugin(app: &mut App) {
    app.add_plugins((timer::plugin, autosave::plugin));
    app.add_observer(decide).add_observer(sound);
    app.add_systems(OnEnter(Screen::Tale), |mut commands: Commands, mut pages: ResMut<Pages>| {
        commands.trigger(CoverNewScene);
        pages.0 = vec![TALE_PAGE];
    });
    app.add_systems(
        Update,
        tell.after(FrameSet::Input).before(FrameSet::Move).run_if(in_state(Screen::Tale)),
    );
}

fn decide(asked: On<TaleInput>, mut commands: Commands, session: Option<ResMut<TaleSession>>) {
    let Some(mut session) = session else { return };
    match asked.event() {
        TaleInput::GoOn if session.is_at_page_end() => return session.news = session.shown,
        TaleInput::GoOn => return session.pause = f32::NEG_INFINITY,
        &TaleInput::Time(is_on) => session.record.occasion.is_timed = is_on,
        _ if !session.is_caught_up() => return,
        TaleInput::Undo => {
            session.record.undo();
            session.shown = session.record.events().len();
            session.news = session.record.news();
        }
        TaleInput::Play(command) => {
            if session.record.play(command.clone()).is_err() {
                return commands.trigger(PlaySound(Effect::Refused));
            }
            if !session.is_caught_up() {
                (session.news, session.pause) = (session.shown, 0.0);
            }
        }
    }
    if session.is_caught_up() {
        session.seen = session.record.adventure().clone();
    }
    commands.run_system_cached(autosave::save);
}

fn tell(
    mut commands: Commands,
    mut session: ResMut<TaleSession>,
    clock: Res<AnimationClock>,
    pages: Res<Pages>,
    cover: Res<LoadingCover>,
    mut redraw: ResMut<Redraw>,
) {
    let is_waiting = |session: &TaleSession| session.is_caught_up() || session.is_at_page_end();
    if is_waiting(&session)
        || pages.top() != Some(TALE_PAGE)
        || cover.is_closed && session.shown > 0
    {
        return;
    }
    redraw.request();
    session.pause -= clock.step();
    while session.pause <= 0.0 && !is_waiting(&session) {
        let event = session.record.events()[session.shown].clone();
        session.shown += 1;
        session.pause += seconds(&event);
        if session.is_caught_up() || matches!(event, tales::Event::Entered(_)) {
            session.seen = session.record.adventure().clone();
        }
        commands.trigger(TaleEventShown(event));
    }
    if is_waiting(&session) {
        session.pause = 0.0;
    }
}

/// How long an event holds the stage. Prose stays to be read, and so needs none.
fn seconds(event: &tales::Event) -> f32 {
    use tales::Event::{Eased, Hit, MasterRolled, Rolled, Shrank, Teetered, Ticked, Tried};
    match event {
        Rolled { .. } | MasterRolled { .. } | Shrank(_) | Teetered(_) => 0.9,
        Tried { .. } | Ticked(..) | Eased(_) | Hit { .. } => 0.5,
        _ => 0.15,
    }
}

fn sound(cue: On<TaleEventShown>, mut commands: Commands) {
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
