//! Opens the table: afresh, or at the very place where a game was left.

use bevy::prelude::*;

use super::host_link::{self, ShownMoment};
use crate::desktop::game::cues::{BranchScouted, EventShown};
use crate::desktop::game::gamepad_seats::GamepadSeats;
use crate::desktop::game::pages::PHONES_PAGE;
use crate::desktop::game::playback::Playback;
use crate::desktop::game::score_reveal::ScoreReveal;
use crate::desktop::game::view::ReadySeats;
use crate::desktop::game::{CatchUp, GameView, IntentQueue, Phase, Prompt, ShownProgress, Zoom};
use crate::desktop::navigation::{Pages, Screen};
use crate::desktop::platform::AnimationClock;
use crate::desktop::platform::canvas::HasPromptBar;
use crate::desktop::platform::paint::CoverNewScene;
use crate::rules::{Event, Moment};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, deal_at_once);
    app.add_systems(OnEnter(Screen::ClearingTable), (host_link::open_game, clear_table).chain());
    let is_under_way = not(in_state(Phase::Scout));
    app.add_systems(OnEnter(Screen::Table), catch_up.in_set(CatchUp).run_if(is_under_way));
}

/// Clears the old table early, so that the new one is laid in the same frame and none is blank.
fn deal_at_once(world: &mut World) {
    if matches!(world.resource::<NextState<Screen>>(), NextState::Pending(Screen::ClearingTable)) {
        world.run_schedule(StateTransition);
    }
}

fn clear_table(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    moment: Res<ShownMoment>,
    playback: Option<Res<Playback>>,
    mut pages: ResMut<Pages>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let is_replay_jump = playback.is_some();
    let is_untouched = progress.events_shown == 0 && view.own_die.is_none();
    phase.set(match moment.0 {
        Moment::Branch if is_untouched && !is_replay_jump => Phase::Scout,
        Moment::Ceremony(_) => Phase::Scoring,
        _ => progress.phase_after_scouting(&view),
    });
    commands.set_state(Screen::Table);
    commands.insert_resource(HasPromptBar);
    commands.insert_resource(GamepadSeats::default());
    commands.insert_resource(Prompt::default());
    commands.insert_resource(ReadySeats::default());
    commands.insert_resource(ScoreReveal::default());
    // A replay that jumps has most of its pictures already, and would flash if it were covered.
    if !is_replay_jump {
        commands.trigger(CoverNewScene);
        commands.insert_resource(IntentQueue::default());
        // Its host may have more seats to see to.
        pages.0.retain(|&page| page == PHONES_PAGE);
        commands.insert_resource(Zoom::Branch);
    }
}

/// Sends the table every cue that lies behind it, with all motion skipped.
fn catch_up(
    mut commands: Commands,
    view: Res<GameView>,
    mut progress: ResMut<ShownProgress>,
    mut clock: ResMut<AnimationClock>,
) {
    clock.catch_up();
    // Scouting would have shown these, and it is passed over.
    if progress.shown_this_round(&view).is_empty() {
        let opening = progress.rest_of_round(&view).iter().take_while(|it| it.opens_branch());
        progress.events_shown += opening.count();
    }
    let mut rounds = progress.shown(&view).split_inclusive(|event| *event == Event::RoundEnded);
    for round in 0..=progress.round {
        commands
            .trigger(BranchScouted { round, locations: view.branches[round].locations.clone() });
        for &event in rounds.next().unwrap_or_default() {
            commands.trigger(EventShown { round, event });
        }
    }
}
