//! Scout: the branch's cards are turned up.

use bevy::prelude::*;

use super::flow::Flow;
use crate::desktop::game::cues::{BranchScouted, seconds};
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

fn finish_scouting(view: Res<GameView>, progress: Res<ShownProgress>, mut flow: Flow) {
    flow.wait();
    if !flow.is_waiting() {
        flow.enter(progress.phase_after_scouting(&view));
    }
}
