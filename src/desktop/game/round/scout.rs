//! Scout: the branch's cards are turned up.

use bevy::prelude::*;

use super::flow::Flow;
use crate::desktop::game::cues::{BranchScouted, EventShown, seconds};
use crate::desktop::game::{GameView, Phase, ShownProgress};
use crate::desktop::platform::FrameSet;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Scout), turn_up_cards);
    app.add_systems(Update, finish_scouting.in_set(FrameSet::Play).run_if(in_state(Phase::Scout)));
}

fn turn_up_cards(
    mut commands: Commands,
    view: Res<GameView>,
    progress: Res<ShownProgress>,
    mut flow: Flow,
) {
    commands.trigger(BranchScouted {
        round: progress.round,
        locations: view.branches[progress.round].locations.clone(),
    });
    flow.pause_for(seconds::SCOUT);
}

/// What the branch's event gives everyone flies while the talk begins, so it holds nobody up.
fn finish_scouting(
    mut commands: Commands,
    view: Res<GameView>,
    mut progress: ResMut<ShownProgress>,
    mut flow: Flow,
) {
    flow.wait();
    if flow.is_waiting() {
        return;
    }
    for &event in progress.rest_of_round(&view).iter().take_while(|event| event.opens_branch()) {
        progress.events_shown += 1;
        commands.trigger(EventShown { round: progress.round, event });
    }
    flow.enter(progress.phase_after_scouting(&view));
}
