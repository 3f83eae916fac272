//! Opens the table: afresh, or at the very place where a game was left.

use bevy::prelude::*;

use super::host_link::RoundBookmark;
use crate::desktop::game::cues::{BranchScouted, EventShown};
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::intent::IntentQueue;
use crate::desktop::game::playback::Playback;
use crate::desktop::game::prompt::Prompt;
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::view::{GameView, ReadySeats, ShownProgress};
use crate::desktop::navigation::{CatchUp, Pages, Phase, Screen};
use crate::desktop::platform::canvas::Zoom;
use crate::desktop::platform::clock::AnimationClock;
use crate::rules::{Event, Moment, Opening};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Dealing), clear_table);
    app.add_systems(
        OnEnter(Screen::Table),
        catch_up.in_set(CatchUp).run_if(not(in_state(Phase::Scout))),
    );
}

fn clear_table(
    mut commands: Commands,
    mut view: ResMut<GameView>,
    jumping: Option<Res<Playback>>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let opening = view.take_opening();
    let is_fresh = opening == Opening::default() && jumping.is_none();
    let Opening { round, events_shown, moment, dice } = opening;
    let progress = ShownProgress { round, events_shown, rounds: view.public().tiers().len() };
    phase.set(match moment {
        _ if is_fresh => Phase::Scout,
        Moment::Ceremony(_) => Phase::Scoring,
        _ => progress.phase_after_scouting(&view),
    });
    screen.set(Screen::Table);
    commands.insert_resource(progress);
    commands.insert_resource(RoundBookmark { moment, dice });
    commands.insert_resource(GamepadSeats::default());
    commands.insert_resource(Prompt::default());
    commands.insert_resource(ReadySeats::default());
    commands.insert_resource(ScoreReveal::default());
    if jumping.is_none() {
        commands.insert_resource(IntentQueue::default());
        commands.insert_resource(Pages::default());
        commands.insert_resource(Zoom::Branch);
    }
}

fn catch_up(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    mut clock: ResMut<AnimationClock>,
) {
    clock.catch_up();
    let mut rounds = progress.shown(&view).split_inclusive(|event| *event == Event::RoundEnded);
    for round in 0..=progress.round {
        commands.trigger(BranchScouted { round, locations: view.scouted(round) });
        for &event in rounds.next().unwrap_or_default() {
            commands.trigger(EventShown { round, event });
        }
    }
}
