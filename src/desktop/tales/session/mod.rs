//! Tells a tale: takes decisions to the rules, and gives out their events one at a time.

mod autosave;
mod timer;

use bevy::prelude::*;

use super::state::{Decide, TaleCue, Telling};
use crate::desktop::game::cues::Sound;
use crate::desktop::navigation::{Page, Pages, Screen, Turn};
use crate::desktop::platform::clock::{Awake, Curtain, Pace};
use crate::media::sound::Effect;
use crate::tales::{self, Ending, Outcome};

pub fn plugin(app: &mut App) {
    app.add_plugins((timer::plugin, autosave::plugin));
    app.add_observer(decide).add_observer(sound);
    app.add_systems(OnEnter(Screen::Tale), |mut pages: ResMut<Pages>| pages.0 = vec![Page::Tale]);
    app.add_systems(
        Update,
        tell.after(Turn::Input).before(Turn::Move).run_if(in_state(Screen::Tale)),
    );
}

fn decide(asked: On<Decide>, mut commands: Commands, telling: Option<ResMut<Telling>>) {
    let Some(mut telling) = telling else { return };
    match asked.event() {
        Decide::GoOn if telling.is_at_page_end() => return telling.news = telling.shown,
        Decide::GoOn => return telling.pause = f32::NEG_INFINITY,
        &Decide::Time(is_on) => telling.chronicle.occasion.is_timed = is_on,
        _ if !telling.is_caught_up() => return,
        Decide::Undo => {
            telling.chronicle.undo();
            telling.shown = telling.chronicle.events().len();
            telling.news = telling.chronicle.news();
        }
        Decide::Play(command) => {
            if telling.chronicle.play(command.clone()).is_err() {
                return commands.trigger(Sound(Effect::Refused));
            }
            if !telling.is_caught_up() {
                (telling.news, telling.pause) = (telling.shown, 0.0);
            }
        }
    }
    if telling.is_caught_up() {
        telling.seen = telling.chronicle.adventure().clone();
    }
    commands.run_system_cached(autosave::save);
}

fn tell(
    mut commands: Commands,
    mut telling: ResMut<Telling>,
    (pace, pages, curtain): (Res<Pace>, Res<Pages>, Res<Curtain>),
    mut awake: ResMut<Awake>,
) {
    let is_waiting = |telling: &Telling| telling.is_caught_up() || telling.is_at_page_end();
    if is_waiting(&telling)
        || pages.top() != Some(Page::Tale)
        || curtain.is_closed && telling.shown > 0
    {
        return;
    }
    awake.stir();
    telling.pause -= pace.step();
    while telling.pause <= 0.0 && !is_waiting(&telling) {
        let event = telling.chronicle.events()[telling.shown].clone();
        telling.shown += 1;
        telling.pause += seconds(&event);
        if telling.is_caught_up() || matches!(event, tales::Event::Entered(_)) {
            telling.seen = telling.chronicle.adventure().clone();
        }
        commands.trigger(TaleCue(event));
    }
    if is_waiting(&telling) {
        telling.pause = 0.0;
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

fn sound(cue: On<TaleCue>, mut commands: Commands) {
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
    effects.iter().for_each(|&effect| commands.trigger(Sound(effect)));
}
